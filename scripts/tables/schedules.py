#!/usr/bin/env python3
"""The solver's schedules."""

from collections.abc import Sequence
from math import ceil, log2, prod, sqrt

import parameters
from emit import braces, emit
from parameters import Scheme
from primes import RNS_PRIMES, largest_primes
from sizes import Gaussian, WorstCase

DIGIT_BITS = 28
MOST_TERMS = 511  # the products of digits that fit a sum, as in lib/kernels/backend.h
PRIMES = largest_primes(RNS_PRIMES)

# Divsteps take 2.02 steps a bit on random operands, with a deviation of 0.13 sqrt(bits) bits in what is
# left at any step; tests/long/margins.c measures what that leaves. No operands are known to need 2.4.
STEPS_PER_BIT, DRIFT, WORST_STEPS_PER_BIT = 2.021, 0.13, 2.4

# For each logn, the depths that NTT hops lead to. Schoolbook products take over from the last.
FAST_HOPS = {1: [1], 2: [2], 3: [3], 4: [3], 5: [3], 6: [3], 7: [4], 8: [4], 9: [3, 5], 10: [3, 5]}
SMALL_HOPS = FAST_HOPS | {8: [3, 5], 10: [3, 6]}
# A small build has room for every stop, except that these recompute the first.
TOO_BIG_TO_KEEP = {"falcon-256", "falcon-512", "falcon-1024", "hawk-1024"}

Model = Gaussian | WorstCase


def rows_for(bits: float) -> int:
    return max(1, ceil(bits / DIGIT_BITS))


def primes_for(bits: float) -> int:
    return next(k for k in range(1, RNS_PRIMES + 1) if log2(prod(PRIMES[:k])) >= bits)


def depth_sizes(models: Sequence[Model], depth: int, hopped_to: bool, hopped_from: bool) -> list[int]:
    """A sign takes one bit, and digits that are not quite balanced a little more."""
    logm = models[0].logn - depth
    bits = min(model.coefficient(depth, 2**depth) for model in models) + 1.1
    product_bits = min(model.coefficient(depth, 2 ** (depth + 1)) for model in models) + 1.1
    # An error in t reaches F times all the values over one root but one. Each of up to 16 roundings may
    # cost 2^-6; one that sums a term for each prime errs by up to 16 places.
    places = min(model.value(depth, 2 ** (depth + 1) - 1) for model in models) + logm + 5
    rows = rows_for(places + (5 if hopped_from else 1)) if depth else 1
    primes = [primes_for(bits), primes_for(places)] if hopped_to else [0, 0]
    return [rows_for(bits), 0 if hopped_from or logm == 0 else rows_for(product_bits), rows, *primes]


def divstep_sizes(models: Sequence[Model], q: int, fraction_bits: int) -> list[int]:
    logn = models[0].logn
    most = ceil(min(model.value(logn, 2**logn) for model in models)) + 1
    gaussian = models[0]
    if isinstance(gaussian, WorstCase) or logn < 7:
        # The cofactor is at most 2^steps, so the fraction errs by q/(R_f 2^extra); F gains R_g |f| on that.
        steps = ceil(WORST_STEPS_PER_BIT * most) + 30
        return [most, 0, max(2 * most + ceil(log2(q)) + 20, fraction_bits) - most, steps, 0, 0]
    # The cofactor exceeds 2^(steps + 40)/R_f, and 1/|g| exceeds 2^20 at some root, once in about 2^40 pairs.
    slack = ceil(7.5 * DRIFT * sqrt(most)) + 24
    steps = ceil((most + slack) * STEPS_PER_BIT)
    extra = max(ceil(gaussian.resultant_ratio() + log2(q)) + 40 + 20 + 6, fraction_bits - steps)
    return [most, int(gaussian.least_resultant()) - 40, extra, steps, int(2**16 / STEPS_PER_BIT), slack]


def named(names: Sequence[str], values: Sequence[object]) -> str:
    """An initialiser with the fields that are not zero."""
    return braces(f".{name} = {value}" for name, value in zip(names, values, strict=True) if value != 0)


def mask(depths: Sequence[int]) -> str:
    return hex(sum(1 << d for d in set(depths)))


def schedule(models: Sequence[Model], q: int, hops: list[int], keep_all: bool) -> str:
    logn = models[0].logn
    stops = [0, *hops, *range(hops[-1] + 1, logn + 1)]
    depths = [
        depth_sizes(models, d, d in hops, d in [0, *hops[:-1]]) if d in stops else [0] * 5
        for d in range(logn + 1)
    ]
    for d in range(hops[-1], logn):
        if 2 ** (logn - d) * max(depths[d][0], depths[d][1] / 2) > MOST_TERMS:
            raise ValueError("a schoolbook sum could overflow")
    kept = stops if keep_all else [d for d in stops if d != hops[0]]
    divsteps = divstep_sizes(models, q, depths[logn][2] * DIGIT_BITS)
    wide = str(logn < 8).lower()
    sizes = named(["most_bits", "least_bits", "extra_bits", "steps", "slope", "slack"], divsteps)
    fields = ["rows", "product_rows", "fraction_rows", "down_primes", "up_primes"]
    rows = "(const ng_depth_sizes[])" + braces(f"[{d}] = {named(fields, depths[d])}" for d in stops)
    return named(
        ["stops", "kept", "wide", "divsteps", "depths"], [mask(stops), mask(kept), wide, sizes, rows]
    )


def scheme_schedules(small: bool) -> str:
    def row(s: Scheme) -> str:
        hops = (SMALL_HOPS if small else FAST_HOPS)[s.logn]
        models: list[Model] = [Gaussian(s.logn, s.variance), WorstCase(s.logn, s.lengths[1])]
        sizes = schedule(models, s.q, hops, keep_all=not small or s.name not in TOO_BIG_TO_KEEP)
        return f"const ng_schedule {s.schedule} = {sizes};\n"

    return parameters.for_each_scheme(row)


def main() -> None:
    includes = '#include "lib/base/config.h"\n#include "lib/ntrugen/solver/schedule.h"\n\n'
    rows = f"#if NTRUGEN_SMALL\n{scheme_schedules(True)}#else\n{scheme_schedules(False)}#endif\n"
    emit("lib/ntrugen/solver/schedule_table.c", "The schedule of each scheme.", includes + rows)


if __name__ == "__main__":
    main()
