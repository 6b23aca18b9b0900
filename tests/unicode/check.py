"""usage: check.py PROGRAM NORMALIZATION_TEST [MODULE]

Compares the command's NFC with Unicode's own test file, and with Python's unicodedata or a MODULE like it.
Both may be of an older Unicode than the tables: for what they know, the answers never change.
"""

import bz2
import random
import subprocess
import sys
from collections.abc import Iterator
from importlib import import_module

Case = tuple[str, str]
data = import_module(sys.argv[3] if len(sys.argv) > 3 else "unicodedata")


def official() -> Iterator[Case]:
    with bz2.open(sys.argv[2], "rt", encoding="utf-8") as lines:
        for line in lines:
            if line[0] not in "#@":
                texts = ["".join(chr(int(c, 16)) for c in column.split()) for column in line.split(";")[:5]]
                yield from zip(texts, [texts[1]] * 3 + [texts[3]] * 2, strict=True)


def from_python() -> Iterator[Case]:
    known = [c for c in map(chr, range(1, 0x110000)) if data.category(c) not in ("Cn", "Cs") and c != "\n"]
    apart = [data.normalize("NFD", c) for c in known]
    changed = [(c, parts) for c, parts in zip(known, apart, strict=True) if c != parts]
    accents = [c for c in known if data.combining(c)]
    pools = [
        accents,
        [c for c, _ in changed if not "\uac00" <= c <= "\ud7a3"],
        [part for _, parts in changed for part in parts if not "\u1100" <= part <= "\u11ff"],
        [chr(c) for c in range(0x1100, 0x1200)] + ["\uac00", "\uac01", "\ud788"],
    ]
    chance = random.Random(15)
    mixed = ["".join(chance.choice(chance.choice(pools)) for _ in range(8)) for _ in range(30000)]
    split = [parts[:1] + chance.choice(accents) + parts[1:] for _, parts in changed]
    for text in known + [parts for _, parts in changed] + mixed + split:
        yield text, data.normalize("NFC", text)


def main() -> None:
    # Plane 5 is empty. Nothing moves or joins across one of its characters.
    unassigned = [("e\u0301\U00050000\u0323", "?\u00e9\U00050000\u0323"), ("\uffff", "?\uffff")]
    cases = [*official(), *from_python(), *unassigned]
    given = "".join(text + "\n" for text, _ in cases).encode()
    answers = subprocess.run([sys.argv[1]], input=given, capture_output=True, check=True).stdout.decode()
    for (text, wanted), answer in zip(cases, answers.split("\n")[:-1], strict=True):
        if answer != wanted:
            sys.exit(f"{text!a} gives {answer!a}, not {wanted!a}")
    print(f"{len(cases)} texts agree")


main()
