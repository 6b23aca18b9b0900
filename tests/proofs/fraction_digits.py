"""The carries of the kernels that add the terms of one prime, or of a bundle, to a fraction."""

import z3
from claims import constants, prove


def magnitude(x: z3.ArithRef) -> z3.ArithRef:
    return z3.If(x < 0, -x, x)


def step_is_exact(digit_bits: int, spare_bits: int, p: int) -> bool:
    """One turn of the loop keeps its invariant: |remainder| < p/2 + 8, and the carry is -1, 0 or 1."""
    base, half = 2**digit_bits, 2 ** (digit_bits - 1)
    remainder, product, digit, old, carry = z3.Ints("remainder product digit old carry")
    given = [
        2 * magnitude(remainder) < p + 16,
        magnitude(carry) <= 1,
        z3.And(-half <= old, old < half + 2),
        # The digit is remainder/p modulo the base. Of its product with p, no more is needed than this.
        z3.And(-half <= digit, digit < half, magnitude(product) <= half * p),
        (remainder - product) % base == 0,
    ]
    # On integers, z3 divides as a shift does: it rounds down.
    next_remainder = remainder / base - product * 2**spare_bits / 2**32
    total = old - digit + carry
    next_carry = (total + half) / base
    new = total - next_carry * base
    wanted = [
        next_remainder * base == remainder - product,
        2 * magnitude(next_remainder) < p + 16,
        magnitude(next_carry) <= 1,
        z3.And(-half <= new, new < half),
        z3.And(magnitude(total) + half < 2**31, magnitude(remainder) < 2**31),
    ]
    solver = z3.Solver()
    solver.add(*given, z3.Not(z3.And(*wanted)))
    return bool(solver.check() == z3.unsat)


def bundle_step_fits(digit_bits: int, primes: int, p: int) -> bool:
    """add_to_digit keeps the carry within 2^30.3, and no word overflows. Residues are within 0.6 p."""
    base, half, most_carry = 2**digit_bits, 2 ** (digit_bits - 1), int(2**30.3)
    total, old, carry = z3.Ints("total old carry")
    given = [
        10 * magnitude(total) <= primes * 6 * p * half,
        magnitude(carry) <= most_carry,
        magnitude(old) <= half + 1,
    ]
    held = old + carry + total % base
    over = (held + half) / base
    new, next_carry = held - over * base, over + total / base
    wanted = [
        new + next_carry * base == old + carry + total,
        z3.And(-half <= new, new < half),
        z3.And(magnitude(next_carry) <= most_carry, magnitude(held) + half < 2**31),
    ]
    solver = z3.Solver()
    solver.add(*given, z3.Not(z3.And(*wanted)))
    return bool(solver.check() == z3.unsat)


def main() -> None:
    files = ["lib/kernels/portable/portable.c", "lib/ntrugen/ring/primes.c"]
    digit_bits, spare_bits, p = constants(files, ["NG_DIGIT_BITS", "SPARE_BITS", "NG_PRIMES[0].p"])
    prove(
        "add_fraction divides exactly, and leaves balanced digits",
        step_is_exact,
        {"digit_bits": digit_bits, "spare_bits": spare_bits, "p": p},
        [{"spare_bits": spare_bits - 1}, {"digit_bits": 31, "spare_bits": 1}, {"p": 2**32 + 1}],
    )
    [primes] = constants(files, ["NG_GROUP_PRIMES"])
    prove(
        "bundle_add_terms carries exactly, within its words",
        bundle_step_fits,
        {"digit_bits": digit_bits, "primes": primes, "p": p},
        [{"digit_bits": digit_bits + 1}, {"primes": 2 * primes}, {"p": 2 * p}],
    )


if __name__ == "__main__":
    main()
