"""Runs the Cortex-M4 image under qemu, and prints what making and encoding a key pair costs."""

import argparse
import json
import statistics
import struct
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

IMAGE = Path(__file__).resolve().parents[2] / "build/cortex-m4/keygen.elf"
RNGS = ["shake256", "chacha8"]
QEMU = [
    *["qemu-system-arm", "-M", "mps2-an386", "-icount", "shift=0", "-kernel", str(IMAGE)],
    *["-display", "none", "-monitor", "none", "-serial", "none", "-nic", "none"],
    *["-chardev", "stdio,id=out", "-semihosting-config", "enable=on,target=native,chardev=out"],
]


def emulate(scheme: str, rng: str, seed: bytes, index: int, count: int) -> dict[str, list[bytes]]:
    """The values that main.c printed, by name."""
    request = struct.pack("<QIII64s19sx", index, count, RNGS.index(rng), len(seed), seed, scheme.encode())
    with tempfile.TemporaryDirectory() as directory:
        Path(directory, "request").write_bytes(request)
        result = subprocess.run(
            QEMU, cwd=directory, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60 + count
        )
    if result.returncode != 0:
        sys.exit(f"{scheme}: {(result.stdout or result.stderr).splitlines()[-1]}")
    values = defaultdict(list)
    for name, digits in map(str.split, result.stdout.splitlines()):
        values[name].append(bytes.fromhex(digits))
    return values


def code_bytes() -> int:
    """Code and constants of all three families, with what they take from libc."""
    sections = subprocess.check_output(["arm-none-eabi-size", "-A", IMAGE], text=True)
    return next(int(line.split()[1]) for line in sections.splitlines() if line.startswith(".library"))


def costs(values: dict[str, list[bytes]]) -> dict[str, int]:
    def numbers(name: str) -> list[int]:
        return [int.from_bytes(value, "little") for value in values[name]]

    per_tick = round(numbers("calibration_instructions")[0] / numbers("calibration_ticks")[0])
    return {
        "keys": len(values["ticks"]),
        "instructions": round(per_tick * statistics.mean(numbers("ticks"))),
        "ram_bytes": max(numbers("ram_bytes")),
        "work_size": numbers("work_size")[0],
        "stack_bytes": max(numbers("stack_bytes")),
        "code_bytes": code_bytes(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/cortex-m4", description=__doc__)
    parser.add_argument("scheme")
    parser.add_argument("--rng", choices=RNGS, default="chacha8")
    parser.add_argument("--count", type=int, default=100, help="keys to average over (default: 100)")
    args = parser.parse_args()
    if not 1 <= args.count <= 100000:
        parser.error("--count is from 1 to 100000")
    values = emulate(args.scheme, args.rng, bytes(range(32)), 0, args.count)
    print(json.dumps({"scheme": args.scheme, "rng": args.rng, **costs(values)}))


if __name__ == "__main__":
    main()
