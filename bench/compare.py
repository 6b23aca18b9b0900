#!/usr/bin/env python3
"""Times every scheme and back end beside the crate fn-dsa-kgen, taking turns on one core.

The crate makes falcon-512 and falcon-1024, so those two ratios are measured. The fastest known generator for
all these schemes is pornin/ntrugen, which has the same solver and is not packaged. The ratios to it are
estimates: its time is taken to be the crate's for Falcon-512 in this run, times the factor that it (1754115,
clang -O2, SHAKE256) once showed on a Zen 5 core. The targets are for the estimates.

Beside each time stands the floor: what the hashing alone takes. --quick leaves it out.
"""

import json
from collections import defaultdict
from pathlib import Path
from statistics import mean

import common

# The ratios, for the peer's AVX2 code and for its portable code.
FACTORS = {
    "falcon-256": {"avx2": 0.29, "portable": 0.29},
    "falcon-512": {"avx2": 0.95, "portable": 0.95},
    "falcon-1024": {"avx2": 4.75, "portable": 4.43},
    "hawk-256": {"avx2": 0.15, "portable": 0.19},
    "hawk-512": {"avx2": 0.59, "portable": 0.58},
    "hawk-1024": {"avx2": 4.14, "portable": 3.25},
    "bat-128-256": {"avx2": 0.28, "portable": 0.33},
    "bat-257-512": {"avx2": 0.94, "portable": 0.97},
    "bat-769-1024": {"avx2": 4.25, "portable": 3.39},
}
# For each back end: the peer's code that it is set against, and the speed-ups that we aim for.
AIMED_AT = ("falcon-512", "falcon-1024", "bat-257-512", "bat-769-1024")
TARGETS = {
    "avx512": ("avx2", (28, 55, 28, 55)),
    "avx2": ("avx2", (20, 40, 17, 36)),
    "portable": ("portable", (11, 17, 11, 16)),
}
PEER_DEGREES = {"falcon-512": 512, "falcon-1024": 1024}
KEYS_A_TURN = 200
PEER_KEYS_A_TURN = 20


def build_peer(kind: str) -> Path:
    directory = common.ROOT / f"build/peers/kgen-{kind}"
    features = ["--features", "no_avx2"] if kind == "portable" else []
    manifest = common.ROOT / "bench/peer/Cargo.toml"
    common.output(
        "cargo",
        "build",
        "--release",
        "--locked",
        "--manifest-path",
        manifest,
        "--target-dir",
        directory,
        *features,
    )
    return directory / "release/peer"


def floors(directory: Path) -> dict[tuple[str, str], float]:
    """The time that the hashing alone takes, by back end and scheme."""
    records = map(json.loads, common.output(directory.resolve() / "bench_floor").splitlines())
    return {(record["backend"], record["scheme"]): record["mean_us"] for record in records}


def measure(ntrugen: Path, peer: Path, backend: str, schemes: list[str], rounds: int) -> list[common.Record]:
    peer_times, times = defaultdict(list), defaultdict(list)
    for _ in range(rounds):
        for scheme in schemes:
            for degree in {512, PEER_DEGREES.get(scheme, 512)}:
                peer_times[degree].append(float(common.output(peer, str(degree), str(PEER_KEYS_A_TURN))))
            times[scheme].append(common.bench_us(ntrugen, scheme, KEYS_A_TURN, "--backend", backend))
    kind, targets = TARGETS[backend]

    def result(scheme: str) -> common.Record:
        ours = mean(times[scheme])
        crate = mean(peer_times[PEER_DEGREES[scheme]]) if scheme in PEER_DEGREES else None
        return {
            "backend": backend,
            "scheme": scheme,
            "keys": rounds * KEYS_A_TURN,
            "mean_us": round(ours, 2),
            "crate_us": crate and round(crate, 1),
            "measured": crate and round(crate / ours, 2),
            "estimated": round(mean(peer_times[512]) * FACTORS[scheme][kind] / ours, 2),
            "target": dict(zip(AIMED_AT, targets, strict=True)).get(scheme),
        }

    return [result(scheme) for scheme in schemes]


def print_result(row: common.Record) -> None:
    times = [f"{row[name]:.1f}" if row[name] else "" for name in ("mean_us", "floor_us", "crate_us")]
    ratios = [f"{row[name]:.1f}x" if row[name] else "" for name in ("measured", "estimated")]
    target = row["target"] and f"{row['target']}x{', missed' if row['estimated'] < row['target'] else ''}"
    common.print_row(row["backend"], row["scheme"], *times, *ratios, target or "")


def main() -> None:
    parser = common.arguments(__doc__)
    parser.add_argument("--scheme", action="append", choices=FACTORS, help="only these (default: all)")
    parser.add_argument("--backend", action="append", choices=TARGETS, help="only these (default: all here)")
    parser.add_argument("--json", type=Path, help="where the results go (default: BUILD/compare.json)")
    args = parser.parse_args()

    ntrugen = common.build(args.build, *([] if args.quick else ["bench_floor"]))
    backends = args.backend or [name for name in common.backends(ntrugen) if name in TARGETS]
    peers = {backend: build_peer(TARGETS[backend][0]) for backend in backends}
    common.pin()
    floor = {} if args.quick else floors(args.build)

    results = []
    common.print_heading(
        "Back end", "Scheme", "Mean, µs", "Hashing, µs", "The crate, µs", "Measured", "Estimated", "Target"
    )
    for backend in backends:
        for row in measure(
            ntrugen, peers[backend], backend, args.scheme or list(FACTORS), 2 if args.quick else 20
        ):
            results.append(row | {"floor_us": floor.get((backend, row["scheme"]))})
            print_result(results[-1])
    common.save(args.json or args.build / "compare.json", common.machine(args.build) | {"results": results})


if __name__ == "__main__":
    main()
