/* Divsteps on single words. They are Bernstein and Yang's ("Fast constant-time gcd computation and modular
 * inversion", 2019), in the variant where delta starts at 1/2. For an odd f, one step takes (delta, f, g) to
 *
 *     (1 - delta, g, (g - f)/2)    if g is odd and delta > 0,
 *     (1 + delta, f, (g + f)/2)    if g is odd and delta < 0,
 *     (1 + delta, f, g/2)          if g is even.
 *
 * f stays odd, the gcd stays the same, and max(|f|, |g|) never grows. In the end g is 0, and f is the gcd or
 * its negative. The low k bits of f and g decide the next k steps, so these can run on one word each.
 *
 * tests/proofs/divsteps.py checks that a step keeps the word's ranges, and that unpacking gives the row back.
 * tests/lib/divsteps.c compares whole batches with the definition. */
#ifndef NG_DIVSTEP_WORD_H
#define NG_DIVSTEP_WORD_H

#include "lib/ntrugen/ring/limbs.h"

/* What k steps do. If they take (f, g) to (f', g'), then
 *
 *     2^k f' = ff f + fg g        2^k g' = gf f + gg g.
 *
 * A step doubles the first row or the second, and adds or subtracts them for the new second row. So in each
 * row the magnitudes add up to at most 2^k. No entry is -2^k, as none is -1 at the start. */
typedef struct {
    ng_limb ff, fg, gf, gg;
} ng_transition;

/* A run is R = NG_RUN_STEPS steps on the low R bits of f and g. One word holds an operand x together with its
 * row (a, b) of the transition, so that one addition moves all three. After i steps of the run, it is the sum
 *
 *     x  +  2^(R - i) a 2^NG_FIELD_BITS  +  2^(R - i) b 2^(2 NG_FIELD_BITS).
 *
 * For R = 20:        bit 63         42 41           21 20            0
 *                       | 2^(R - i) b | 2^(R - i) a   |       x       |
 *
 * The fields are signed, so a negative one borrows 1 from the next. |x| < 2^R, the middle field is in
 * (-2^R, 2^R], and so is the top one. That is R + 1 bits for each of the first two, and the whole word is
 * below 2^(3 R + 3) in magnitude: 2^63 for R = 20, and 2^30 for R = 9. While i < R both upper fields are
 * even, so halving the word halves each field. */
#define NG_FIELD_BITS (NG_RUN_STEPS + 1)

/* The row in a word at the end of a run. Adding 2^R makes x positive, so the shift drops it without a borrow;
 * adding 2^R - 1 does the same for the middle field. */
NG_INLINE void ng_unpack_row(ng_limb word, ng_limb *a, ng_limb *b)
{
    const ng_limb most = (ng_limb)1 << NG_RUN_STEPS;
    ng_limb row = (word + most) >> NG_FIELD_BITS;
    *b = (row + most - 1) >> NG_FIELD_BITS;
    *a = row - *b * 2 * most;
}

/* One run, for an odd f. *zeta is -(delta + 1/2): an integer, which is negative just when delta > 0, starts
 * at -1, and moves at most 1 further from zero in a step. */
NG_INLINE ng_transition ng_divstep_run(ng_limb *zeta, ng_ulimb f_low, ng_ulimb g_low)
{
    const ng_ulimb unit = (ng_ulimb)1 << NG_RUN_STEPS;
    /* f is odd, so it is kept as (f - 1)/2. Then (g + f)/2 is ceil(g/2) + half_f, and (g - f)/2 is
     * ceil(g/2) + ~half_f. Halving before adding also keeps the sum inside the word. */
    ng_limb half_f = (ng_limb)((f_low & (unit - 1)) + (unit << NG_FIELD_BITS)) >> 1;
    ng_limb g = (ng_limb)((g_low & (unit - 1)) + (unit << 2 * NG_FIELD_BITS));
    ng_limb z = *zeta;
    NG_UNROLL
    for (int i = 0; i < NG_RUN_STEPS; i++) {
        /* Three masks: delta > 0, g is odd, and both. */
        ng_limb positive = z >> NG_LIMB_SIGN;
        ng_limb odd = -(g & 1);
        NG_HIDE(positive);
        NG_HIDE(odd);
        ng_limb swap = positive & odd;
        ng_limb half_g = g >> 1;
        g = (half_g - odd) + ((half_f ^ positive) & odd);
        half_f ^= (half_f ^ half_g) & swap;
        z = (z ^ swap) - 1; /* 1 - delta is -z - 2, and 1 + delta is z - 1 */
    }
    ng_transition t;
    ng_unpack_row(2 * half_f + 1, &t.ff, &t.fg);
    ng_unpack_row(g, &t.gf, &t.gg);
    *zeta = z;
    return t;
}

/* A batch is the NG_LIMB_BITS steps that the lowest limbs decide: three runs. Between runs, f and g are right
 * only in the low bits that the later runs read, so their products may wrap. Those of the transitions cannot,
 * as no row of the result passes 2^NG_LIMB_BITS. */
NG_INLINE ng_transition ng_divstep_batch(ng_limb *zeta, ng_ulimb f, ng_ulimb g)
{
    ng_transition all = {1, 0, 0, 1};
    for (int run = 0; run < NG_LIMB_RUNS; run++) {
        ng_transition t = ng_divstep_run(zeta, f, g);
        ng_ulimb next_f = ((ng_ulimb)t.ff * f + (ng_ulimb)t.fg * g) >> NG_RUN_STEPS;
        g = ((ng_ulimb)t.gf * f + (ng_ulimb)t.gg * g) >> NG_RUN_STEPS;
        f = next_f;
        all = (ng_transition){t.ff * all.ff + t.fg * all.gf, t.ff * all.fg + t.fg * all.gg,
                              t.gf * all.ff + t.gg * all.gf, t.gf * all.fg + t.gg * all.gg};
    }
    return all;
}

#endif
