"""The carries of the kernel add_fraction, which adds one prime's term to a fraction, for every digit."""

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


def main() -> None:
    files = ["lib/kernels/portable/portable.c", "lib/ntrugen/ring/primes.c"]
    digit_bits, spare_bits, p = constants(files, ["NG_DIGIT_BITS", "SPARE_BITS", "NG_PRIMES[0].p"])
    prove(
        "add_fraction divides exactly, and leaves balanced digits",
        step_is_exact,
        {"digit_bits": digit_bits, "spare_bits": spare_bits, "p": p},
        [{"spare_bits": spare_bits - 1}, {"digit_bits": 31, "spare_bits": 1}, {"p": 2**32 + 1}],
    )


if __name__ == "__main__":
    main()
