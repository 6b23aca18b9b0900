#!/usr/bin/env python3
"""The constants of Keccak (FIPS 202) and BLAKE2 (RFC 7693)."""

from math import isqrt

from emit import braces, emit

# BLAKE2's message orders follow no rule; one hex digit stands for each word.
SIGMA = """0123456789abcdef ea489fd61c02b753 b8c052fdae367194 7931dcbe265a40f8 905724afe1bc683d
2c6a0b834d75fe19 c51fed4a0763928b db7ec13950f4862a 6fe9b308c2d714a5 a2847615fb9e3cd0"""


def round_constants() -> list[int]:
    constants, register = [], 1
    for _ in range(24):
        constant = 0
        for j in range(7):
            constant |= (register & 1) << (2**j - 1)
            register = (register << 1) ^ (0x171 if register & 0x80 else 0)
        constants.append(constant)
    return constants


def offsets() -> list[int]:
    table, x, y = [0] * 25, 1, 0
    for t in range(24):
        table[5 * y + x] = (t + 1) * (t + 2) // 2 % 64
        x, y = y, (2 * x + 3 * y) % 5
    return table


def words(values: list[int]) -> str:
    return braces(f"0x{x:016X}" for x in values)


def main() -> None:
    iv = [isqrt(p << 128) % 2**64 for p in (2, 3, 5, 7, 11, 13, 17, 19)]
    sigma = braces(braces(int(digit, 16) for digit in row) for row in SIGMA.split())
    body = f"""#ifndef NG_HASH_CONSTANTS_H
#define NG_HASH_CONSTANTS_H

#include <stdint.h>

static const uint64_t NG_KECCAK_CONSTANTS[24] = {words(round_constants())};
static const uint8_t NG_KECCAK_OFFSETS[25] = {braces(offsets())};
/* So that no build divides, even one that does not unroll. */
static const uint8_t NG_MOD5[17] = {braces(i % 5 for i in range(17))};

/* BLAKE2b's; the top halves are BLAKE2s's. */
static const uint64_t NG_BLAKE2_IV[8] = {words(iv)};
static const uint8_t NG_BLAKE2_SIGMA[10][16] = {sigma};

#endif
"""
    emit(
        "lib/kernels/rounds/constants.h",
        "Constants of the hashes, in a header so that unrolled rounds fold them.",
        body,
    )


if __name__ == "__main__":
    main()
