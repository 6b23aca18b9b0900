"""The packed word of lib/ntrugen/solver/divstep_word.h, by z3, and the sizes and sums of a jump.

tests/lib/divsteps.c compares the compiled steps with their definition.
"""

from collections import defaultdict
from functools import partial
from typing import Any

import z3
from claims import constants, prove

Term = Any  # of z3, which has no annotations
Row = tuple[Term, Term, Term]  # an operand, and its factors of the first f and g


def follows(assumptions: list[Term], conclusion: Term) -> bool:
    solver = z3.Solver()
    solver.add(*assumptions)
    if solver.check() != z3.sat:
        return False
    solver.add(z3.Not(conclusion))
    return bool(solver.check() == z3.unsat)


def new_g(f: Term, g: Term, sign: int) -> Term:
    """What the loop computes on the words, where it adds f, subtracts it, or leaves it out."""
    half_f, half_g = f / 2, g / 2  # z3 rounds down, as a shift does
    return half_g + 1 + (half_f if sign > 0 else -half_f - 1) if sign else half_g


def word_holds_its_fields(word_bits: int, run: int, field: int) -> bool:
    """By induction over the steps of a run, on integers. Rows are scaled by 2^(run - i), as in the word."""
    most = 2**run

    def invariant(row: Row) -> Term:
        x, a, b = row
        sums = [j * a + k * b <= most for j in (1, -1) for k in (1, -1)]
        return z3.And(-most < x, x < most, a > -most, b > -most, *sums)

    def word(row: Row) -> Term:
        return row[0] + row[1] * 2**field + row[2] * 2 ** (2 * field)

    f, g = (tuple(z3.Ints(f"{name}x {name}a {name}b")) for name in "fg")
    # Before the last step, the scale makes each factor even.
    even = [factor % 2 == 0 for factor in (*f[1:], *g[1:])]
    before = [invariant(f), invariant(g), f[0] % 2 == 1, *even]
    steps = []
    for sign in (-1, 0, 1):
        x, a, b = ((of_g + sign * of_f) / 2 for of_f, of_g in zip(f, g, strict=True))
        right = z3.And(invariant((x, a, b)), word((x, a, b)) == new_g(word(f), word(g), sign))
        steps.append(follows([*before, word(g) % 2 == abs(sign)], right))

    row = (word(g) + most) / 2**field
    b = (row + most - 1) / 2**field
    unpacked = z3.And(b == g[2], row - b * 2 * most == g[1])
    fits = z3.And(-(2 ** (word_bits - 1)) < word(g), word(g) + most < 2 ** (word_bits - 1))
    return all(steps) and follows([invariant(g)], z3.And(unpacked, fits))


def mean_squares(steps: int) -> list[float]:
    """After each step, the mean of the sum of the squares of the transition's entries.

    For random operands the parities of g are fair coins. The mean is then exact: for each delta, the inner
    products of the two rows follow a linear recurrence. It starts from where delta is after many steps.
    """
    chances = {0: 1.0}  # by delta - 1/2
    for _ in range(200):
        after: dict[int, float] = defaultdict(float)
        for d, chance in chances.items():
            after[d + 1] += chance / 2
            after[-d if d >= 0 else d + 1] += chance / 2
        chances = after
    # |f's row|^2, their inner product, and |g's row|^2, over 2^k so that they fit a float.
    moments = {d: [chance, 0.0, chance] for d, chance in chances.items()}
    means = [2.0]
    for _ in range(steps):
        new: dict[int, list[float]] = defaultdict(lambda: [0.0, 0.0, 0.0])
        for d, (ff, fg, gg) in moments.items():
            odd = (
                (4 * gg, 2 * (gg - fg), ff - 2 * fg + gg)
                if d >= 0
                else (4 * ff, 2 * (ff + fg), ff + 2 * fg + gg)
            )
            for to, terms in ((d + 1, (4 * ff, 2 * fg, gg)), (-d if d >= 0 else d + 1, odd)):
                new[to] = [total + term / 4 for total, term in zip(new[to], terms, strict=True)]
        moments = new
        means.append(sum(ff + gg for ff, _, gg in moments.values()))
    return means


def jumps_fit(means: list[float], word_bits: int, limb_bits: int, steps: int, margin: int) -> bool:
    """Markov's inequality after each batch. Up to as many bits as steps, an entry cannot overflow.

    At the end, the kernel for 60-bit limbs takes a top limb of no more bits than the others.
    """
    chance = 0.0
    for k in range(limb_bits, steps + 1, limb_bits):
        limbs = -(-(k // 2 + margin) // limb_bits)
        top_bits = limb_bits if (k, word_bits) == (steps, 64) else word_bits - 1
        bits = (limbs - 1) * limb_bits + top_bits
        chance += means[k] * 2.0 ** (k - 2 * bits) if bits <= k else 0
    return bool(chance < 2**-38.8)


def columns_fit(limb_bits: int, entry_limbs: int) -> bool:
    """No signed word of lib/kernels/body/jump.h overflows, by bounds on the magnitudes."""
    half = 2 ** (limb_bits // 2)
    of_integer, centred, top = half, half // 2, half + 1
    low_halves = 2 * entry_limbs * of_integer * centred
    high_halves = 2 * of_integer * ((entry_limbs - 1) * centred + top)
    low = low_halves + 2 * half * half
    high = high_halves + (low_halves + high_halves) // half + 2 + half * half // 2  # with `first`
    carry = high + 16
    return max(low, carry + half * half) < 2**63 and 2 * (2**63 >> limb_bits) <= 16


def main() -> None:
    expressions = ["8 * sizeof(ng_limb)", "NG_RUN_STEPS", "NG_FIELD_BITS", "NG_LIMB_BITS"]
    expressions += ["JUMP_STEPS", "ENTRY_MARGIN"]
    for flags in ([], ["-DNTRUGEN_WIDE_MULTIPLIER=0"]):
        word, run, field, limb, steps, margin = constants(
            ["lib/ntrugen/solver/divsteps.c"], expressions, flags
        )
        prove(
            f"a {word}-bit word holds an operand and its row through {run} steps, and gives the row back",
            partial(word_holds_its_fields, word),
            {"run": run, "field": field},
            [
                {"run": run + 1, "field": field + 1},
                {"run": run + 1},
                {"field": field - 1},
                {"field": field + 1},
            ],
        )
        prove(
            f"fewer than 2^-38.8 of jumps overflow their {limb}-bit limbs",
            partial(jumps_fit, mean_squares(2 * steps), word, limb),
            {"steps": steps, "margin": margin},
            [{"steps": 2 * steps}, {"margin": margin - limb // 2}],
        )
    limb, limbs = constants(["lib/kernels/backend.h"], ["NG_JUMP_LIMB_BITS", "NG_ENTRY_LIMBS"])
    prove(
        "the columns of a jump's product fit their lanes",
        columns_fit,
        {"limb_bits": limb, "entry_limbs": limbs},
        [{"limb_bits": limb + 2}, {"entry_limbs": limbs + 1}],
    )


if __name__ == "__main__":
    main()
