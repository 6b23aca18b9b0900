"""Fails if the library's objects in a build hold a division or floating-point instruction.

The signer is exempt. The build must also hold planted_instructions.c, in which every function has to be
caught. Moves and bitwise operations on vector registers are no arithmetic, whatever their names.
"""

import argparse
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

# For each target: its objdump, and the mnemonics that are forbidden.
TARGETS = {
    "x86-64": (
        "objdump",
        r"i?div[bwlq]?|v?cvt\w+|v?f\w+"
        r"|v?(add|sub|addsub|hadd|hsub|mul|div|sqrt|min|max|round|rndscale|r(cp|sqrt)\d*|u?comi|cmp\w*)[sp][sd]",
    ),
    "aarch64": ("aarch64-linux-gnu-objdump", r"[su]div|[su]cvtf|f(?!mov)\w+"),
    "cortex-m4": ("arm-none-eabi-objdump", r"[su]div\S*|v\S+"),
}
HELPER = r"__aeabi_(c?[df]|u?[il]2|u?[il]div)\w*|__u?(div|mod)\w+|__\w+[sdt]f\d"


def findings(target: str, objects: list[Path]) -> Iterator[tuple[str, str]]:
    """The function and the instruction, for each forbidden one."""
    objdump, mnemonics = TARGETS[target]
    forbidden = re.compile(rf"\s+[0-9a-f]+:\s+(({mnemonics})\s|R_\w+\s+({HELPER})\b)")
    for path in objects:
        listing = subprocess.check_output([objdump, "-dr", "--no-show-raw-insn", path], text=True)
        function = ""
        for line in listing.splitlines():
            if line.endswith(">:"):
                function = f"{path.name}: {line.split()[1]}"
            elif forbidden.match(line):
                yield function, " ".join(line.split()[1:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("build", type=Path)
    args = parser.parse_args()

    planted = dict(findings(args.target, list(args.build.glob("tests/leaks/**/planted_instructions*.o"))))
    if len(planted) != 4:
        sys.exit(f"{args.target}: of four planted functions, the scan caught only {list(planted)}")

    base = args.build if args.target == "cortex-m4" else args.build / "CMakeFiles/ntrugen_objects.dir"
    objects = [
        path
        for part in ("lib", "formats")
        for path in sorted((base / part).rglob("*.o"))
        if not path.is_relative_to(base / "lib/sign")
    ]
    if not objects:
        sys.exit(f"no objects in {base}")
    found = list(findings(args.target, objects))
    for function, instruction in found:
        print(function, instruction)
    print(f"{args.build.name}: {len(found)} forbidden instructions in {len(objects)} objects")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
