#!/usr/bin/env python3
"""Measures the ways into ntrugen other than its own bench command, each beside its target."""

import os
import shlex
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

import common

SEED = ["--seed", bytes(range(32)).hex()]


class Result(NamedTuple):
    what: str
    value: float
    unit: str
    least: float | None = None
    most: float | None = None


@dataclass
class Bench:
    ntrugen: Path
    scratch: Path
    count: int  # keys in a batch
    rounds: int

    def keygen(self, *options: str | Path) -> common.Command:
        return [self.ntrugen, "keygen", "--quiet", *options]

    def seconds(
        self, commands: list[common.Command], runs: int, *options: str, turns: int = 1
    ) -> list[float]:
        """For each command, the median of its mean times. The commands take that many turns in a round."""
        times = defaultdict(list)
        for _ in range(self.rounds * turns):
            for number, result in enumerate(common.hyperfine(commands, runs, *options)):
                times[number].append(result["mean"])
        return [median(values) for values in times.values()]

    def beyond_empty(self, commands: list[common.Command], runs: int) -> list[float]:
        """In short turns, since a shared machine's speed drifts by more than these differences."""
        empty, *times = self.seconds(
            [[self.ntrugen.parent / "bench_empty"], *commands], 10, "--warmup", "2", turns=1 + runs // 10
        )
        return [1e3 * (time - empty) for time in times]

    def start(self) -> Iterator[Result]:
        limits = {"falcon-512": 0.4, "falcon-1024": 0.9}
        times = self.beyond_empty([self.keygen("--scheme", scheme) for scheme in limits], self.count // 50)
        for (scheme, limit), time in zip(limits.items(), times, strict=True):
            yield Result(f"keygen {scheme}, beyond an empty program", time, "ms", most=limit)

    def read(self) -> Iterator[Result]:
        keys = {}
        for scheme in common.main_schemes(self.ntrugen):
            for form in [[]] if scheme.startswith("falcon") else [[], ["--compact"]]:
                name = " ".join([scheme, *form])
                keys[name] = self.scratch / name
                common.output(*self.keygen("--scheme", scheme, "--out", keys[name], *form))
        for action in ("pubkey", "check", "convert"):
            times = self.beyond_empty(
                [[self.ntrugen, action, key] for key in keys.values()], self.count // 400
            )
            time, name = max(zip(times, keys, strict=True))
            yield Result(f"{action} of the slowest key ({name}), beyond an empty program", time, "ms", most=1)

    def formats(self) -> Iterator[Result]:
        """A batch in raw or der needs --out, so those two count under files."""
        ratios = defaultdict(list)
        for _ in range(2 * self.rounds - 1):
            for name in ("pem", "hex", "json"):
                inside = common.bench_us(self.ntrugen, "falcon-512", self.count) * self.count / 1e6
                command = self.keygen("--count", str(self.count), "--jobs", "1", "--format", name)
                ratios[name].append(common.hyperfine([command], 1)[0]["mean"] / inside)
        for name, values in ratios.items():
            yield Result(
                f"{self.count} keys as {name}, over the time in bench", median(values), "x", most=1.1
            )

    def jobs(self) -> Iterator[Result]:
        one, two = self.seconds(
            [self.keygen(*SEED, "--count", str(self.count), "-j", j) for j in "12"], 1, turns=3
        )
        yield Result("speed of two jobs over one", one / two, "x", least=1.8)

    def files(self) -> Iterator[Result]:
        count, directory = self.count // 4, self.scratch / "batch"
        prepare = shlex.join(["sh", "-c", 'rm -rf "$0" && mkdir "$0" && sync -f "$0"', str(directory)])
        for name in ("pem", "der", "raw"):
            command = self.keygen("--count", str(count), "--format", name, "--out", directory / "{index}")
            (time,) = self.seconds([command], 1, "--prepare", prepare)
            yield Result(f"a batch to {name} files", count / time, "pairs/s", least=2000)
        (time,) = self.seconds([self.keygen("--count", str(count))], 1)
        yield Result("the same batch to standard output", count / time, "pairs/s", least=2000)

    def pipe(self) -> Iterator[Result]:
        key, message = self.scratch / "signer", self.scratch / "message"
        common.output(*self.keygen("--out", key))
        message.write_bytes(os.urandom(self.count * 2**28 // 20000))
        readers = [
            shlex.join([str(self.ntrugen), "sign", "--key", str(key)]),
            "openssl dgst -shake256 -xoflen 32",
        ]
        ours, theirs = self.seconds([["sh", "-c", f'cat "$0" | {line}', message] for line in readers], 2)
        yield Result("signing from a pipe, over the time of openssl dgst", ours / theirs, "x", most=1)

    def musl(self) -> Iterator[Result]:
        common.output(common.ROOT / "scripts/cross", "musl")
        programs = [self.ntrugen, common.ROOT / "build/cross/musl/ntrugen"]
        for scheme in ("falcon-512", "falcon-1024"):
            for what, count, jobs, runs in (
                ("one key", 1, 1, 100),
                ("a batch on one thread", self.count // 8, 1, 1),
                ("a batch on two threads", self.count // 4, 2, 1),
            ):
                options = ["keygen", *SEED, "--scheme", scheme, "--count", str(count), "--jobs", str(jobs)]
                main, musl = self.seconds([[program, *options] for program in programs], runs, turns=2)
                yield Result(f"{scheme}, {what}: musl over this build", musl / main, "x", most=1.1)

    def generators(self) -> Iterator[Result]:
        for scheme in common.main_schemes(self.ntrugen):
            times = defaultdict(list)
            for rng in ["shake256", "chacha8"] * 4 * self.rounds:
                times[rng].append(common.bench_us(self.ntrugen, scheme, self.count // 40, "--rng", rng))
            ratio = mean(times["chacha8"]) / mean(times["shake256"])
            yield Result(f"{scheme}, time with chacha8 over shake256", ratio, "x", most=1)

    def shared(self) -> Iterator[Result]:
        arguments = ["falcon-512", common.backends(self.ntrugen)[0], str(self.count // 4)]
        programs = [self.ntrugen.parent / name for name in ("bench_keys", "bench_keys_shared")]
        static, shared = self.seconds([[program, *arguments] for program in programs], 2)
        yield Result("time with the shared library over the static one", shared / static, "x", most=1.02)


PARTS = ["start", "read", "formats", "jobs", "files", "pipe", "generators", "shared", "musl"]
ON_EVERY_CORE = {"jobs", "files", "pipe", "musl"}


def print_result(result: Result) -> None:
    if result.least is not None:
        target, met = f"at least {result.least}", result.value >= result.least
    else:
        target, met = f"at most {result.most}", result.value <= (result.most or 0)
    common.print_row(result.what, f"{result.value:.2f} {result.unit}", target + ("" if met else ", missed"))


def main() -> None:
    parser = common.arguments(__doc__)
    parser.add_argument("--only", action="append", choices=PARTS, help="only these parts")
    parser.add_argument("--json", type=Path, help="where the results go (default: BUILD/process.json)")
    args = parser.parse_args()
    ntrugen = common.build(args.build, "bench_empty", "bench_keys", "bench_keys_shared")
    cores = os.sched_getaffinity(0)

    results = []
    common.print_heading("What", "Measured", "Target")
    # Beside the build, so that files go to a disk rather than to memory.
    with tempfile.TemporaryDirectory(dir=ntrugen.parent) as scratch:
        bench = Bench(ntrugen, Path(scratch), *((800, 1) if args.quick else (20000, 3)))
        for part in args.only or PARTS:
            os.sched_setaffinity(0, cores if part in ON_EVERY_CORE else {max(cores)})
            for result in getattr(bench, part)():
                print_result(result)
                results.append(result._asdict())
    common.save(args.json or args.build / "process.json", common.machine(args.build) | {"results": results})


if __name__ == "__main__":
    main()
