"""Gives the loops of loops.c to llvm-mca, and weighs the gains by bench/neon's lines on standard input."""

import json
import re
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CPUS = ("cortex-a72", "apple-m1")
TURNS = 200
Split = tuple[int, int]  # VECTORS and SCALARS


@dataclass(frozen=True)
class Loop:
    function: str
    unit: str
    share: str  # its field in bench/neon's lines
    work: tuple[float, float]  # the units that one of VECTORS and one of SCALARS make in a turn
    vectors: tuple[int, ...]
    scalars: tuple[int, ...]


LOOPS = (
    Loop("butterflies", "NTT, 28 bits of a butterfly", "neon_ntt", (16, 4 * 60 / 28), (1, 2, 3), (1, 2, 3)),
    Loop("products", "Schoolbook, a 28-bit product", "neon_band", (4, 4), (2, 4, 6, 8), (1, 2, 3, 4, 6)),
)


def run(*command: str, text: str = "") -> str:
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True, cwd=ROOT).stdout


@cache
def assembly(split: Split) -> str:
    flags = ("-O3", "-fno-tree-vectorize", "-fno-strict-aliasing", "-I.", "-Iinclude", "-S", "-o", "-")
    sizes = (f"-DVECTORS={split[0]}", f"-DSCALARS={split[1]}")
    return run("aarch64-linux-gnu-gcc", *flags, *sizes, "bench/arm/loops.c")


def cycles(loop: Loop, cpu: str, split: Split) -> float:
    """For one unit of work."""
    function = assembly(split).split(f"\n{loop.function}:\n")[1].split(".cfi_endproc")[0]
    [(label, body)] = re.findall(r"^(\.L\d+):\n(.*?\s\1\n)", function, re.DOTALL | re.MULTILINE)
    options = ("-mtriple=aarch64", f"-mcpu={cpu}", f"-iterations={TURNS}")
    [total] = re.findall(r"Total Cycles: +(\d+)", run("llvm-mca-19", *options, text=f"{label}:\n{body}"))
    return int(total) / TURNS / (split[0] * loop.work[0] + split[1] * loop.work[1])


def compare(loop: Loop, cpu: str) -> float:
    """Prints the best of each form, and returns the part of NEON's cycles that mixing saves."""
    neon = min(cycles(loop, cpu, (vectors, 0)) for vectors in loop.vectors)
    scalar = min(cycles(loop, cpu, (0, scalars)) for scalars in loop.scalars)
    mixed, split = min((cycles(loop, cpu, split), split) for split in product(loop.vectors, loop.scalars))
    saving = 1 - mixed / neon
    cells = f"{neon:.2f} | {scalar:.2f} | {mixed:.2f} ({split[0]}:{split[1]}) | {saving:.0%}"
    print(f"| {loop.unit} | {cpu} | {cells} |", flush=True)
    return saving


def main() -> None:
    counts = [json.loads(line) for line in sys.stdin]
    print("| Cycles for | Model | NEON | Scalar | Mixed (vectors:scalars) | Saving |")
    print("|---" * 6 + "|")
    savings = {(loop, cpu): compare(loop, cpu) for loop in LOOPS for cpu in CPUS}
    print("\n| Saving on a key |", " | ".join(CPUS), "|")
    print("|---" * (1 + len(CPUS)) + "|")
    for count in counts:
        saved = [sum(max(savings[loop, cpu], 0) * count[loop.share] for loop in LOOPS) for cpu in CPUS]
        print(f"| {count['scheme']} |", " | ".join(f"{part / count['neon']:.1%}" for part in saved), "|")


if __name__ == "__main__":
    main()
