"""Compares the command's keys with the model's on fresh seeds, for scripts/against-model."""

import argparse
import json
import os
import secrets
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

GENERATORS = ("shake256", "chacha8")
SOURCES = ("reference", "fn-dsa-0.3", "fn-dsa-0.4", "pornin-shake256", "pornin-chacha8")


def key_from(*command: str | Path) -> dict[str, object]:
    key: dict[str, object] = json.loads(subprocess.check_output(command))
    return key


def compare(program: Path, model: Path, scheme: str, rng: str) -> None:
    """Draws a seed and an index. The command would take some other lengths for a compact key."""
    seed = secrets.token_hex(secrets.choice((32, 33, 47, 64)))
    index = secrets.randbits(secrets.choice((1, 8, 64)))
    options = ["--scheme", scheme, "--seed", seed, "--rng", rng, "--index", str(index)]
    expected = key_from(sys.executable, "-B", model / "keygen.py", *options)
    ours = [str(program), "keygen", "--quiet", "--format", "json", *options]
    made = key_from(*ours)
    if "compact" in expected:
        made["compact"] = key_from(*ours, "--compact")["private"]
    for part in ("private", "public", "fingerprint", "compact"):
        if made.get(part) != expected.get(part):
            sys.exit(f"'{part}' differs from the model's for {' '.join(options)}")


def compare_recovery(program: Path, model: Path, scheme: str, source: str) -> None:
    """Draws a seed of any size, and asks for one of its first three valid candidates."""
    seed = secrets.token_hex(1 + secrets.randbelow(secrets.choice((64, 1024))))
    options = ["--scheme", scheme, "--seed", seed, "--from", source]
    skip = str(secrets.randbelow(3))
    expected = key_from(sys.executable, "-B", model / "keygen.py", *options, "--index", skip)
    options += ["--expect", str(expected["fingerprint"])]
    made = key_from(program, "recover", "--quiet", "--format", "json", *options)
    if made["private"] != expected["private"]:
        sys.exit(f"the recovered key differs from the model's for {' '.join(options)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("model", type=Path)
    parser.add_argument("count", type=int)
    parser.add_argument("schemes", nargs="+")
    args = parser.parse_args()

    generators = [GENERATORS[i % len(GENERATORS)] for i in range(args.count)]
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        jobs = {
            scheme: [pool.submit(compare, args.program, args.model, scheme, rng) for rng in generators]
            for scheme in args.schemes
        }
        for scheme in sorted({"falcon-512", "falcon-1024"} & set(args.schemes)):
            jobs[f"{scheme}, recovered"] = [
                pool.submit(compare_recovery, args.program, args.model, scheme, SOURCES[i % len(SOURCES)])
                for i in range(max(args.count // 10, len(SOURCES)))
            ]
        for scheme, seeds in jobs.items():
            for job in seeds:
                job.result()
            print(f"{scheme}: {len(seeds)} keys are the model's", flush=True)
    finally:
        pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    main()
