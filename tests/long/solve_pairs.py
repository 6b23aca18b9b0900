"""Seeded pairs (f, g) of each kind that troubles a solver, across the range of ntrugen_solve64."""

from collections.abc import Callable
from math import sqrt
from random import Random

import ring
from ring import Poly

LIMIT = 2**20 - 1
Pair = tuple[Poly, Poly]


def bell(rng: Random, n: int, deviation: float) -> Poly:
    return [max(-LIMIT, min(LIMIT, round(rng.gauss(0, deviation)))) for _ in range(n)]


def few_terms(rng: Random, n: int, terms: int, most: int) -> Poly:
    a = [0] * n
    for _ in range(terms):
        a[rng.randrange(n)] = rng.randint(-most, most)
    return a


def gaussian(rng: Random, n: int, q: int) -> Pair:
    """Half of them have the deviation that schemes use for this q."""
    deviation = max(0.6, 1.17 * sqrt(q / (2 * n))) if rng.random() < 0.5 else 2 ** rng.uniform(0, 18)
    return bell(rng, n, deviation), bell(rng, n, deviation)


def sparse(rng: Random, n: int, _q: int) -> Pair:
    most = rng.choice([1, 1, 2, 5, 1000, LIMIT])
    return few_terms(rng, n, rng.randint(1, 5), most), few_terms(rng, n, rng.randint(0, 5), most)


def ternary(rng: Random, n: int, _q: int) -> Pair:
    return [rng.randint(-1, 1) for _ in range(n)], [rng.randint(-1, 1) for _ in range(n)]


def lopsided(rng: Random, n: int, _q: int) -> Pair:
    small = bell(rng, n, 0.8) if rng.random() < 0.5 else few_terms(rng, n, 3, 2)
    large = bell(rng, n, 2 ** rng.uniform(4, 19))
    return (small, large) if rng.random() < 0.5 else (large, small)


def pinched(rng: Random, n: int, steps: list[int], most: int) -> Poly:
    """A product of as many factors as fit. Each is a unit, or divides 2, and is small at some roots."""
    a = few_terms(rng, n, rng.choice([0, 0, 3]), 2)
    a[0] += 1 - sum(a) % 2
    for _ in range(n + 40):
        factor = [0] * n
        step = rng.choice(steps)
        for power in range(step):
            factor[power % n] += (-1) ** (power // n)
        product = ring.mul(a, factor)
        if ring.largest(product) > most:
            break
        a = product
    return a


def near_zero(rng: Random, n: int, _q: int) -> Pair:
    """One of the two is nearly zero at a root, or both are at different roots, or both at the same one."""
    most = rng.choice([100, 2**10, 2**15, LIMIT])
    f = pinched(rng, n, rng.choice([[2], [3], [3, 5], [2, 3]]), most)
    g = [
        bell(rng, n, 2 ** rng.uniform(0, 18)),
        ring.conjugate(pinched(rng, n, [3], most)),
        pinched(rng, n, [3], rng.choice([3, 30, most])),
    ][rng.randrange(3)]
    return (f, g) if rng.random() < 0.5 else (g, f)


def ties(rng: Random, n: int, _q: int) -> Pair:
    """With g = f* or g = f for a unit f, many quotients are exactly on a half, and others are not."""
    f = pinched(rng, n, [3, 5], rng.choice([1, 3, 20, 1000]))
    if rng.random() < 0.5:
        return f, ring.mul(f, few_terms(rng, n, rng.choice([1, 1, 3]), 1))
    return few_terms(rng, n, 3, 1), few_terms(rng, n, 3, 1)


def extreme(rng: Random, n: int, _q: int) -> Pair:
    """Every coefficient is at the limit, or near it."""

    def draw() -> Poly:
        same = rng.random() < 0.5
        return [(1 if same else rng.choice([-1, 1])) * (LIMIT - rng.randrange(2)) for _ in range(n)]

    return draw(), draw()


KINDS: list[Callable[[Random, int, int], Pair]] = [
    gaussian,
    sparse,
    ternary,
    lopsided,
    near_zero,
    ties,
    extreme,
]
