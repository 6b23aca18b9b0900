#!/usr/bin/env python3
"""Times the whole command with hyperfine, for every main scheme, generator and back end."""

import itertools
from pathlib import Path

import common

RNGS = ["shake256", "chacha8"]


def main() -> None:
    parser = common.arguments(__doc__)
    parser.add_argument("--scheme", action="append", help="only these (default: the main ones)")
    parser.add_argument("--rng", action="append", choices=RNGS, help="only these")
    parser.add_argument("--backend", action="append", help="only these (default: all that this CPU runs)")
    parser.add_argument("--count", default="1", help="keys that each process makes (default: 1)")
    parser.add_argument("--json", type=Path, help="default: BUILD/matrix.json")
    parser.add_argument("--markdown", type=Path, help="default: BUILD/matrix.md")
    args = parser.parse_args()

    ntrugen = common.build(args.build)
    common.pin()
    cases = itertools.product(
        args.scheme or common.main_schemes(ntrugen),
        args.rng or RNGS,
        args.backend or common.backends(ntrugen),
    )
    commands: list[common.Command] = []
    names = []
    for scheme, rng, backend in cases:
        options = ["--scheme", scheme, "--rng", rng, "--backend", backend, "--count", args.count]
        commands.append([ntrugen, "keygen", "--quiet", *options])
        names += ["--command-name", f"{scheme} {rng} {backend}"]

    markdown = args.markdown or args.build / "matrix.md"
    runs = 5 if args.quick else 300
    results = common.hyperfine(commands, runs, "--warmup", "3", "--export-markdown", markdown, *names)
    print(markdown.read_text(), end="")
    common.save(args.json or args.build / "matrix.json", common.machine(args.build) | {"results": results})


if __name__ == "__main__":
    main()
