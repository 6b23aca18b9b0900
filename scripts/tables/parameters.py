"""The parameters that define each scheme. They are the schemes' own, and docs/keys.md lists them."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

FALCON_Q = 12289
FALCON_BOUND = Fraction(117, 100) ** 2 * FALCON_Q
BAT_Q_PRIME = 64513

# Cumulative counts out of 2^16, up to the middle.
FALCON_TABLES = {
    8: "1 3 6 11 22 40 73 129 222 371 602 950 1460 2183 3179 4509 "
    "6231 8395 11032 14150 17726 21703 25995 30487",
    9: "1 4 11 28 65 146 308 615 1164 2083 3535 5692 8706 12669 17574 23285 29542",
    10: "2 8 28 94 280 742 1761 3753 7197 12472 19623 28206",
}

# Cumulative counts out of 2^64, up to the middle. Each t has 2^64 - 2 - t as its image in the upper half.
BAT_TABLES = {
    8: "5459 1840064364 36656378137925 43193878477851778 3046564455360581672",
    9: "6252 2005605095 38444478492594 44072422491847837 3058285043251155898",
    10: "11 3660696 114233193962 357617305475568 112576638291761591 3645534795308962022",
}


@dataclass(frozen=True)
class Scheme:
    name: str
    family: str
    logn: int
    q: int
    lengths: tuple[int, int]
    inverse_bound: Fraction
    variance: float  # of a coefficient of f or g
    kgseed_size: int = 0
    weight: int = 1
    own: str = ""  # the C initialiser of the family's own parameters


def falcon_table(logn: int) -> list[int]:
    return [int(x) for x in FALCON_TABLES[logn].split()]


def bat_table(logn: int) -> list[int]:
    return [int(x) for x in BAT_TABLES[logn].split()]


def table_variance(half: list[int], total: int) -> float:
    return 2 * sum((b - a) * (len(half) - i) ** 2 for i, (a, b) in enumerate(pairwise([0, *half]))) / total


def falcon(logn: int) -> Scheme:
    source = max(logn, 8)
    table = falcon_table(source)
    bits = {6: 7, 7: 7, 8: 6, 9: 6, 10: 5}.get(logn, 8)
    variance = table_variance(table, 2**16) * 2 ** (source - logn)
    own = f"{{{bits}, {len(table)}, FALCON_TABLE_{2**source}}}"
    bound = FALCON_BOUND / FALCON_Q**2
    return Scheme(
        f"falcon-{2**logn}", "falcon", logn, FALCON_Q, (0, int(FALCON_BOUND)), bound, variance, own=own
    )


def hawk(logn: int, seed: int, least: int, inverse: int, own: str) -> Scheme:
    lengths = (least, 2**15 - 1)
    return Scheme(
        f"hawk-{2**logn}", "hawk", logn, 1, lengths, Fraction(1, inverse), 2**logn / 256, seed, own=own
    )


def bat(logn: int, q: int, tag: int, weight: int, most: int, residue: int) -> Scheme:
    table = bat_table(logn)
    bound = Fraction(residue, weight * (BAT_Q_PRIME * q) ** 2)
    variance = table_variance(table, 2**64)
    own = f"{{{tag:#04x}, {len(table)}, BAT_TABLE_{2**logn}, {residue}, {round(Fraction(2**32, q))}}}"
    return Scheme(f"bat-{q}-{2**logn}", "bat", logn, q, (0, most), bound, variance, 32, weight, own)


SCHEMES = [
    *(falcon(logn) for logn in range(2, 11)),
    hawk(8, 16, 556, 250, "{450, {5, 9}, {8, 11}, 13}"),
    hawk(9, 24, 2080, 1000, "{1024, {5, 9}, {9, 12}, 15}"),
    hawk(10, 40, 7981, 3000, "{2440, {6, 10}, {10, 14}, 17}"),
    bat(8, 128, 0x08, 1, 181, 756381852074),
    bat(9, 257, 0x19, 1, 363, 1524693345421),
    bat(10, 769, 0x2A, 5, 2671, 11296783533487),
]
