"""Fails if the library's objects in a build hold an instruction whose time can depend on its operands, or
call a helper of the compiler's that we have not read.

The signer is exempt. The build must also hold planted_instructions.c, in which the scan has to catch
what is unsafe on that target. Moves and bitwise operations on vector registers are no arithmetic, whatever
their names.
"""

import argparse
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class Target(NamedTuple):
    objdump: str
    forbidden: str  # mnemonics
    planted: set[str]  # what must be caught


ANYWHERE = {"division", "long_division", "product", "conversion"}
WIDE = {"wide_product", "signed_product"}
THUMB = r"[su]div\S*|v\S+"
TARGETS = {
    "x86-64": Target(
        "objdump",
        r"i?div[bwlq]?|v?cvt\w+|v?f\w+"
        r"|v?(add|sub|addsub|hadd|hsub|mul|div|sqrt|min|max|round|rndscale|r(cp|sqrt)\d*|u?comi|cmp\w*)[sp][sd]",
        ANYWHERE,
    ),
    "aarch64": Target("aarch64-linux-gnu-objdump", r"[su]div|[su]cvtf|f(?!mov)\w+", ANYWHERE),
    "cortex-m4": Target("arm-none-eabi-objdump", THUMB, ANYWHERE),
    "cortex-m3": Target("arm-none-eabi-objdump", THUMB + r"|[su]m(ull|lal)\S*", ANYWHERE | WIDE),
    "cortex-m0plus": Target("arm-none-eabi-objdump", THUMB, ANYWHERE | WIDE | {"count"}),
    "rv32im": Target("riscv64-unknown-elf-objdump", r"(div|rem)u?|mulh\w*|f\w+\.\S+", ANYWHERE | WIDE),
}
# Names with two underscores that the library may use. The 64-bit shifts branch on their count alone, which is
# public: a secret one goes through lib/base/fixed.h.
HARMLESS = (
    r"aeabi_(mem\w+|llsl|llsr|lasr)|(ashl|ashr|lshr)di3|bswap[sd]i2|gnu_thumb1_case_\w+"
    r"|mem\w+_chk|stack_chk_\w+|cpu_\w+|x86_get_cpuid_feature_leaf"
)


def objects_in(directory: Path) -> list[Path]:
    objects = sorted(path for path in directory.rglob("*") if path.suffix in (".o", ".obj"))
    if not objects:
        sys.exit(f"no objects in {directory}")
    return objects


def findings(target: Target, objects: list[Path]) -> Iterator[tuple[str, str]]:
    """The function and the instruction, for each forbidden one."""
    forbidden = re.compile(rf"\s+[0-9a-f]+:\s+(({target.forbidden})\s|R_\w+\s+__(?!({HARMLESS})\b))")
    listing = subprocess.check_output([target.objdump, "-dr", "--no-show-raw-insn", *objects], text=True)
    function = ""
    for line in listing.splitlines():
        if label := re.search(r"<(\w.*)>:$", line):
            function = label[1]
        elif forbidden.match(line):
            yield function, " ".join(line.split()[1:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("build", type=Path)
    args = parser.parse_args()
    target = TARGETS[args.target]

    planted = objects_in(args.build / "tests/cross/CMakeFiles/planted_instructions.dir")
    caught = {function.removeprefix("planted_") for function, _ in findings(target, planted)}
    if not caught >= target.planted:
        sys.exit(f"{args.target}: the scan caught {sorted(caught)}, and not {sorted(target.planted)}")

    base = args.build / "CMakeFiles/ntrugen_objects.dir"
    objects = [path for path in objects_in(base) if not path.is_relative_to(base / "lib/sign")]
    found = list(findings(target, objects))
    for function, instruction in found:
        print(f"{function}: {instruction}")
    print(f"{args.build.name}: {len(found)} forbidden instructions in {len(objects)} objects")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
