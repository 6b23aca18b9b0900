/* Newton's step takes W to W (1 + E), and so E to E^2, at each root. The FFT gives a first guess. Where D is
 * too uneven for that, the iteration starts again from a constant, which is slow and always converges. */
#include "lib/ntrugen/general/gram.h"

#include "lib/base/bytes.h"
#include "lib/ntrugen/ring/limits.h"
#include "lib/ntrugen/solver/reciprocal_word.h"

/* W's rows before the point. After a guess, one holds any 1/D up to 2^26. From a constant, the limit on the
 * steps keeps W below 2^(126 + 24 + SETTLING_STEPS), which six hold. */
#define GUESS_ROWS 1
#define MOST_ROWS 6
/* Once D W is 1/2 or more at every root, E needs seven squarings to pass 2^-(NG_GRAM_BITS + 12). One is
 * spare. */
#define SETTLING_STEPS 8
/* A step takes E to this many rows after the point. What is cut adds under 2^-79 to the next E. */
#define STEP_ROWS 3
/* The FFT takes words of up to 2^60. */
#define FFT_SHIFT (60 - NG_TOP_BITS)

/* W = 1/D by the FFT, with `point_rows` of W's rows after the point. The relative error at a root is about
 * 2^-46 times the ratio of D's mean to its value there. */
static void guess_by_fft(const ntrugen_backend *backend, ng_poly W, size_t point_rows, ng_poly D,
                         ng_arena scratch)
{
    size_t n = (size_t)1 << D.logm;
    unsigned log_points = D.logm - 1;
    const ntrugen_backend *kernels = ng_kernels(backend, n / 2);
    int64_t *a = NG_TAKE(&scratch, int64_t, n);
    uint32_t bits = ng_big_top_bits(backend, a, D, scratch);
    for (size_t i = 0; i < n; i++)
        a[i] *= 1 << FFT_SHIFT;
    kernels->fft(a, D.logm);
    /* The words go from D 2^(60 - bits - log_points) to 2^(floor_bits + bits + log_points)/D, below 2^60. */
    uint64_t mean;
    unsigned floor_bits = ng_invert_values(a, log_points, 0, &mean);
    for (size_t j = 0; j < n / 2; j++) {
        a[j] >>= 3;
        a[n / 2 + j] = 0;
    }
    kernels->inverse_fft(a, D.logm);
    for (size_t i = 0; i < n; i++)
        a[i] >>= FFT_SHIFT;

    /* Read as a fraction, the top bits are that over 2^(FFT_SHIFT + 56). The exponent below is positive, as
     * the point has over 60 bits more than D. */
    ng_poly top = ng_big_take(&scratch, D.logm, ng_rows_for(NG_TOP_BITS));
    ng_poly power = ng_big_take(&scratch, 0, point_rows + top.rows + 1);
    ng_big_from_words(top, a, n);
    ng_big_set_power(power, (uint32_t)(point_rows + top.rows) * NG_DIGIT_BITS + FFT_SHIFT - floor_bits -
                                bits - log_points);
    ng_poly_scale(backend, W, top, power, scratch);
}

/* The same at any degree, for a D within 2^bits. Above the FFT's, 1/D = (1/N(D))(x^2) D(-x), which keeps the
 * relative error of each value. */
static void guess(const ntrugen_backend *backend, ng_poly W, size_t point_rows, ng_poly D, size_t bits,
                  ng_arena scratch)
{
    if (D.logm <= NG_MAX_LOGN) {
        guess_by_fft(backend, W, point_rows, D, scratch);
        return;
    }
    size_t norm_bits = 2 * bits + D.logm;
    ng_poly lower = ng_big_take(&scratch, D.logm - 1, W.rows + D.rows);
    ng_arena below = scratch;
    ng_poly norm = ng_big_take(&below, D.logm - 1, ng_rows_for(norm_bits));
    ng_big_norm(backend, norm, D, norm_bits, below);
    guess(backend, lower, point_rows + D.rows, norm, norm_bits, below);
    ng_big_lift(backend, W, lower, D, D.rows, lower.rows * NG_DIGIT_BITS - 2, scratch);
}

/* A new E = 1 - D W, with W's point, given that D W is within 2^bits. */
static ng_poly error_of(const ng_gram *gram, size_t bits, ng_arena *arena)
{
    size_t point = gram->point_rows * NG_DIGIT_BITS;
    ng_poly E = ng_big_take(arena, gram->D.logm, ng_rows_for(point + bits));
    ng_arena scratch = *arena;
    ng_poly product = ng_big_take(&scratch, E.logm, E.rows);
    ng_big_mul(gram->pair->bounds.backend, product, gram->D, gram->W, point + bits, scratch);
    ng_big_set_power(E, (uint32_t)point);
    ng_big_add(E, -1, product);
    return E;
}

