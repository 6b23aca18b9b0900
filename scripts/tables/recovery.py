#!/usr/bin/env python3
"""The tables of other libraries' samplers, from the model that defines them."""

import runpy
import sys

from emit import ROOT, braces, emit

MODEL = ROOT / "tests" / "model"


def main() -> None:
    sys.path.insert(0, str(MODEL))
    foreign = runpy.run_path(str(MODEL / "foreign.py"))
    body = "#ifndef NG_RECOVERY_TABLES_H\n#define NG_RECOVERY_TABLES_H\n\n#include <stdint.h>\n\n"
    body += "/* Times 2^63: the chance of 0, and that another term exceeds k in magnitude, from k = 1. */\n"
    body += f"#define NG_REFERENCE_ZERO UINT64_C({foreign['ZERO']})\n"
    body += f"static const uint64_t NG_REFERENCE_TAILS[] = {braces(foreign['TAILS'])};\n\n"
    body += "/* Times 2^15: the chance that a coefficient exceeds k in magnitude, from k = 0. */\n"
    for n, tails in foreign["FOLDED"].items():
        body += f"static const uint16_t NG_FN_DSA_TAILS_{n}[] = {braces(tails)};\n"
    emit("lib/ntrugen/recovery/tables.h", "The tables of other libraries' samplers.", body + "\n#endif\n")


if __name__ == "__main__":
    main()
