/* Divsteps give a v with v R_g = +-2^T modulo R_f, and then v/R_f modulo 2^T is the numerator over 2^T of
 * the fraction that we want: docs/solver.md has the reasoning. No step needs the length of R_f. */
#include "lib/ntrugen/solver/invert.h"

#include "lib/base/bytes.h"
#include "lib/base/wipe.h"
#include "lib/ntrugen/ring/limbs.h"
#include "lib/ntrugen/solver/margins.h"

#define SIGN_SHIFT (8 * sizeof(ng_limb) - 1)

/* Takes (f, g) to 2^steps times their values after that many steps. In each row the magnitudes add up to
 * at most 2^steps. */
typedef struct {
    ng_limb ff, fg, gf, gg;
} transition;

/* Two integers of the same size, with every limb stored times 4. No carry ripples through them: a limb is
 * the low part of one sum and the high part of the sum before. That is a little over 2^NG_LIMB_BITS, and
 * twice that would overflow, but only after dozens of steps in which g was even. */
typedef struct {
    ng_limb *f, *g;
    size_t size;
} operands;

/* A word of a run holds an operand's low bits, and above them its two factors. */
#define FIELD_BITS (NG_RUN_STEPS + 1)

static void unpack(ng_limb word, ng_limb *of_f, ng_limb *of_g)
{
    const ng_limb half = (ng_limb)1 << NG_RUN_STEPS;
    ng_limb factors = (word + half) >> FIELD_BITS;
    *of_g = (factors + half - 1) >> FIELD_BITS; /* the factor of f is in (-half, half] */
    *of_f = factors - *of_g * 2 * half;
}

/* One step: if g is odd and delta > 0, (delta, f, g) becomes (1 - delta, g, (g - f)/2); otherwise it becomes
 * (1 + delta, f, (g + (g mod 2) f)/2). delta starts at 1/2, and *lead is -(delta + 1/2). */
NG_INLINE transition run_steps(ng_limb *lead, ng_ulimb f_low, ng_ulimb g_low)
{
    const ng_ulimb unit = (ng_ulimb)1 << NG_RUN_STEPS;
    ng_limb f = (ng_limb)((f_low & (unit - 1)) + (unit << FIELD_BITS));
    ng_limb g = (ng_limb)((g_low & (unit - 1)) + (unit << 2 * FIELD_BITS));
    ng_limb z = *lead;
    ng_limb odd = -(g & 1);
    NG_UNROLL
    for (int i = 0; i < NG_RUN_STEPS; i++) {
        ng_limb positive = z >> SIGN_SHIFT;
        NG_HIDE(positive);
        NG_HIDE(odd);
        ng_limb swap = positive & odd;
        ng_limb sum = (g - swap) + ((f ^ positive) & odd);
        f ^= (f ^ g) & swap;
        z = (z ^ swap) - 1;
        odd = (ng_limb)((ng_ulimb)sum << (SIGN_SHIFT - 1)) >> SIGN_SHIFT;
        g = sum >> 1;
    }
    transition t;
    unpack(f, &t.ff, &t.fg);
    unpack(g, &t.gf, &t.gg);
    *lead = z;
    return t;
}

/* NG_LIMB_BITS steps, which the lowest limbs decide. */
static transition limb_steps(ng_limb *lead, ng_ulimb f, ng_ulimb g)
{
    transition all = {1, 0, 0, 1};
    for (int run = 0; run < 3; run++) {
        transition t = run_steps(lead, f, g);
        ng_ulimb next_f = ((ng_ulimb)t.ff * f + (ng_ulimb)t.fg * g) >> NG_RUN_STEPS;
        g = ((ng_ulimb)t.gf * f + (ng_ulimb)t.gg * g) >> NG_RUN_STEPS;
        f = next_f;
        all = (transition){t.ff * all.ff + t.fg * all.gf, t.ff * all.fg + t.fg * all.gg,
                           t.gf * all.ff + t.gg * all.gf, t.gf * all.fg + t.gg * all.gg};
    }
    return all;
}

/* With these two scales, a word of a sum of products is a limb of it. */
#define LIMB_SCALE 2
#define FACTOR_SCALE (8 * sizeof(ng_limb) - NG_LIMB_BITS - LIMB_SCALE)

