"""tables.py TABLE: writes it in docs/embedding.md, from bench/embedding's figures on standard input."""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

PAGE = Path(__file__).resolve().parents[2] / "docs/embedding.md"
# Millions of instructions that pornin/ntrugen (1754115) takes on the same board, with the same compiler.
PEER = {
    "falcon-256": 16.9,
    "falcon-512": 51.2,
    "falcon-1024": 217,
    "hawk-256": 12.1,
    "hawk-512": 31.9,
    "hawk-1024": 161,
    "bat-128-256": 16.3,
    "bat-257-512": 48.7,
    "bat-769-1024": 149,
}
STACK_COLUMNS = ["x86-64", "x86-64, `-O0`", "Cortex-M4", "RV32IM", "RV32IM, `-O0`"]


def table(head: list[str], rows: list[list[object]]) -> str:
    def line(row: Sequence[object]) -> str:
        return "| " + " | ".join(map(str, row)) + " |\n"

    return line(head) + "|---" + "|--:" * (len(head) - 1) + "|\n" + "".join(map(line, rows))


def stack(lines: list[str]) -> str:
    """A line has its column, and then what tests/leaks/leftovers.c printed. Like calls share a row."""
    most: dict[str, list[int]] = defaultdict(lambda: [0] * len(STACK_COLUMNS))
    for column, call, *_, size in map(str.split, lines):
        most[call][int(column)] = max(most[call][int(column)], int(size))
    calls = defaultdict(list)
    for call, sizes in most.items():
        kib = tuple(f"{-(-size // 512) / 2:g}" if size else "" for size in sizes)
        calls[kib].append(f"`{call.removeprefix('ntrugen_')}`")
    return table(["`ntrugen_`", *STACK_COLUMNS], [[", ".join(names), *kib] for kib, names in calls.items()])


def cortex_m4(lines: list[str]) -> str:
    runs = [json.loads(line) for line in lines]
    rows: list[list[object]] = []
    for run in runs:
        millions, peer = run["instructions"] / 1e6, PEER[run["scheme"]]
        rows.append([run["scheme"], f"{millions:.2f}", peer, f"{peer / millions:.1f}x", run["ram_bytes"]])
    stack_bytes = max(run["stack_bytes"] for run in runs)
    return table(["Scheme", "Million instructions", "The peer's", "Ratio", "RAM, bytes"], rows) + (
        f"\nThe means are over {runs[0]['keys']} keys. The stack is {stack_bytes} bytes,"
        f" and the three families together take {runs[0]['code_bytes']:,} bytes of code.\n"
    )


def neon(lines: list[str]) -> str:
    rows = [
        [run["scheme"], f"{run['portable'] / 1e6:.2f}", f"{run['neon'] / 1e6:.2f}", f"{run['ratio']:.2f}"]
        for run in map(json.loads, lines)
    ]
    return table(["Scheme", "`portable`", "`neon`", "Ratio"], rows)


def main() -> None:
    name = sys.argv[1]
    text = {"stack": stack, "cortex-m4": cortex_m4, "neon": neon}[name](sys.stdin.readlines())
    place = re.compile(rf"(?<=<!-- bench/embedding: {name} -->\n).*?(?=<!-- end -->)", re.DOTALL)
    page, count = place.subn(f"\n{text}\n", PAGE.read_text(), count=1)
    if count != 1:
        sys.exit(f"{PAGE} has no place for the table {name}")
    PAGE.write_text(page)


if __name__ == "__main__":
    main()
