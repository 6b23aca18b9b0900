"""The lazy NTT of lib/kernels/body/ntt.h never leaves a signed word, by interval arithmetic.

Every entry is followed as one bound on its magnitude, through the same passes as the code makes.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from claims import constants, prove

WORD = 2**31
# The logarithm of the lanes, and whether two levels share a pass. Every back end is among these, and
# a bundle is one lane.
SHAPES = list(product(range(5), (False, True)))


@dataclass
class Transform:
    p: int
    prime_bits: int

    def __post_init__(self) -> None:
        """A twiddle is a product of products of centred numbers, so their bound is a fixed point."""
        self.twiddle = self.p // 2
        while (bound := self.product(self.twiddle, self.twiddle)) > self.twiddle:
            self.twiddle = bound

    def product(self, a: int, b: int) -> int:
        return (fits(a) * fits(b) + WORD * self.p) >> 32

    def trimmed(self) -> int:
        """x - floor(x/2^bits) p, at both ends of each run of words with the same quotient."""
        step = 2**self.prime_bits
        ends = (x + last for x in range(-WORD, WORD, step) for last in (0, step - 1))
        return fits(max(abs(x - x // step * self.p) for x in ends))

    def forward(self, bound: int, logn: int) -> int:
        for _ in range(logn):
            bound = fits(bound + self.product(bound, self.twiddle))
        return bound

    def inverse_level(self, bound: int, trim: bool) -> int:
        return max(self.product(2 * bound, self.twiddle), self.trimmed() if trim else 2 * bound)

    def inverse_two_levels(self, bound: int) -> int:
        sums, products = 2 * bound, self.product(2 * bound, self.twiddle)
        return max(self.inverse_level(sums, True), self.inverse_level(products, False))

    def inverse(self, logn: int, log_lanes: int, fuse: bool, period: int) -> None:
        bound = self.trimmed()
        for level in range(log_lanes, 0, -1):
            bound = self.inverse_level(bound, (level - 1) % period == 0)
        levels = logn - log_lanes - 1
        for _ in range(levels // 2 if fuse else 0):
            bound = self.inverse_two_levels(bound)
        for _ in range(levels % 2 if fuse else levels):
            bound = self.inverse_level(bound, True)
        fits(2 * bound + self.p)


def fits(bound: int) -> int:
    if bound >= WORD:
        raise OverflowError
    return bound


def degrees(most_logn: int) -> Iterator[tuple[int, int, bool]]:
    return ((logn, lanes, fuse) for lanes, fuse in SHAPES for logn in range(lanes + 1, most_logn + 1))


def holds(
    primes: Sequence[int], prime_bits: int, tenths: int, residue: int, most_logn: int, period: int
) -> bool:
    try:
        for p in primes:
            t = Transform(p, prime_bits)
            most = fits(residue * p) - 1
            if 100 * t.twiddle >= 52 * p or 10 * t.trimmed() >= 11 * p or t.product(most, most) > most:
                return False
            for logn, log_lanes, fuse in degrees(most_logn):
                t.inverse(logn, log_lanes, fuse, period)
                if t.forward(p * tenths // 10, logn) > most:
                    return False
    except OverflowError:
        return False
    return True


def main() -> None:
    table = ["lib/ntrugen/ring/primes.c"]
    [count] = constants(table, ["NG_COUNT(NG_PRIMES)"])
    primes = constants(table, (f"NG_PRIMES[{i}].p" for i in range(count)))
    table = ["lib/ntrugen/ring/bundle_table.c"]
    groups, size = constants(table, ["NG_COUNT(NG_PRIME_GROUPS)", "NG_GROUP_PRIMES"])
    bundled = constants(table, (f"NG_PRIME_GROUPS[{i}].p[{j}]" for i in range(groups) for j in range(size)))
    primes = sorted({*primes, *bundled})
    names = {
        "prime_bits": "NG_PRIME_BITS",
        "tenths": "NG_TRANSFORM_TENTHS",
        "residue": "NG_RESIDUE_PRIMES",
        "most_logn": "TWIDDLE_BITS",
        "period": "INNER_TRIM_PERIOD",
    }
    real = dict(zip(names, constants(["lib/kernels/portable/portable.c"], names.values()), strict=True))
    moves = [("prime_bits", 1), ("prime_bits", -1), ("tenths", 10), ("residue", 1), ("residue", -1)]
    moves += [("most_logn", 1), ("period", 1)]
    prove(
        f"the lazy NTT keeps its ranges, for each of {len(primes)} primes, every degree and any lanes",
        lambda **values: holds(primes, **values),
        real,
        [{name: real[name] + by} for name, by in moves],
    )


if __name__ == "__main__":
    main()
