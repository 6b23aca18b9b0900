/* Divsteps give a v with v R_g = +-2^T modulo R_f, and then v/R_f modulo 2^T is the numerator over 2^T of
 * the fraction that we want: docs/solver.md has the reasoning. No step needs the length of R_f. */
#include "lib/ntrugen/invert.h"

#include "lib/base/bytes.h"
#include "lib/ntrugen/limbs.h"

#define SIGN_SHIFT (8 * sizeof(ng_limb) - 1)

/* Takes (f, g) to 2^steps times their values after that many steps. In each row the magnitudes add up to
 * at most 2^steps. */
typedef struct {
    ng_limb ff, fg, gf, gg;
} transition;

/* Two integers of the same size. All limbs but the last are in [0, 2^NG_LIMB_BITS). */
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

/* Writes size + 1 limbs of each result, starting `drop` limbs early. */
static void apply(const operands *x, transition t, size_t drop)
{
    const ng_limb *f = x->f;
    const ng_limb *g = x->g;
    ng_limb *new_f = x->f - drop;
    ng_limb *new_g = x->g - drop;
    size_t size = x->size;
    ng_double_limb f_sum = 0;
    ng_double_limb g_sum = 0;
    for (size_t i = 0; i < size; i++) {
        ng_limb a = f[i];
        ng_limb b = g[i];
        f_sum += (ng_double_limb)t.ff * a + (ng_double_limb)t.fg * b;
        g_sum += (ng_double_limb)t.gf * a + (ng_double_limb)t.gg * b;
        new_f[i] = (ng_limb)((ng_ulimb)f_sum & NG_LIMB_MASK);
        new_g[i] = (ng_limb)((ng_ulimb)g_sum & NG_LIMB_MASK);
        f_sum >>= NG_LIMB_BITS;
        g_sum >>= NG_LIMB_BITS;
    }
    new_f[size] = (ng_limb)f_sum;
    new_g[size] = (ng_limb)g_sum;
}

/* Folds top limbs into the ones below until `size` are left. Returns non-zero if that lost anything. */
static ng_ulimb shorten(operands *x, size_t size)
{
    ng_ulimb lost = 0;
    for (; x->size > size; x->size--) {
        ng_limb *tops[2] = {x->f + x->size - 1, x->g + x->size - 1};
        for (size_t i = 0; i < 2; i++) {
            ng_limb *top = tops[i];
            lost |= (ng_ulimb)(*top ^ (*top >> SIGN_SHIFT));
            top[-1] = (ng_limb)((ng_ulimb)top[-1] | (ng_ulimb)*top << NG_LIMB_BITS);
        }
    }
    return lost;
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

static ntrugen_status verdict(const operands *x, ng_ulimb lost, ng_limb *sign)
{
    ng_ulimb unfinished = lost;
    ng_ulimb other = 0;
    *sign = (x->f[x->size - 1] >> SIGN_SHIFT) | 1;
    ng_limbs_scale(x->f, x->size, *sign);
    for (size_t i = 0; i < x->size; i++) {
        unfinished |= (ng_ulimb)x->g[i];
        other |= (ng_ulimb)x->f[i] ^ (i == 0);
    }
    /* Public: either outcome ends this pair, with an error or by throwing it away. */
    if (ct_reveal(ct_nonzero64(unfinished)))
        return NTRUGEN_ERR_UNDECIDED;
    return ct_reveal(ct_nonzero64(other | (ng_ulimb)x->f[x->size])) ? NTRUGEN_ERR_NOT_COPRIME : NTRUGEN_OK;
}

ntrugen_status ng_first_fraction(ng_poly t, ng_poly R_f, ng_poly R_g, int32_t q,
                                 const ng_divstep_sizes *sizes, ng_arena scratch)
{
    size_t size = ng_limbs_for(R_f.rows * NG_DIGIT_BITS + 1);
    size_t extra = ng_limbs_for(sizes->extra_bits);
    size_t batches = ng_limbs_for(sizes->steps);
    size_t total = extra + batches;
    size_t last_factor = factor_limbs(sizes, batches * NG_LIMB_BITS);
    NG_CHECK(extra > 0 && total * NG_LIMB_BITS >= t.rows * NG_DIGIT_BITS);

    /* Each operand has a limb before it for the zero that `apply` drops, and f one after it as well. */
    ng_limb *quotient = NG_TAKE(&scratch, ng_limb, total + 2);
    operands x = {NG_TAKE(&scratch, ng_limb, size + 2) + 1, NG_TAKE(&scratch, ng_limb, extra + size) + extra,
                  size};
    operands factors = {quotient, NG_TAKE(&scratch, ng_limb, last_factor + 1), 1};
    ng_limbs_from_digits(x.f, size, R_f);
    ng_limbs_from_digits(x.g - extra, extra + size, R_g);
    ng_limbs_divide(x.g - extra, extra + size, extra, x.f, size);
    factors.f[0] = 0;
    factors.g[0] = 1;

    ng_limb lead = -1;
    ng_ulimb lost = 0;
    for (size_t steps = NG_LIMB_BITS; steps <= batches * NG_LIMB_BITS; steps += NG_LIMB_BITS) {
        transition matrix = limb_steps(&lead, (ng_ulimb)x.f[0], (ng_ulimb)x.g[0]);
        apply(&x, matrix, 1);
        lost |= shorten(&x, operand_limbs(sizes, steps));
        apply(&factors, matrix, 0);
        factors.size++;
        lost |= shorten(&factors, factor_limbs(sizes, steps));
    }
    ng_limb *divisor = x.f;
    ng_limb sign;
    ntrugen_status status = verdict(&x, lost, &sign);
    if (status != NTRUGEN_OK)
        return status;

    /* The top limb is signed, so zeros extend it. */
    ng_limbs_scale(quotient, factors.size, sign * q);
    ng_zero(quotient + factors.size + 1, (total + 1 - factors.size) * sizeof *quotient);
    ng_limbs_from_digits(divisor, size, R_f);
    ng_limbs_divide(quotient, total, total, divisor, size);
    ng_limbs_to_fraction(t, quotient, total);
    return NTRUGEN_OK;
}
