"""The constants and the ranges of lib/kernels/body/modq*.h, over every 16-bit value."""

from claims import constants, prove

LANE = range(-(2**15), 2**15)


def centre(x: int, q: int, reciprocal: int) -> int:
    return x - q * (((x * reciprocal >> 16) + 2**11) >> 12)


def centres(q: int, reciprocal: int, exact: int) -> bool:
    return all(abs(centre(x, q, reciprocal)) <= q // 2 + (abs(x) > exact) for x in LANE)


def are_montgomery(q: int, inverse: int, r: int, r_squared: int) -> bool:
    return (q * inverse - 1) % 2**16 == 0 and (r - 2**16) % q == 0 and (r_squared - 2**32) % q == 0


def transforms_fit(q: int, roomy: int, third_levels: int, exact: int) -> bool:
    """Follows the greatest magnitude through each level, at each degree."""

    def product(a: int, b: int = q // 2) -> int:
        return (a * b + 2**15 * q) >> 16

    for logn in range(2, 11):
        most = roomy
        for level in reversed(range(logn)):
            most = (q // 2 + 1 if third_levels >> level & 1 else most) + product(most)
            if most not in LANE:
                return False
        most = roomy
        for level in range(logn):
            if 2 * most not in LANE:
                return False
            most = max(2 * most if third_levels >> level & 1 else q // 2 + 1, product(2 * most))
        if product(most, 2 ** (16 - logn)) > exact:
            return False
    return True


def main() -> None:
    names = ["THIRD_LEVELS", "RECIPROCAL", "EXACT_CENTRE", "INVERSE", "R", "R_SQUARED"]
    q, roomy, third_levels, reciprocal, exact, inverse, r, r_squared = constants(
        ["lib/kernels/vec/shorts_scalar.h", "lib/kernels/body/modq_ntt.h"],
        ["NG_MODQ", "NG_MODQ_ROOMY", *(f"MODQ_{name}" for name in names)],
    )
    prove(
        "a 16-bit lane is centred modulo 12289",
        centres,
        {"q": q, "reciprocal": reciprocal, "exact": exact},
        [{"reciprocal": reciprocal + 1}, {"reciprocal": reciprocal - 2}, {"exact": exact + 1}],
    )
    prove(
        "Montgomery's constants for 12289 are right",
        are_montgomery,
        {"q": q, "inverse": inverse, "r": r, "r_squared": r_squared},
        [{"inverse": inverse + 2}, {"r": r + 1}, {"r_squared": r_squared + 1}],
    )
    prove(
        "no lane overflows in the transforms modulo 12289",
        transforms_fit,
        {"q": q, "roomy": roomy, "third_levels": third_levels, "exact": exact},
        [{"roomy": 2**14}, *({"third_levels": third_levels ^ 1 << level} for level in range(1, 9))],
    )


if __name__ == "__main__":
    main()
