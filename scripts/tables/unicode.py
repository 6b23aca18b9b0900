#!/usr/bin/env python3
"""The tables of cmd/keys/nfc.c. It needs the PyPI package unicodedata2, at the version below.

A later version is safe: Unicode never changes how assigned characters normalize, and the command takes no new
passphrase with an unassigned one. Python's own unicodedata is not used, as it differs between machines.
"""

import sys
from importlib import import_module
from itertools import groupby

from emit import emit

VERSION = "18.0.0"
UNASSIGNED = 255  # no combining class has this number
CODE_POINTS = range(0x110000)
data = import_module("unicodedata2")


def combining_class(code: int) -> int:
    return UNASSIGNED if data.category(chr(code)) == "Cn" else int(data.combining(chr(code)))


def classes() -> list[str]:
    runs = groupby(CODE_POINTS, combining_class)
    return [f"{{{next(codes):#x}, {value}}}" for value, codes in runs]


def mappings() -> list[str]:
    rows = []
    for code in CODE_POINTS:
        parts = data.decomposition(chr(code)).split()
        # A tag marks a compatibility mapping. Hangul syllables are taken apart by arithmetic.
        if not parts or parts[0].startswith("<") or 0xAC00 <= code <= 0xD7A3:
            continue
        first, second = ([int(part, 16) for part in parts] + [0])[:2]
        composes = data.normalize("NFC", chr(code)) == chr(code)
        rows.append(f"{{{code:#x}, {first:#x}, {second:#x}, {int(composes)}}}")
    return rows


def main() -> None:
    if data.unidata_version != VERSION:
        sys.exit(f"this needs unicodedata2=={VERSION}")
    emit(
        "cmd/keys/nfc_tables.h",
        f"From the Unicode Character Database {VERSION}, (c) Unicode, Inc., under the Unicode License v3.",
        f"static const class_run class_runs[] = {{{', '.join(classes())}}};\n\n"
        f"static const mapping mappings[] = {{{', '.join(mappings())}}};\n",
    )


if __name__ == "__main__":
    main()
