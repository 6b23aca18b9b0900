"""Shows under an emulator that different secrets give the same sequence of instruction and memory addresses.

The number of rejected candidates is public, so the keys are those whose first candidate is accepted. Their
whole traces must be equal, from the seed to the encoded key. A planted branch and a planted index must each
make them differ.
"""

import argparse
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from itertools import count, islice
from pathlib import Path

from bare import RNGS, Answer, Leak, Request, ask

# As tests/cross/bare/keys.c numbers them.
PARTS = ["sample", "filter", "descend", "invert", "ascend", "reduce", "public", "derive", "encode"]
# Hawk's public key has a code of variable length.
PUBLIC_FUNCTIONS = ["ng_hawk_write_public"]
SEED = bytes(range(32))
MOST_KEYS = 16

Trace = list[tuple[str, int, int, str]]  # of each part: its name, its blocks, its accesses and their hash


@cache
def address_of(image: str, function: str) -> str:
    table = map(
        str.split, subprocess.check_output(["readelf", "--wide", "--symbols", image], text=True).splitlines()
    )
    address = next(int(row[1], 16) for row in table if row[-1:] == [function])
    return hex(address & ~1)  # without the bit that marks Thumb code


def first_try_keys(args: argparse.Namespace, scheme: str, rng: str) -> Iterator[tuple[Request, Answer]]:
    """Found under qemu, which is far faster."""
    for start in count(0, 8):
        requests = [Request(scheme, rng, SEED, start + i) for i in range(8)]
        answers, _ = ask([args.qemu, args.image], requests)
        yield from (key for key in zip(requests, answers, strict=True) if key[1].candidates == 1)


def trace(args: argparse.Namespace, request: Request, expected: Answer) -> Trace:
    functions = [address_of(args.image, name) for name in ["trace_mark", *PUBLIC_FUNCTIONS]]
    answers, report = ask([args.tracer, args.cpu, args.image, *functions], [request])
    if answers != [expected]:
        sys.exit(f"{args.cpu}: the two emulators disagree on {request}")
    rows = map(str.split, report.splitlines()[1:])  # The first is about the start of the program.
    parts = [
        (PARTS[int(part)], int(blocks), int(accesses), digest) for part, blocks, accesses, digest in rows
    ]
    if {name for name, blocks, accesses, _ in parts if blocks and accesses} != set(PARTS):
        sys.exit(f"{args.cpu}: a part of the work was not traced: {parts}")
    return parts


def differing_parts(traces: list[Trace], scheme: str) -> list[str]:
    differing = [parts[0][0] for parts in zip(*traces, strict=True) if len(set(parts)) > 1]
    return [name for name in differing if name != "sample" or not scheme.startswith("falcon")]


def two_sample_alike(traces: list[Trace]) -> bool:
    """Falcon draws its last coefficients again a public number of times, so only keys that agree in that can
    agree in the trace of their sampling. Two of any MOST_KEYS nearly always do."""
    return len({part for parts in traces for part in parts if part[0] == "sample"}) < len(traces)


def check_scheme(args: argparse.Namespace, scheme: str, rng: str, plant: bool) -> int:
    """Returns the blocks in one trace."""
    keys = []
    traces = []
    for key in islice(first_try_keys(args, scheme, rng), args.keys + MOST_KEYS):
        keys.append(key)
        traces.append(trace(args, *key))
        if differing := differing_parts(traces, scheme):
            sys.exit(f"{args.image}, {scheme}: the trace depends on the secret in {', '.join(differing)}")
        if len(traces) >= args.keys and two_sample_alike(traces):
            break
    else:
        sys.exit(f"{args.image}, {scheme}: the trace depends on the secret in sample")
    for leak in (Leak.BRANCH, Leak.INDEX) if plant else ():
        planted = [trace(args, request._replace(leak=leak), answer) for request, answer in keys[:2]]
        if differing_parts(planted, scheme) != ["descend"]:
            sys.exit(f"{args.image}: the planted leak by {leak.name.lower()} was not caught")
    return sum(part[1] for part in traces[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("tracer", "cpu", "qemu", "image"):
        parser.add_argument(name)
    parser.add_argument("keys", type=int, help="how many secrets to compare")
    parser.add_argument("schemes", nargs="+", help="they take the two generators in turn")
    args = parser.parse_args()

    blocks = sum(check_scheme(args, scheme, RNGS[i % 2], i == 0) for i, scheme in enumerate(args.schemes))
    print(
        f"{Path(args.image).parent.name}: equal traces of {blocks} blocks, and the planted leaks were caught"
    )


if __name__ == "__main__":
    main()
