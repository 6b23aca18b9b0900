#include "lib/ntrugen/general/first.h"

#include "lib/ntrugen/ring/long_products.h"
#include "lib/ntrugen/solver/tower.h"

/* q + g F is below 2^69, and f times a digit below 2^62. */
#define REMAINDER_ROWS 3

/* Sets t_d from f_d and g_d, which is right after f_d. The tall depths are single hops, with the same two
 * recurrences as the tower's, in the products that take any degree. */
static ntrugen_status fraction_at(ng_poly t, const ng_poly level[2], unsigned depth, const ng_bounds *bounds,
                                  ng_coverage coverage, ng_arena scratch)
{
    const ntrugen_backend *backend = bounds->backend;
    if (depth == ng_tall_depths(bounds)) {
        ng_plan plan;
        ng_make_plan(&plan, bounds, coverage);
        const ntrugen_options options = {.backend = backend};
        const ng_large_pair large = {level->digits, ng_big_take(&scratch, 0, NG_Q_ROWS), ng_long_mul,
                                     ng_long_norm, ng_long_lift};
        ng_big_from_words(large.q, &(int64_t){(int64_t)bounds->q}, 1);
        const ng_problem problem = {NULL, t.logm, 1, &plan.schedule, &options, &large};
        ng_poly result = t;
        ntrugen_status status = ng_climb_tower(&result.digits, &problem, &scratch);
        ng_big_copy(t, result);
        return status;
    }

    ng_poly lower_t = ng_big_take(&scratch, t.logm - 1, ng_fraction_rows_at(bounds, depth + 1));
    ng_arena below = scratch;
    size_t bits = ng_bits_at(bounds, depth + 1).level;
    size_t rows = ng_rows_for(bits);
    ng_poly both = ng_big_take(&below, t.logm - 1, 2 * rows);
    const ng_poly lower[2] = {ng_big_rows(both, 0, rows), ng_big_rows(both, rows, rows)};
    for (size_t which = 0; which < 2; which++)
        ng_big_norm(backend, lower[which], level[which], bits, below);
    ntrugen_status status = fraction_at(lower_t, lower, depth + 1, bounds, coverage, below);
    if (status != NTRUGEN_OK)
        return status;

    bits = ng_bits_at(bounds, depth).product;
    ng_poly product = ng_big_take(&scratch, t.logm, ng_rows_for(bits));
    ng_big_mul(backend, product, level[0], level[1], bits, scratch);
    ng_big_lift(backend, t, lower_t, product, lower_t.rows - t.rows,
                lower_t.rows * NG_DIGIT_BITS + bits + t.logm, scratch);
    return NTRUGEN_OK;
}

ntrugen_status ng_first_F(ng_poly F, const ng_pair *pair, ng_coverage coverage, ng_arena scratch)
{
    const ng_bounds *bounds = &pair->bounds;
    ng_poly t = ng_big_take(&scratch, bounds->logn, ng_fraction_rows_at(bounds, 0));
    ntrugen_status status = fraction_at(t, pair->basis, 0, bounds, coverage, scratch);
    if (status != NTRUGEN_OK)
        return status;
    ng_poly product = ng_big_take(&scratch, t.logm, t.rows + F.rows);
    ng_big_mul(bounds->backend, product, t, pair->basis[0], t.rows * NG_DIGIT_BITS + bounds->sum_bits,
               scratch);
    ng_big_copy(F, ng_big_rows(product, t.rows, F.rows));
    return NTRUGEN_OK;
}

/* out = 1/a modulo 2^28, in one row each, by 1/a = (1/N(a))(x^2) a(-x). The sum of a is odd, and so is that
 * of each norm. An odd number is its own inverse to 3 bits, and each of Newton's steps doubles them. */
static void invert_digit(const ntrugen_backend *backend, ng_poly out, ng_poly a, ng_arena scratch)
{
    if (a.logm == 0) {
        uint32_t inverse = (uint32_t)*a.digits;
        for (int bits = 3; bits < NG_DIGIT_BITS; bits *= 2)
            inverse *= 2 - (uint32_t)*a.digits * inverse;
        ng_big_from_words(out, &(int64_t){inverse}, 1);
        return;
    }
    ng_poly norm = ng_big_take(&scratch, a.logm - 1, 1);
    ng_big_norm(backend, norm, a, NG_ANY_BITS, scratch);
    invert_digit(backend, norm, norm, scratch);
    ng_big_lift(backend, out, norm, a, 0, NG_ANY_BITS, scratch);
}

void ng_lifting_open(ng_lifting *lifting, const ng_pair *pair, ng_arena *arena)
{
    lifting->pair = pair;
    lifting->inverse = ng_big_take(arena, pair->bounds.logn, 1);
    lifting->remainder = ng_big_take(arena, pair->bounds.logn, REMAINDER_ROWS);
    invert_digit(pair->bounds.backend, lifting->inverse, pair->basis[0], *arena);
}

void ng_lifting_start(const ng_lifting *lifting, ng_poly F, ng_arena scratch)
{
    const ng_bounds *bounds = &lifting->pair->bounds;
    ng_big_mul(bounds->backend, lifting->remainder, lifting->pair->basis[1], F, 2 * bounds->sum_bits,
               scratch);
    ng_poly q = ng_big_take(&scratch, F.logm, REMAINDER_ROWS);
    ng_big_from_words(q, &(int64_t){(int64_t)bounds->q}, 1);
    ng_big_add(lifting->remainder, 1, q);
}

uint32_t ng_lifting_next(const ng_lifting *lifting, ng_poly digits, ng_arena scratch)
{
    const ng_bounds *bounds = &lifting->pair->bounds;
    ng_poly remainder = lifting->remainder;
    ng_poly rest = ng_big_take(&scratch, remainder.logm, remainder.rows);
    for (size_t l = 0; l < digits.rows; l++) {
        ng_poly digit = ng_big_rows(digits, l, 1);
        ng_big_mul(bounds->backend, digit, ng_big_rows(remainder, 0, 1), lifting->inverse, NG_ANY_BITS,
                   scratch);
        ng_big_mul(bounds->backend, rest, digit, lifting->pair->basis[0], NG_DIGIT_BITS + bounds->sum_bits,
                   scratch);
        /* The difference is a multiple of 2^28, so its lowest row is zero. */
        ng_big_add(remainder, -1, rest);
        ng_big_copy(rest, ng_big_rows(remainder, 1, remainder.rows - 1));
        ng_big_copy(remainder, rest);
    }
    return ct_nonzero(ng_big_bits(remainder));
}