/* A mask: whether each of E's n coefficients is within 2^-NG_GRAM_BITS/n. */
static uint32_t is_small(const ng_gram *gram, ng_poly E)
{
    return ~ct_less((uint32_t)gram->point_rows * NG_DIGIT_BITS - NG_GRAM_BITS - E.logm, ng_big_bits(E));
}

/* W += W E, for an E within 1 at every root, so that W E fits the rows of W. */
static void newton_step(const ng_gram *gram, ng_poly E, ng_arena scratch)
{
    ng_poly product = ng_big_take(&scratch, E.logm, STEP_ROWS + gram->W.rows);
    ng_big_mul(gram->pair->bounds.backend, product, gram->W,
               ng_big_rows(E, gram->point_rows - STEP_ROWS, STEP_ROWS + 1), product.rows * NG_DIGIT_BITS - 2,
               scratch);
    ng_big_add(gram->W, 1, ng_big_rows(product, STEP_ROWS, gram->W.rows));
}

/* A mask: whether the guess and two steps were enough, as they are if the guess has 16 bits at every root.
 * The steps take on trust that D W is near 1. The last E trusts nothing but the rows of W. */
static uint32_t start_from_guess(ng_gram *gram, ng_arena scratch)
{
    const ng_bounds *bounds = &gram->pair->bounds;
    gram->W.rows = gram->point_rows + GUESS_ROWS;
    guess(bounds->backend, gram->W, gram->point_rows, gram->D, bounds->length_bits, scratch);
    for (int step = 0; step < 2; step++) {
        ng_arena arena = scratch;
        ng_poly E = error_of(gram, 1, &arena);
        newton_step(gram, E, arena);
    }
    return is_small(
        gram, error_of(gram, GUESS_ROWS * NG_DIGIT_BITS + bounds->length_bits + bounds->logn, &scratch));
}

/* No value of D exceeds n L, so from W = 1/(n L) every value of D W is in [0, 1]. It stays there, to within
 * the roundings, and doubles at each step while it is small.
 *
 * Any solution has |F|^2 + |G|^2 >= q^2/D at each root, and one in 64-bit words has at most 2^126 n^2 there.
 * So if the steps do not reach a D of q^2/(2^126 n^2), no solution fits. */
static ntrugen_status start_from_constant(ng_gram *gram, uint32_t *refinements, ng_arena scratch)
{
    const ng_bounds *bounds = &gram->pair->bounds;
    uint32_t largest_bits = bounds->length_bits + bounds->logn;
    uint32_t steps = largest_bits + 126 + 2 * bounds->logn - 2 * ng_log2(bounds->q) + SETTLING_STEPS;
    gram->W.rows = gram->point_rows + MOST_ROWS;
    ng_big_set_power(gram->W, (uint32_t)gram->point_rows * NG_DIGIT_BITS - largest_bits);
    for (uint32_t step = 0; step <= steps; step++) {
        ng_arena arena = scratch;
        ng_poly E = error_of(gram, 1, &arena);
        ++*refinements;
        /* Public: it counts refinements. */
        if (ct_reveal(is_small(gram, E)))
            return NTRUGEN_OK;
        newton_step(gram, E, arena);
    }
    return NTRUGEN_ERR_TOO_LARGE;
}

ntrugen_status ng_gram_open(ng_gram *gram, const ng_pair *pair, uint32_t *refinements, ng_arena *arena)
{
    const ng_bounds *bounds = &pair->bounds;
    gram->pair = pair;
    for (size_t which = 0; which < 2; which++)
        gram->adjoints[which] = ng_big_adjoint(pair->basis[which], arena);
    /* No coefficient of D exceeds its constant term, L at most, so their magnitudes add up to at most n L. */
    gram->D = ng_big_take(arena, bounds->logn, ng_rows_for(bounds->length_bits));
    ng_big_dot(bounds->backend, gram->D, pair->basis, gram->adjoints, 2, bounds->length_bits, *arena);
    /* Rounding W moves a coefficient of E by just over n L/2 last places. is_small wants n times less than
     * 2^-NG_GRAM_BITS, and ng_big_bits may overstate by 3 bits, of which ng_rows_for adds two. The point
     * never has fewer rows than a step takes. */
    gram->point_rows = ng_rows_for(bounds->length_bits + 2 * bounds->logn + NG_GRAM_BITS + 1);
    gram->W = ng_big_take(arena, bounds->logn, gram->point_rows + MOST_ROWS);
    /* Public: it counts refinements. */
    if (ct_reveal(start_from_guess(gram, *arena)))
        return NTRUGEN_OK;
    return start_from_constant(gram, refinements, *arena);
}