static ng_limb scaled(ng_limb x, unsigned bits)
{
    return (ng_limb)((ng_ulimb)x << bits);
}

/* The next limb of j a + k b. */
NG_INLINE ng_limb combine(ng_limb j, ng_limb a, ng_limb k, ng_limb b, ng_limb *high)
{
    ng_double_limb sum = ng_limb_product(j, a) + ng_limb_product(k, b);
    ng_ulimb limb = ((ng_ulimb)sum >> FACTOR_SCALE) + (ng_ulimb)scaled(*high, LIMB_SCALE);
    *high = (ng_limb)(sum >> (8 * sizeof(ng_limb)));
    return (ng_limb)limb;
}

/* Writes size + 1 limbs of each result, starting `drop` limbs early. */
static NG_NOINLINE void apply(const operands *x, const transition *matrix, size_t drop)
{
    transition t = {scaled(matrix->ff, FACTOR_SCALE), scaled(matrix->fg, FACTOR_SCALE),
                    scaled(matrix->gf, FACTOR_SCALE), scaled(matrix->gg, FACTOR_SCALE)};
    ng_limb *f = x->f;
    ng_limb *g = x->g;
    ng_limb f_high = 0;
    ng_limb g_high = 0;
    for (const ng_limb *end = f + x->size; f < end; f++, g++) {
        ng_limb a = *f;
        ng_limb b = *g;
        *(f - drop) = combine(t.ff, a, t.fg, b, &f_high);
        *(g - drop) = combine(t.gf, a, t.gg, b, &g_high);
    }
    *(f - drop) = scaled(f_high, LIMB_SCALE);
    *(g - drop) = scaled(g_high, LIMB_SCALE);
}

/* Folds top limbs into the ones below until `size` are left, which is exact if the values fit. */
static void shorten(operands *x, size_t size)
{
    for (; x->size > size; x->size--) {
        ng_limb *f = x->f + x->size - 2;
        ng_limb *g = x->g + x->size - 2;
        f[0] = (ng_limb)((ng_ulimb)f[0] + ((ng_ulimb)f[1] << NG_LIMB_BITS));
        g[0] = (ng_limb)((ng_ulimb)g[0] + ((ng_ulimb)g[1] << NG_LIMB_BITS));
    }
}

/* The bits that the operands have surely lost after some steps, negative at first. */
static int32_t bits_lost(const ng_divstep_sizes *sizes, size_t steps)
{
    return (int32_t)((steps * sizes->slope) >> 16) - sizes->slack;
}

static size_t operand_limbs(const ng_divstep_sizes *sizes, size_t steps)
{
    int32_t bits = sizes->most_bits - bits_lost(sizes, steps);
    return ng_limbs_for(bits > 1 ? (size_t)bits : 1);
}

/* A factor gains what the operands do not lose; once g is zero, it doubles at each step. */
static size_t factor_limbs(const ng_divstep_sizes *sizes, size_t steps)
{
    int32_t lost = bits_lost(sizes, steps);
    lost = lost < 0 ? 0 : lost;
    return ng_limbs_for(steps + 1 - (size_t)(lost < sizes->least_bits ? lost : sizes->least_bits));
}

/* Leaves the gcd, or its negative, in x->f, and its factor of the first g in factors->f; both unscaled. */
static void run_divsteps(operands *x, operands *factors, size_t batches, const ng_divstep_sizes *sizes)
{
    for (size_t i = 0; i < x->size; i++) {
        x->f[i] = scaled(x->f[i], LIMB_SCALE);
        x->g[i] = scaled(x->g[i], LIMB_SCALE);
    }
    factors->f[0] = 0;
    factors->g[0] = scaled(1, LIMB_SCALE);
    ng_limb lead = -1;
    for (size_t steps = NG_LIMB_BITS; steps <= batches * NG_LIMB_BITS; steps += NG_LIMB_BITS) {
        transition matrix =
            limb_steps(&lead, (ng_ulimb)x->f[0] >> LIMB_SCALE, (ng_ulimb)x->g[0] >> LIMB_SCALE);
        apply(x, &matrix, 1);
        shorten(x, operand_limbs(sizes, steps));
        apply(factors, &matrix, 0);
        factors->size++;
        shorten(factors, factor_limbs(sizes, steps));
        NG_MARGIN(divsteps(x->f, x->g, x->size, false, batches * NG_LIMB_BITS - steps));
        NG_MARGIN(divsteps(factors->f, factors->g, factors->size, true, batches * NG_LIMB_BITS - steps));
    }
    for (size_t i = 0; i < x->size; i++)
        x->f[i] >>= LIMB_SCALE;
    for (size_t i = 0; i < factors->size; i++)
        factors->f[i] >>= LIMB_SCALE;
}

