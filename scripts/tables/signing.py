#!/usr/bin/env python3
"""The constants of Falcon signatures: lib/sign/tables.c and lib/verify/bounds.c."""

from decimal import Decimal, getcontext

from emit import braces, emit

getcontext().prec = 60
Q = 12289
SIGMA_MAX = Decimal("1.8205")
LOGNS = range(2, 11)


def cos_sin(x: Decimal) -> tuple[Decimal, Decimal]:
    """By Taylor's series, for |x| < 7."""
    sums = [Decimal(0)] * 4
    term = Decimal(1)
    for k in range(120):
        sums[k % 4] += term
        term *= x / (k + 1)
    return sums[0] - sums[2], sums[1] - sums[3]


def find_pi() -> Decimal:
    """Each step of x + sin x triples the correct digits."""
    x = Decimal(3)
    for _ in range(5):
        x += cos_sin(x)[1]
    return x


PI = find_pi()


def sigma_min(logn: int) -> Decimal:
    """The smoothing parameter of Z^2n, for 2^64 signatures and n/4 bits of security (at least 2)."""
    n = 1 << logn
    inverse_epsilon = Decimal(2**64 * max(2, n // 4)).sqrt()
    return ((4 * n * (1 + inverse_epsilon)).ln() / 2).sqrt() / PI


def norm_bound(logn: int) -> int:
    """(1.1 sigma)^2 2n, where sigma = 1.17 sqrt(q) sigma_min."""
    return int((Decimal("1.1") * Decimal("1.17") * sigma_min(logn)) ** 2 * Q * (2 << logn))


def base_table() -> list[int]:
    """Entry i is 2^72 P(y > i) for the half-Gaussian y, with each probability rounded down."""
    weights = [(-Decimal(y * y) / (2 * SIGMA_MAX**2)).exp() for y in range(40)]
    counts = [int(2**72 * weight / sum(weights)) for weight in weights]
    return [sum(counts[i + 1 :]) for i in range(18)]


def root_blocks(logm: int) -> list[str]:
    """exp(i pi (4j + 1)/m) for j below m/4, or below 4 if that is more."""
    m = 1 << logm
    roots = [cos_sin(PI * ((4 * j + 1) % (2 * m)) / m) for j in range(max(4, m // 4))]
    blocks = []
    for start in range(0, len(roots), 4):
        real, imaginary = (
            ", ".join(repr(float(r[part])) for r in roots[start : start + 4]) for part in (0, 1)
        )
        blocks.append(f"{{{{{real}}}, {{{imaginary}}}}},")
    return blocks


def main() -> None:
    table = base_table()
    roots = "\n".join(line for logm in LOGNS for line in (f"/* m = {1 << logm} */", *root_blocks(logm)))
    body = f"""#include "lib/sign/kernels.h"

const double NG_SIGMA_MIN[NG_MAX_LOGN + 1] = {braces([0, 0, *(float(sigma_min(logn)) for logn in LOGNS)])};

const ng_base_table NG_BASE_TABLE = {{
.high = {braces(entry >> 63 for entry in table if entry >> 63)},
.low = {braces(f"0x{entry % 2**63:016X}" for entry in table)},
}};

const ng_complex4 NG_SIGN_ROOTS[NG_MAX_DEGREE / 8 + 1] = {{
{roots}
}};
"""
    emit("lib/sign/tables.c", "The signer's widths, base table and complex roots.", body)

    body = f"""#include "lib/verify/verify.h"

const uint32_t NG_NORM_BOUND[NG_MAX_LOGN + 1] = {braces([0, 0, *map(norm_bound, LOGNS)])};
"""
    emit("lib/verify/bounds.c", "The greatest squared length of a signature, for each degree.", body)


if __name__ == "__main__":
    main()
