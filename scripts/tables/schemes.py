#!/usr/bin/env python3
"""The table of schemes."""

from collections.abc import Mapping
from fractions import Fraction

import parameters
from emit import braces, emit
from parameters import Scheme


def named(value: object) -> str:
    if isinstance(value, Mapping):
        return braces(f".{name} = {named(field)}" for name, field in value.items())
    return str(value)


def real(x: Fraction) -> dict[str, int]:
    exponent = next(e for e in range(128) if x * 2**e >= 2**61)
    if x * 2**exponent >= 2**62 - 2**52:
        raise ValueError("the mantissa has no room for the tolerance of reading")
    return {"mantissa": int(x * 2**exponent), "exponent": exponent}


def row(s: Scheme) -> str:
    fields = {
        "name": f'"{s.name}"',
        "family": f"NTRUGEN_{s.family.upper()}",
        "logn": s.logn,
        "kgseed_size": s.kgseed_size,
        "weight": s.weight,
        "q": s.q,
        "least_length": s.lengths[0],
        "most_length": s.lengths[1],
        "inverse_bound": real(s.inverse_bound),
        "schedule": f"&{s.schedule}",
        s.family: s.own,
    }
    return named(fields) + ",\n"


def main() -> None:
    body = '#include "lib/base/config.h"\n#include "lib/ntrugen/schemes/scheme.h"\n\n'
    body += "#if NTRUGEN_WITH_FALCON\n"
    for logn in parameters.FALCON_TABLES:
        body += f"static const uint16_t FALCON_TABLE_{2**logn}[] = {braces(parameters.falcon_table(logn))};\n"
    body += "#endif\n\n#if NTRUGEN_WITH_BAT\n"
    for logn in parameters.BAT_TABLES:
        entries = braces(f"{t}U" for t in parameters.bat_table(logn))
        body += f"static const uint64_t BAT_TABLE_{2**logn}[] = {entries};\n"
    schedules = ", ".join(s.schedule for s in parameters.SCHEMES)
    body += f"#endif\n\nextern const struct ng_schedule {schedules};\n\n"
    body += f"const ntrugen_scheme NG_SCHEMES[] = {{\n{parameters.for_each_scheme(row)}}};\n\n"
    body += "const size_t NG_SCHEME_COUNT = NG_COUNT(NG_SCHEMES);\n"
    emit("lib/ntrugen/schemes/table.c", "Every scheme.", body)


if __name__ == "__main__":
    main()
