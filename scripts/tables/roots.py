#!/usr/bin/env python3
"""The complex roots of the two FFTs, by half angles in 256-bit fixed point."""

from math import isqrt

from emit import braces, emit

BITS = 256
ONE = 1 << BITS


def powers() -> list[tuple[int, int]]:
    """exp(i pi k/1024) for k below 1024."""
    cosine = 0
    for _ in range(9):
        cosine = isqrt((ONE + cosine) * ONE // 2)
    sine = isqrt(ONE * ONE - cosine * cosine)
    table = [(ONE, 0)]
    while len(table) < 1024:
        x, y = table[-1]
        table.append(((x * cosine - y * sine) >> BITS, (x * sine + y * cosine) >> BITS))
    return table


def rounded(x: int, bits: int) -> int:
    return (x + (1 << (BITS - bits - 1))) >> (BITS - bits)


def main() -> None:
    table = powers()
    nodes = [i + (1 << (i.bit_length() - 1)) for i in range(1, 512)]
    roots = [(0, 0)] + [table[int(f"{node:010b}"[::-1], 2)] for node in nodes]
    # A small build takes the narrow roots from the wide ones.
    assert all(rounded(x, 31) == (rounded(x, 63) + 2**31) >> 32 for root in roots for x in root)
    wide = braces(braces(rounded(root[k], 63) for root in roots) for k in (0, 1))
    body = f"""#include "lib/kernels/roots.h"

const int32_t NG_NARROW_COSINES[NG_ROOT_COUNT] = {braces(rounded(x, 31) for x, _ in roots)};

const int32_t NG_NARROW_SINES[NG_ROOT_COUNT] = {braces(rounded(y, 31) for _, y in roots)};

const int64_t NG_ROOTS[2][NG_ROOT_COUNT] = {wide};
"""
    emit("lib/kernels/roots.c", "The complex roots of both FFTs.", body)


if __name__ == "__main__":
    main()
