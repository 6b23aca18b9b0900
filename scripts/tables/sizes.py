"""How many bits the numbers in the tower can have. docs/solver.md explains both models."""

from collections.abc import Callable
from dataclasses import dataclass
from math import comb, lgamma, log, log2

# Each size is exceeded by this share of candidates. Valid ones are over 1/32 of those with odd sums, and
# there are under 64 sizes, so they fail fewer than 2^-32 of keys.
TAIL_BITS = 43
ORDERS = [x / 256 for x in range(1, 256)] + [x / 8 for x in range(8, 512)]


def log2_gamma(x: float) -> float:
    return lgamma(x) / log(2)


def chernoff(log_moment: Callable[[float], float], events: float = 1, most: float = 64) -> float:
    """The least b that the moments prove P(X > 2^b) small for, where log_moment(s) is log2 E[X^s]."""
    return min((log_moment(s) + TAIL_BITS + log2(events)) / s for s in ORDERS if s < most)


@dataclass(frozen=True)
class WorstCase:
    """Any pair with |f|^2 + |g|^2 <= length. The squared values at half of the roots add up to n/2 times
    the length, so the inequality of the means bounds any product of them."""

    logn: int
    length: int

    def value(self, depth: int, factors: int) -> float:
        """A product of that many values of f and g, from the roots that lie over one root at this depth."""
        n = 2**self.logn
        share = n if depth == self.logn else n / 2  # the last depth has each root's conjugate too
        return factors / 2 * log2(share * self.length / factors)

    def coefficient(self, depth: int, factors: int) -> float:
        return self.value(depth, factors)


@dataclass(frozen=True)
class Gaussian:
    """Independent Gaussian coefficients, for which each |f(root)|^2 is exponential, with a uniform phase."""

    logn: int
    variance: float

    def log_moment(self, depth: int, factors: int, s: float) -> float:
        scale = factors * s / 2 * log2(2**self.logn * self.variance)
        if depth < self.logn:
            return scale + factors * log2_gamma(1 + s / 2)
        return scale + factors // 2 * log2_gamma(1 + s) + factors % 2 * log2_gamma(1 + s / 2)

    def value(self, depth: int, factors: int) -> float:
        return chernoff(lambda s: self.log_moment(depth, factors, s), 2 ** (self.logn - depth))

    def coefficient(self, depth: int, factors: int) -> float:
        """A coefficient is the mean of the real parts of m/2 values; its even moments come by convolution."""
        logm = self.logn - depth
        best = self.value(depth, factors)
        if logm == 0 or factors > 64:
            return best
        orders = range(24)
        moments = [comb(2 * r, r) * int(2 ** log2_gamma(1 + r) + 0.5) ** factors for r in orders]
        for _ in range(logm - 1):
            moments = [
                sum(comb(2 * r, 2 * j) * moments[j] * moments[r - j] for j in range(r + 1)) for r in orders
            ]
        scale = factors / 2 * log2(2**self.logn * self.variance) - logm
        return min(best, *(scale + (log2(moments[r]) + TAIL_BITS + logm) / (2 * r) for r in orders[1:]))

    def least_resultant(self) -> float:
        return -chernoff(lambda s: self.log_moment(self.logn, 2**self.logn, -s), most=1)

    def resultant_ratio(self) -> float:
        return chernoff(lambda s: 2 ** (self.logn - 1) * (log2_gamma(1 + s) + log2_gamma(1 - s)), most=1)
