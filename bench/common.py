"""What the benchmark scripts share: building, pinning, and running ntrugen and hyperfine."""

import argparse
import json
import os
import platform
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
Record = dict[str, Any]
Command = Sequence[str | Path]


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--build", type=Path, default=ROOT / "build", help="the CMake build directory")
    parser.add_argument("--quick", action="store_true", help="few runs: a rough figure, soon")
    return parser


def output(*command: str | Path) -> str:
    try:
        result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    except FileNotFoundError:
        sys.exit(f"this needs {command[0]}, which is not installed")
    if result.returncode != 0:
        sys.exit(f"{shlex.join(map(str, command))} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


def build(directory: Path, *targets: str) -> Path:
    """Brings the command and the targets up to date, and returns the command."""
    output("cmake", "-S", ROOT, "-B", directory)
    output("cmake", "--build", directory, "--parallel", str(os.cpu_count()), "--target", "ntrugen", *targets)
    return directory.resolve() / "ntrugen"


def pin() -> None:
    """Keeps this process and its children on one core."""
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})


def main_schemes(ntrugen: Path) -> list[str]:
    return output(ntrugen, "list", "--names").split()


def backends(ntrugen: Path) -> list[str]:
    return list(json.loads(output(ntrugen, "list", "--json"))["backends"])


def bench_us(ntrugen: Path, scheme: str, count: int, *options: str) -> float:
    """The mean time of an encoded key pair, in the process."""
    result = output(
        ntrugen, "bench", "--json", "--quiet", "--scheme", scheme, "--count", str(count), *options
    )
    return float(json.loads(result)["mean_us"])


def hyperfine(commands: Sequence[Command], runs: int, *options: str | Path) -> list[Record]:
    """hyperfine's results, one for each command."""
    with tempfile.NamedTemporaryFile("r") as export:
        lines = [shlex.join(map(str, command)) for command in commands]
        output("hyperfine", "-N", "--runs", str(runs), "--export-json", export.name, *options, *lines)
        return list(json.loads(Path(export.name).read_text())["results"])


def machine(directory: Path) -> Record:
    """The CPU and the compiler of a build, which belong beside any figure."""
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    cpu = next((line.split(": ")[1] for line in lines if line.startswith("model name")), platform.machine())
    cache = (directory / "CMakeCache.txt").read_text().splitlines()
    compiler = next(line.split("=", 1)[1] for line in cache if line.startswith("CMAKE_C_COMPILER:"))
    return {"cpu": cpu, "compiler": output(compiler, "--version").splitlines()[0]}


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def print_heading(*cells: str) -> None:
    print_row(*cells)
    print("|---" * len(cells) + "|")


def save(path: Path, document: Record) -> None:
    path.write_text(json.dumps(document, indent=1) + "\n")
    print(f"Wrote {path}", file=sys.stderr)
