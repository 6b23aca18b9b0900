"""The error of the solver's reciprocal, by interval arithmetic on exact fractions."""

from fractions import Fraction

from claims import constants, prove

QUOTIENT = ["lib/ntrugen/solver/quotient.c"]


def word_is_inverted(constant: int, slope: int, steps: int, bias: int, bits: int) -> bool:
    """Follows ng_invert_normalised. With u = x/2^64 in [1/2, 1) and Y = y/2^30, the error is e = 1 - u Y."""
    last = Fraction(1, 2**30)  # the last place of Y
    a, b = constant * last, slope * last
    # Y is a - b u, and up to a last place more. So e is a parabola, extreme at the ends or the vertex.
    points = [u for u in (Fraction(1, 2), Fraction(1), a / (2 * b)) if Fraction(1, 2) <= u <= 1]
    errors = [1 - a * u + b * u * u for u in points]
    error = max(max(errors), last - min(errors))
    for _ in range(steps):
        # Y stays a positive 32-bit word, and so does 2 - u Y.
        if error >= 1:
            return False
        # The step gives e^2, less (1 - e) times one truncation, plus u times another.
        error = max(error**2 + last, (1 + error) * last)
    # So far u was cut to 32 bits, and Y is at most 2 (1 + error).
    error += 2 * (1 + error) / 2**32
    residual, y = error * 2**62 + 1, 2 * (1 + error) * 2**30
    if (residual / 16 + 1) * y >= 2**63:
        return False
    # Over the true value, the result is 1 - e^2 + ((1 - e) (r - 16 s) - u (t + bias))/2^62, where r, s and t
    # are in [0, 1) and come from the high product and the two shifts.
    too_large = ((1 + error) - Fraction(bias, 2)) / 2**62
    too_small = error**2 + (16 * (1 + error) + 1 + bias) / 2**62
    return too_large < 0 and too_small < Fraction(1, 2**bits)


def divisor_is_covered(fft_error: int, error_bits: int, least_bits: int) -> bool:
    """A word w stands for a true value within d of it, so 1/w is off by d/(w - d) of itself."""
    d = fft_error + 1  # the word is made odd
    least = 2**least_bits
    return least > d and Fraction(d, least - d) < Fraction(2**error_bits, least)


def truncations_are_covered(word_bits: int, allowed: int) -> bool:
    """Both parts of a product lose under 1, the reciprocal's last unit meets a modulus below
    2^(word_bits + 1/2) in a high product, and three terms of the bound are rounded down."""
    root_of_two = Fraction(1415, 1000)
    return root_of_two + root_of_two * Fraction(1 << word_bits, 1 << 64) + 3 <= allowed


def read(**expressions: str) -> dict[str, int]:
    return dict(zip(expressions, constants(QUOTIENT, expressions.values()), strict=True))


def main() -> None:
    real = read(
        constant="NG_LINE_CONSTANT",
        slope="NG_LINE_SLOPE",
        steps="NG_SHORT_NEWTON_STEPS",
        bias="NG_RECIPROCAL_BIAS",
        bits="NG_RECIPROCAL_BITS",
    )
    moved = [
        {"constant": real["constant"] + 2**26},
        {"slope": real["slope"] + 2**26},
        {"steps": real["steps"] - 1},
        {"bias": 2},
        {"bias": 512},
        {"bits": real["bits"] + 3},
    ]
    prove("a word's reciprocal is too small, by under 2^-NG_RECIPROCAL_BITS", word_is_inverted, real, moved)

    real = read(fft_error="NG_FFT_ERROR(NG_MAX_LOGN)", error_bits="ERROR_BITS", least_bits="LEAST_BITS")
    moved = [{"fft_error": 31}, {"error_bits": real["error_bits"] - 1}, {"least_bits": 8}]
    prove("ERROR_BITS covers the error of the divisor's transform", divisor_is_covered, real, moved)

    real = read(word_bits="WORD_BITS", allowed="TRUNCATION_ERROR")
    moved = [{"word_bits": 63}, {"allowed": real["allowed"] - 1}]
    prove("TRUNCATION_ERROR covers the truncations of a quotient", truncations_are_covered, real, moved)


if __name__ == "__main__":
    main()