/* Makes d positive, in one more limb, and returns its sign. */
static ng_limb make_positive(ng_limb *d, size_t size)
{
    ng_limbs_scale(d, size, 1);
    ng_limb sign = (d[size] >> SIGN_SHIFT) | 1;
    ng_limbs_scale(d, size + 1, sign);
    return sign;
}

/* Non-zero unless d, which is positive, divides R. `x` has room for the size of R and that of d. */
static ng_ulimb remainder_of(ng_poly R, size_t size, const ng_limb *d, size_t d_size, ng_limb *x)
{
    ng_ulimb remainder = ~(ng_ulimb)d[0] & 1;
    ng_limbs_from_digits(x, size + d_size, R);
    ng_limbs_divide(x, size + d_size, size, d, d_size);
    for (size_t i = 0; i < d_size; i++)
        remainder |= (ng_ulimb)x[size + i];
    return remainder;
}

ntrugen_status ng_first_fraction(ng_poly t, ng_poly R_f, ng_poly R_g, int32_t q,
                                 const ng_divstep_sizes *sizes, ng_arena scratch)
{
    size_t size = ng_limbs_for(R_f.rows * NG_DIGIT_BITS + 1);
    size_t extra = ng_limbs_for(sizes->extra_bits);
    size_t batches = ng_limbs_for(sizes->steps);
    size_t total = extra + batches;
    if (total * NG_LIMB_BITS < t.rows * NG_DIGIT_BITS)
        return NTRUGEN_ERR_UNDECIDED;

    /* Each operand has a limb before it for the zero that `apply` drops, and f has two after it as well. */
    ng_limb *quotient = NG_TAKE(&scratch, ng_limb, (total > 2 * size ? total : 2 * size) + 2);
    operands x = {NG_TAKE(&scratch, ng_limb, size + 3) + 1, NG_TAKE(&scratch, ng_limb, extra + size) + extra,
                  size};
    operands factors = {quotient, NG_TAKE(&scratch, ng_limb, factor_limbs(sizes, batches * NG_LIMB_BITS) + 1),
                        1};
    ng_limbs_from_digits(x.f, size, R_f);
    ng_limbs_from_digits(x.g - extra, extra + size, R_g);
    ng_limbs_divide(x.g - extra, extra + size, extra, x.f, size);
    run_divsteps(&x, &factors, batches, sizes);

    ng_limb sign = make_positive(x.f, x.size);
    ng_ulimb not_one = 0;
    for (size_t i = 0; i <= x.size; i++)
        not_one |= (ng_ulimb)x.f[i] ^ (i == 0);
    /* Public: a pair that goes this way is finished, with an error or by being thrown away. Divsteps that
     * stopped early or overflowed come here too, so a common factor has to be shown by division. */
    if (ct_reveal(ct_nonzero64(not_one))) {
        ng_ulimb remainders = remainder_of(R_f, size, x.f, x.size + 1, quotient);
        remainders |= remainder_of(R_g, size, x.f, x.size + 1, quotient);
        return ct_reveal(ct_nonzero64(remainders)) ? NTRUGEN_ERR_UNDECIDED : NTRUGEN_ERR_NOT_COPRIME;
    }

    /* The top limb is signed, so zeros extend it. */
    ng_limbs_scale(quotient, factors.size, sign * q);
    ng_zero(quotient + factors.size + 1, (total + 1 - factors.size) * sizeof *quotient);
    ng_limbs_from_digits(x.f, size, R_f);
    ng_limbs_divide(quotient, total, total, x.f, size);
    ng_limbs_to_fraction(t, quotient, total);
    return NTRUGEN_OK;
}
