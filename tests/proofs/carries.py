"""The sums of lib/kernels/body/band.h fit their words, and its carries make digits of any of them, by z3."""

from typing import Any

import z3
from claims import constants, prove

Term = Any  # of z3, which has no annotations


def sums_fit(most: int, terms: int, splits: int) -> bool:
    return terms * most**2 < 2**63 and most << splits < 2**31


def pieces(total: Term, bits: int) -> list[Term]:
    """As next_digits cuts them from the two halves of a sum. On integers, z3 divides as a shift does."""
    low, high = total % 2**32, total / 2**32
    middle = (low / 2**bits + high * 2 ** (32 - bits)) % 2**bits
    return [low % 2**bits, middle, high / 2 ** (2 * bits - 32)]


def carries_make_digits(bits: int, most: int) -> bool:
    """A digit depends on the sums of its own row and the three before. Each row's pieces add up to its sum,
    and its carry to what it held, so nothing is lost."""
    base = 2**bits
    sums = z3.Ints("s0 s1 s2 s3")
    cut = [pieces(total, bits) for total in sums]
    held = [cut[row][0] + cut[row - 1][1] + cut[row - 2][2] for row in (2, 3)]
    carry = [(x + base // 2) / base for x in held]
    digit = held[1] - carry[1] * base + carry[0]
    wanted = [
        cut[0][0] + cut[0][1] * base + cut[0][2] * base**2 == sums[0],
        z3.And(held[1] + base // 2 >= 0, held[1] + base // 2 < 2**32),  # the code shifts it as unsigned
        z3.And(-most <= digit, digit <= most),
    ]
    for claim in wanted:
        solver = z3.Solver()
        solver.add(*(z3.And(total >= -(2**63), total < 2**63) for total in sums), z3.Not(claim))
        if solver.check() != z3.unsat:
            return False
    return True


def main() -> None:
    names = ["NG_DIGIT_BITS", "NG_DIGIT_MOST", "NG_MOST_TERMS", "NG_MOST_SPLITS"]
    bits, most, terms, splits = constants(["lib/kernels/backend.h"], names)
    prove(
        f"{terms} products of digits fit a sum, and {splits} of Karatsuba's splits a word",
        sums_fit,
        {"most": most, "terms": terms, "splits": splits},
        [{"most": 2 * most}, {"terms": terms + 1}, {"splits": splits + 1}],
    )
    prove(
        "band_carry makes digits of any sums",
        carries_make_digits,
        {"bits": bits, "most": most},
        [{"most": most - 1}, {"bits": bits + 1}],
    )


if __name__ == "__main__":
    main()
