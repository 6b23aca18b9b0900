#!/usr/bin/env python3
"""The NTT primes, and the constants of the Chinese remainder theorem."""

from itertools import count, islice
from math import isqrt, prod

from emit import braces, emit

RNS_PRIMES = 32
HAWK_VERIFIER_PRIMES = [2147473409, 2147389441]


def largest_primes(how_many: int, bits: int = 28) -> list[int]:
    candidates = count(2**bits - 2047, -2048)
    return list(islice((p for p in candidates if all(p % d for d in range(3, isqrt(p) + 1, 2))), how_many))


# The prime after the first RNS_PRIMES checks the others' work, so no basis has it.
BUNDLE_PRIMES = largest_primes(65)
del BUNDLE_PRIMES[RNS_PRIMES]


def centred(x: int, modulus: int) -> int:
    return (x + modulus // 2) % modulus - modulus // 2


def least_root(p: int) -> int:
    """The smallest primitive 2048th root of 1."""
    root = next(r for r in (pow(x, p // 2048, p) for x in count(2)) if pow(r, 1024, p) == p - 1)
    return min(pow(root, odd, p) for odd in range(1, 2048, 2))


def prime_entry(p: int) -> str:
    one, root = (centred(x * 2**32, p) for x in (1, least_root(p)))
    flags = (str(flag).lower() for flag in (p > 2**28, 128 * abs(one) < p))
    return braces([p, f"{pow(p, -1, 2**32)}U", 2**64 % p, one, root, *flags])


def cofactor_inverses(primes: list[int]) -> list[int]:
    """1/(M/p) modulo each p."""
    return [pow(prod(primes) // p, -1, p) for p in primes]


def main() -> None:
    primes = largest_primes(RNS_PRIMES + 1)
    wide = largest_primes(2, 31)
    if wide != HAWK_VERIFIER_PRIMES or least_root(12289) != 7 or BUNDLE_PRIMES[-1] < 2**28 - 2**21:
        raise ValueError("the library's assumptions about its primes do not hold")
    inverses = [x for k in range(1, RNS_PRIMES + 1) for x in cofactor_inverses(primes[:k])]
    body = f"""#include "lib/ntrugen/ring/primes.h"

#include "lib/ntrugen/ring/field.h"

const ng_prime NG_PRIME_FALCON = {prime_entry(12289)};

const ng_prime NG_WIDE_PRIMES[2] = {braces(prime_entry(p) for p in wide)};

const ng_prime NG_PRIMES[NG_RNS_PRIMES + 1] = {braces(prime_entry(p) for p in primes)};

const uint32_t NG_COFACTOR_INVERSES[NG_RNS_PRIMES * (NG_RNS_PRIMES + 1) / 2] = {braces(inverses)};
"""
    emit("lib/ntrugen/ring/primes.c", "The NTT primes.", body)

    shapes = [cofactor_inverses(largest_primes(size)) for size in (5, 16, 59)]
    body = f"""#include "lib/kernels/prime.h"

static const ng_prime PRIMES[59] = {braces(prime_entry(p) for p in largest_primes(59))};

static const uint32_t COFACTOR_INVERSES[3][59] = {braces(braces(shape) for shape in shapes)};
"""
    emit("bench/rns_primes.h", "Bases of 5, 16 and 59 primes, for the benchmark of RNS conversion.", body)


if __name__ == "__main__":
    main()
