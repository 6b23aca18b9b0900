"""Runs many_keys in batches, compares the back ends and tabulates the margins, for scripts/seed-promise."""

import argparse
import hashlib
import json
import math
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypedDict

BATCH = 2000
BACKENDS = ("avx512", "avx2", "neon", "portable")  # The fastest comes first.
SKIPPED = 77
SIZES = ("level", "product", "operand", "cofactor", "jump", "steps", "numerator", "w", "residue")
MARGINS = (*SIZES, "fraction", "filter", "bound", "rounding")
# Of the 2^-30 that is promised, this much is for the approximations. The rest is for the sizes.
MOST_UNDECIDED = 2**-31
# Errors are too rare to count. They would not be if the tolerances were this many bits wider.
WIDER_BITS = 18


class Batch(TypedDict):
    digest: str
    least: dict[str, float]
    undecided: dict[str, float]


def many_keys(program: Path, *arguments: object) -> Batch | None:
    """None if this CPU lacks the back end."""
    done = subprocess.run([program, *map(str, arguments)], stdout=subprocess.PIPE)
    if done.returncode == SKIPPED:
        return None
    if done.returncode != 0:
        sys.exit(f"failed: {' '.join(map(str, done.args))}")
    batch: Batch = json.loads(done.stdout)
    return batch


class Runner:
    def __init__(self, plain: Path, measuring: Path, store: Path) -> None:
        self.backends = [name for name in BACKENDS if many_keys(plain, "falcon-4", name, 0, 1)]
        # Results count only for the programs that made them. Copies are run, in case of a build meanwhile.
        identity = plain.read_bytes() + measuring.read_bytes() + " ".join(self.backends).encode()
        self.store = store / hashlib.sha256(identity).hexdigest()[:16]
        self.store.mkdir(parents=True, exist_ok=True)
        self.plain = Path(shutil.copy(plain, self.store / "plain"))
        self.measuring = Path(shutil.copy(measuring, self.store / "measuring"))

    def batch(self, scheme: str, first: int, count: int) -> Batch:
        path = self.store / f"{scheme}_{first}_{count}.json"
        if not path.exists():
            partial = path.with_suffix(".partial")
            partial.write_text(json.dumps(self.compare(scheme, first, count)))
            partial.replace(path)
        batch: Batch = json.loads(path.read_text())
        return batch

    def compare(self, scheme: str, first: int, count: int) -> Batch:
        """The fastest back end measures its margins, and reads its keys back."""
        fastest, *others = self.backends
        measured = many_keys(self.measuring, scheme, fastest, first, count, "read")
        if not measured or not measured["least"]:
            sys.exit(f"{self.measuring} measures nothing")
        for backend in others:
            made = many_keys(self.plain, scheme, backend, first, count)
            if not made or made["digest"] != measured["digest"]:
                sys.exit(f"{scheme}: {backend} and {fastest} differ in the {count} keys from index {first}")
        return measured


def print_row(*cells: str) -> None:
    print("|", " | ".join([f"{cells[0]:12}", *(f"{cell:>9}" for cell in cells[1:])]), "|", flush=True)


def report(scheme: str, batches: list[Batch], count: int) -> float:
    """Prints the scheme's row, and returns the estimated rate of undecided keys."""
    least = [min((b["least"][name] for b in batches if name in b["least"]), default=None) for name in MARGINS]
    rate = sum(sum(b["undecided"].values()) for b in batches) / count
    digest = hashlib.sha256("".join(b["digest"] for b in batches).encode()).hexdigest()[:8]
    cells = ["-" if margin is None else f"{margin:.2f}" for margin in least]
    print_row(scheme, *cells, f"2^{math.log2(rate):.1f}", digest)
    return rate


def check_near_misses(batches: list[Batch]) -> bool:
    """Whether the estimate of the rate also foretells how many batches came near to an error."""
    seen = sum(min(b["least"]["bound"], b["least"]["rounding"]) < WIDER_BITS for b in batches)
    expected = sum(-math.expm1(-sum(b["undecided"].values()) * 2**WIDER_BITS) for b in batches)
    print(f"Batches that tolerances 2^{WIDER_BITS} times wider would fail: {seen}, against {expected:.1f}.")
    return seen <= expected + 6 * math.sqrt(expected) + 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("plain", "measuring", "store"):
        parser.add_argument(name, type=Path)
    parser.add_argument("count", type=int)
    parser.add_argument("schemes", nargs="+")
    args = parser.parse_args()
    runner = Runner(args.plain, args.measuring, args.store)
    spans = [(first, min(BATCH, args.count - first)) for first in range(0, args.count, BATCH)]

    print_row("scheme", *MARGINS, "rate", "digest")
    print_row("---", *["---:"] * (len(MARGINS) + 2))
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        jobs = {s: [pool.submit(runner.batch, s, *span) for span in spans] for s in args.schemes}
        rates = {s: report(s, [job.result() for job in jobs[s]], args.count) for s in jobs}
    finally:
        pool.shutdown(cancel_futures=True)
    print(f"{args.count} keys of each scheme: no error, and the same on {', '.join(runner.backends)}.")
    if not check_near_misses([job.result() for scheme in jobs for job in jobs[scheme]]):
        sys.exit("the estimated rates are too low")
    if often := [scheme for scheme, rate in rates.items() if rate > MOST_UNDECIDED]:
        sys.exit(f"undecided more often than the promise allows: {', '.join(often)}")


if __name__ == "__main__":
    main()
