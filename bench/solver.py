"""Times the solver in units of one falcon-1024 key on the same core, beside a solver on python-flint."""

import json
import sys
import time
from typing import Any

import common
import flint  # type: ignore

# For each q, the degrees; and the targets, in keys.
CASES = {12289: [512, 1024, 2048], 2**27 - 2047: [512, 1024, 2048, 4096], 2**38 - 45: [512, 1024, 2048, 4096]}
TARGETS = {(12289, 1024): 1.5, (2**27 - 2047, 1024): 8, (2**38 - 45, 2048): 60}

Poly = list[Any]  # of flint.fmpz


def product(a: Poly, b: Poly) -> Poly:
    n = len(a)
    whole = (flint.fmpz_poly(a) * flint.fmpz_poly(b)).coeffs()
    whole += [flint.fmpz(0)] * (2 * n - len(whole))
    return [x - y for x, y in zip(whole[:n], whole[n:], strict=True)]


def conjugate(a: Poly) -> Poly:
    return [-x if i % 2 else x for i, x in enumerate(a)]


def babai(F: Poly, G: Poly, f: Poly, g: Poly) -> Poly:
    """round((F f* + G g*)/(f f* + g g*)), by one FFT with enough bits for all of it."""
    n = len(f)
    large, small = (max(x.bit_length() for x in p) for p in (F + G, f + g))
    flint.ctx.prec = max(large - small, 0) + 100 + small // 8
    twist = [(flint.acb(k) / n).exp_pi_i() for k in range(n)]
    values = (flint.acb.dft([x * w for x, w in zip(p, twist, strict=True)]) for p in (F, G, f, g))
    quotients = [
        (A * a.conjugate() + B * b.conjugate()) / (a * a.conjugate() + b * b.conjugate())
        for A, B, a, b in zip(*values, strict=True)
    ]
    k = zip(flint.acb.dft(quotients, inverse=True), twist, strict=True)
    return [((x * w.conjugate()).real + 0.5).mid().floor().unique_fmpz() for x, w in k]


def flint_solve(f: Poly, g: Poly, q: int) -> tuple[Poly, Poly]:
    """The field-norm recursion of Pornin and Prest, with a Babai step at each depth."""
    if len(f) == 1:
        v = -int(pow(g[0] % f[0], -1, f[0]))
        F, G = [flint.fmpz(q * v)], [q * (1 + v * g[0]) // f[0]]
    else:
        below = flint_solve(product(f, conjugate(f))[::2], product(g, conjugate(g))[::2], q)
        F, G = (
            product([c for x in p for c in (x, 0)], conjugate(a)) for p, a in zip(below, (g, f), strict=True)
        )
    k = babai(F, G, f, g)
    F, G = ([x - y for x, y in zip(p, product(k, a), strict=True)] for p, a in ((F, f), (G, g)))
    return F, G


def flint_us(columns: list[list[int]], q: int) -> float:
    f, g, F, G = ([flint.fmpz(x) for x in row] for row in zip(*columns, strict=True))
    start = time.perf_counter()
    solution = flint_solve(f, g, q)
    seconds = time.perf_counter() - start
    if solution != (F, G):
        sys.exit("the two solvers disagree")
    return 1e6 * seconds


def main() -> None:
    parser = common.arguments(__doc__)
    parser.add_argument("--backend", help="default: the fastest")
    args = parser.parse_args()
    backend = args.backend or common.backends(common.build(args.build))[0]
    common.build(args.build, "bench_solves")
    common.pin()
    print(*common.machine(args.build).values(), backend, sep=", ")
    common.print_heading(
        "q", "Degree", "ms", "Keys", "Target", "KiB", "Growth: time, memory", "python-flint, ms"
    )
    for q, degrees in CASES.items():
        last = None
        for n in degrees:
            rounds = str(2 if args.quick else 2**15 // n)
            run = json.loads(
                common.output(args.build / "bench_solves", str(n), str(q), backend, rounds)
            )
            keys = run["solve_us"] / run["key_us"]
            growth = f"{keys / last[0]:.1f}, {run['bytes'] / last[1]:.1f}" if last else ""
            peer = min(flint_us(run["columns"], q) for _ in range(1 if args.quick else 3))
            common.print_row(
                *(
                    str(q),
                    str(n),
                    f"{run['solve_us'] / 1000:.2f}",
                    f"{keys:.1f}",
                    str(TARGETS.get((q, n), "")),
                ),
                *(str(run["bytes"] // 1024), growth, f"{peer / 1000:.0f}"),
            )
            last = keys, run["bytes"]


if __name__ == "__main__":
    main()
