#!/usr/bin/env python3
"""The NTT primes, and the constants of the Chinese remainder theorem."""

from itertools import count, islice
from math import isqrt, prod

from emit import braces, emit

RNS_PRIMES = 32
HAWK_VERIFIER_PRIMES = [2147473409, 2147389441]


def largest_primes(how_many: int) -> list[int]:
    candidates = count(2**31 - 2047, -2048)
    return list(islice((p for p in candidates if all(p % d for d in range(3, isqrt(p) + 1, 2))), how_many))


def least_root(p: int) -> int:
    """The smallest primitive 2048th root of 1."""
    root = next(r for r in (pow(x, p // 2048, p) for x in count(2)) if pow(r, 1024, p) == p - 1)
    return min(pow(root, odd, p) for odd in range(1, 2048, 2))


def prime_entry(p: int) -> str:
    return braces([p, f"{pow(p, -1, 2**32)}U", 2**64 % p, (least_root(p) << 32) % p, str(p > 2**31 - 2**22).lower()])


def cofactor_inverses(primes: list[int]) -> list[int]:
    """1/(M/p) modulo each p."""
    return [pow(prod(primes) // p, -1, p) for p in primes]


def main() -> None:
    primes = largest_primes(RNS_PRIMES + 1)
    if primes[:2] != HAWK_VERIFIER_PRIMES or least_root(12289) != 7 or 2 * prod(primes) < 2 ** (31 * len(primes)):
        raise ValueError("the library's assumptions about its primes do not hold")
    inverses = [x for k in range(1, RNS_PRIMES + 1) for x in cofactor_inverses(primes[:k])]
    body = f"""#include "lib/ntrugen/primes.h"

#include "lib/ntrugen/field.h"

const ng_prime NG_PRIME_FALCON = {prime_entry(12289)};

const ng_prime NG_PRIMES[NG_RNS_PRIMES + 1] = {braces(prime_entry(p) for p in primes)};

const uint32_t NG_COFACTOR_INVERSES[NG_RNS_PRIMES * (NG_RNS_PRIMES + 1) / 2] = {braces(inverses)};
"""
    emit("lib/ntrugen/primes.c", "The NTT primes.", body)

    shapes = [cofactor_inverses(largest_primes(words)) for words in (4, 14, 53)]
    body = f"""#include "lib/kernels/prime.h"

static const ng_prime PRIMES[53] = {braces(prime_entry(p) for p in largest_primes(53))};

static const uint32_t COFACTOR_INVERSES[3][53] = {braces(braces(shape) for shape in shapes)};
"""
    emit("bench/rns_primes.h", "Bases of 4, 14 and 53 primes, for the benchmark of RNS conversion.", body)


if __name__ == "__main__":
    main()
