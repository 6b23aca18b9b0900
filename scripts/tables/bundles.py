#!/usr/bin/env python3
"""The primes of the hops that take them in bundles, with as much of each table as the schedules use."""

from collections.abc import Callable, Sequence
from math import prod

from emit import braces, emit
from primes import BUNDLE_PRIMES, centred, cofactor_inverses, least_root
from schedules import DIGIT_BITS, BundledHop, bundled_hops

GROUP_PRIMES = 16


def digits(x: int, rows: int) -> list[int]:
    """Balanced, modulo the place above them."""
    found = []
    for _ in range(rows):
        found.append(centred(x, 2**DIGIT_BITS))
        x = (x - found[-1]) >> DIGIT_BITS
    return found


def twiddles(p: int, count: int) -> list[int]:
    root = least_root(p)
    return [centred(pow(root, int(f"{i:010b}"[::-1], 2), p) << 32, p) for i in range(count)]


def weights(p: int, count: int) -> list[int]:
    return [centred(1 << DIGIT_BITS * row + 64, p) for row in range(count)]


def reciprocal(p: int, rows: int) -> list[int]:
    return digits(-pow(p, -1, 1 << DIGIT_BITS * rows), rows)


def group(number: int, hops: Sequence[BundledHop]) -> tuple[str, str]:
    """Its tables, and its entry."""
    primes = BUNDLE_PRIMES[number * GROUP_PRIMES : (number + 1) * GROUP_PRIMES]
    users = [hop for hop in hops if hop.primes > number * GROUP_PRIMES]
    logm, fraction_rows = max(hop.logm for hop in users), max(hop.result_rows for hop in users)
    rows = max(fraction_rows, *(hop.input_rows for hop in users))
    columns: list[tuple[Callable[[int, int], list[int]], int]]
    columns = [(twiddles, 2**logm), (weights, rows + 1), (reciprocal, fraction_rows)]
    names = [f"{column.__name__.upper()}_{number}" for column, _ in columns]
    tables = ""
    for name, (column, size) in zip(names, columns, strict=True):
        entries = (x for row in zip(*(column(p, size) for p in primes), strict=True) for x in row)
        tables += f"static const _Alignas(64) int32_t {name}[] = {braces(entries)};\n\n"
    inverses = braces(f"{pow(p, -1, 2**32)}U" for p in primes)
    return tables, braces([braces(primes), inverses, logm, rows, fraction_rows, *names])


def basis(count: int) -> str:
    """Zeros fill the last group, so that its spare lanes add nothing."""
    primes = BUNDLE_PRIMES[:count]
    inverses = braces(cofactor_inverses(primes) + [0] * (-count % GROUP_PRIMES))
    modulus = braces(digits(prod(primes), count + 1))
    return f"[{count}] = {{NULL, (const uint32_t[]){inverses}, {count}, (const int32_t[]){modulus}}}"


def main() -> None:
    hops = bundled_hops()
    counts = sorted({hop.primes for hop in hops})
    groups = [group(number, hops) for number in range(-(-counts[-1] // GROUP_PRIMES))]
    body = f"""#include "lib/ntrugen/ring/rns.h"

#if NG_LANES
{"".join(tables for tables, _ in groups)}
const ng_prime_group NG_PRIME_GROUPS[] = {braces(entry for _, entry in groups)};

const ng_basis NG_BUNDLE_BASES[] = {braces(basis(count) for count in counts)};
#endif
"""
    emit("lib/ntrugen/ring/bundle_table.c", "The primes that go in bundles, and their bases.", body)


if __name__ == "__main__":
    main()
