#!/usr/bin/env python3
"""The solver's schedules."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, log2, prod, sqrt
from typing import NamedTuple

import parameters
from emit import braces, emit
from parameters import Scheme
from primes import BUNDLE_PRIMES, RNS_PRIMES
from sizes import Gaussian, WorstCase

DIGIT_BITS = 28
MOST_TERMS = 511  # the products of digits that fit a sum, as in lib/kernels/backend.h

# Divsteps take 2.02 steps a bit on random operands, with a deviation of 0.13 sqrt(bits) bits in what is
# left at any step; tests/long/margins.c measures what that leaves. No operands are known to need 2.4.
STEPS_PER_BIT, DRIFT, WORST_STEPS_PER_BIT = 2.021, 0.13, 2.4

# For each logn, the depths that NTT hops lead to. Schoolbook products take over from the last.
FAST_HOPS = {1: [1], 2: [2], 3: [3], 4: [3], 5: [3], 6: [3], 7: [4], 8: [3], 9: [3, 5], 10: [2, 4]}
SMALL_HOPS = FAST_HOPS | {8: [3, 5], 10: [3, 6]}
# For back ends with bundles, which every hop but the first takes.
BUNDLED_HOPS = {8: [3, 5], 9: [3, 6], 10: [3, 5, 7]}
# A small build has room for every stop but these, each of which is one cheap norm from the stop before.
RECOMPUTED = {"falcon-256": [6, 7], "falcon-512": [6, 8], "falcon-1024": [9]}

Model = Gaussian | WorstCase


class Sizes(NamedTuple):
    """As in ng_depth_sizes."""

    rows: int
    product_rows: int
    fraction_rows: int
    down_primes: int
    up_primes: int


class BundledHop(NamedTuple):
    """What one hop asks of the tables of its primes."""

    primes: int
    logm: int
    input_rows: int
    result_rows: int


def rows_for(bits: float) -> int:
    return max(1, ceil(bits / DIGIT_BITS))


def primes_for(bits: float) -> int:
    return next(k for k in range(1, len(BUNDLE_PRIMES) + 1) if log2(prod(BUNDLE_PRIMES[:k])) >= bits)


def depth_sizes(models: Sequence[Model], depth: int, hops: list[int], bundled: bool) -> Sizes:
    """A sign takes one bit, and digits that are not quite balanced a little more."""
    logm = models[0].logn - depth
    hopped_from = depth in [0, *hops[:-1]]
    bits = min(model.coefficient(depth, 2**depth) for model in models) + 1.1
    product_bits = min(model.coefficient(depth, 2 ** (depth + 1)) for model in models) + 1.1
    # An error in t reaches F times all the values over one root but one. Each of up to 16 roundings may
    # cost 2^-6; one that sums a term for each prime errs by up to 16 places, or in bundles by up to 64.
    places = min(model.value(depth, 2 ** (depth + 1) - 1) for model in models) + logm + 5
    rows = rows_for(places + (1 if not hopped_from else 7 if bundled else 5)) if depth else 1
    primes = [primes_for(bits), primes_for(places)] if depth in hops else [0, 0]
    return Sizes(rows_for(bits), 0 if hopped_from or logm == 0 else rows_for(product_bits), rows, *primes)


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


def models_of(s: Scheme) -> list[Model]:
    return [Gaussian(s.logn, s.variance), WorstCase(s.logn, s.lengths[1])]


def bundled_hops() -> list[BundledHop]:
    """A fraction over k primes, and its numerator, have k + 1 rows."""
    found = []
    for s in parameters.SCHEMES:
        hops = BUNDLED_HOPS.get(s.logn, [])
        for depths in pairwise(hops):
            upper, lower = (depth_sizes(models_of(s), d, hops, bundled=True) for d in depths)
            logm = s.logn - depths[0]
            found.append(BundledHop(lower.down_primes, logm, upper.rows, lower.down_primes + 1))
            found.append(BundledHop(lower.up_primes, logm, lower.up_primes + 1, upper.fraction_rows))
    return found


def schedule(
    s: Scheme, hops: list[int], recomputed: Sequence[int] = (), bundled: bool = False, twin: str | int = 0
) -> str:
    models, logn = models_of(s), s.logn
    stops = [0, *hops, *range(hops[-1] + 1, logn + 1)]
    depths = {d: depth_sizes(models, d, hops, bundled) for d in stops}
    for d in range(hops[-1], logn):
        if 2 ** (logn - d) * max(depths[d].rows, depths[d].product_rows / 2) > MOST_TERMS:
            raise ValueError("a schoolbook sum could overflow")
    if any(depths[d].up_primes > RNS_PRIMES for d in (hops[:1] if bundled else hops)):
        raise ValueError("a hop needs more primes than there are")
    kept = [d for d in stops if d not in recomputed]
    divsteps = divstep_sizes(models, s.q, depths[logn].fraction_rows * DIGIT_BITS)
    sizes = named(["most_bits", "least_bits", "extra_bits", "steps", "slope", "slack"], divsteps)
    rows = "(const ng_depth_sizes[])" + braces(f"[{d}] = {named(Sizes._fields, depths[d])}" for d in stops)
    flags = ("true" if flag else 0 for flag in (logn < 8, bundled))
    fields = ["stops", "kept", "wide", "bundled", "divsteps", "depths", "with_bundles"]
    return named(fields, [mask(stops), mask(kept), *flags, sizes, rows, twin])


def scheme_schedules(small: bool) -> str:
    def row(s: Scheme) -> str:
        if small or s.logn not in BUNDLED_HOPS:
            hops = (SMALL_HOPS if small else FAST_HOPS)[s.logn]
            return f"const ng_schedule {s.schedule} = {schedule(s, hops, RECOMPUTED.get(s.name, ()))};\n"
        twin = s.schedule.replace("NG_SCHEDULE", "BUNDLED")
        return (
            f"static const ng_schedule {twin} = {schedule(s, BUNDLED_HOPS[s.logn], bundled=True)};\n"
            f"const ng_schedule {s.schedule} = {schedule(s, FAST_HOPS[s.logn], twin='&' + twin)};\n"
        )

    return parameters.for_each_scheme(row)


def main() -> None:
    includes = '#include "lib/base/config.h"\n#include "lib/ntrugen/solver/schedule.h"\n\n'
    rows = f"#if NTRUGEN_SMALL\n{scheme_schedules(True)}#else\n{scheme_schedules(False)}#endif\n"
    emit("lib/ntrugen/solver/schedule_table.c", "The schedule of each scheme.", includes + rows)


if __name__ == "__main__":
    main()
