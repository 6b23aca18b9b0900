"""The parameters that define each scheme. They are the schemes' own, and docs/keys.md lists them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby, pairwise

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
    own: Mapping[str, object]  # the family's own fields, as lib/ntrugen/schemes/scheme.h names them
    kgseed_size: int = 0
    weight: int = 1

    @property
    def schedule(self) -> str:
        """The name in C of its schedule for the solver."""
        return "NG_SCHEDULE_" + self.name.upper().replace("-", "_")


def falcon_table(logn: int) -> list[int]:
    return [int(x) for x in FALCON_TABLES[logn].split()]


def bat_table(logn: int) -> list[int]:
    return [int(x) for x in BAT_TABLES[logn].split()]


def table_variance(half: list[int], total: int) -> float:
    return 2 * sum((b - a) * (len(half) - i) ** 2 for i, (a, b) in enumerate(pairwise([0, *half]))) / total


def falcon(logn: int, fg_bits: int) -> Scheme:
    source = max(logn, 8)  # Lower degrees add up several samples of degree 256.
    table = falcon_table(source)
    return Scheme(
        name=f"falcon-{2**logn}",
        family="falcon",
        logn=logn,
        q=FALCON_Q,
        lengths=(0, int(FALCON_BOUND)),
        inverse_bound=FALCON_BOUND / FALCON_Q**2,
        variance=table_variance(table, 2**16) * 2 ** (source - logn),
        own={"fg_bits": fg_bits, "table_size": len(table), "table": f"FALCON_TABLE_{2**source}"},
    )


def rice(low: int, limit: int) -> dict[str, int]:
    return {"low_bits": low, "limit_bits": limit}


def hawk(logn: int, kgseed_size: int, least_length: int, inverse_bound: Fraction, **own: object) -> Scheme:
    return Scheme(
        name=f"hawk-{2**logn}",
        family="hawk",
        logn=logn,
        q=1,
        lengths=(least_length, 2**15 - 1),
        inverse_bound=inverse_bound,
        variance=2**logn / 256,
        own=own,
        kgseed_size=kgseed_size,
    )


def bat(logn: int, q: int, tag: int, weight: int, most_length: int, residue_bound: int) -> Scheme:
    table = bat_table(logn)
    return Scheme(
        name=f"bat-{q}-{2**logn}",
        family="bat",
        logn=logn,
        q=q,
        lengths=(0, most_length),
        inverse_bound=Fraction(residue_bound, weight * (BAT_Q_PRIME * q) ** 2),
        variance=table_variance(table, 2**64),
        own={
            "tag": f"{tag:#04x}",
            "table_size": len(table),
            "table": f"BAT_TABLE_{2**logn}",
            "residue_bound": residue_bound,
            "reciprocal": round(Fraction(2**32, q)),
        },
        kgseed_size=32,
        weight=weight,
    )


SCHEMES = [
    *(falcon(logn, fg_bits=8) for logn in (2, 3, 4, 5)),
    *(falcon(logn, fg_bits=7) for logn in (6, 7)),
    *(falcon(logn, fg_bits=6) for logn in (8, 9)),
    falcon(logn=10, fg_bits=5),
    hawk(logn=8, kgseed_size=16, least_length=556, inverse_bound=Fraction(1, 250),
         public_size=450, q00=rice(low=5, limit=9), q01=rice(low=8, limit=11), q11_bits=13),
    hawk(logn=9, kgseed_size=24, least_length=2080, inverse_bound=Fraction(1, 1000),
         public_size=1024, q00=rice(low=5, limit=9), q01=rice(low=9, limit=12), q11_bits=15),
    hawk(logn=10, kgseed_size=40, least_length=7981, inverse_bound=Fraction(1, 3000),
         public_size=2440, q00=rice(low=6, limit=10), q01=rice(low=10, limit=14), q11_bits=17),
    bat(logn=8, q=128, tag=0x08, weight=1, most_length=181, residue_bound=756381852074),
    bat(logn=9, q=257, tag=0x19, weight=1, most_length=363, residue_bound=1524693345421),
    bat(logn=10, q=769, tag=0x2A, weight=5, most_length=2671, residue_bound=11296783533487),
]  # fmt: skip


def for_each_scheme(row: Callable[[Scheme], str]) -> str:
    """Some lines of C for each scheme, under the option that leaves its family out of a build."""
    return "".join(
        f"#if NTRUGEN_WITH_{family.upper()}\n{''.join(map(row, schemes))}#endif\n"
        for family, schemes in groupby(SCHEMES, lambda s: s.family)
    )
