#include "tests/long/margins.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "lib/ntrugen/margins.h"

enum {
    LEVEL,
    PRODUCT,
    OPERAND,
    FACTOR,
    STEPS,
    FIRST_SOLUTION,
    BOUND,
    ROUNDING,
    KINDS
};

/* The least that was spare, in bits or steps. */
static double least[KINDS] = {INFINITY, INFINITY, INFINITY, INFINITY, INFINITY, INFINITY, INFINITY, INFINITY};
/* The sum of the chances that a rounding was undecided, if its values were uniform modulo 1. */
static double undecided;
static double worst_bound_error;

static void note(int kind, double spare)
{
    least[kind] = fmin(least[kind], spare);
}

static double largest_bits(ng_poly a)
{
    size_t m = (size_t)1 << a.logm;
    for (size_t row = a.rows; row-- > 0;) {
        double largest = 0;
        for (size_t i = row * m; i < (row + 1) * m; i++)
            largest = fmax(largest, fabs(a.digits[i] + (row ? 0x1p-28 * a.digits[i - m] : 0)));
        if (largest >= 0.5)
            return log2(largest) + (double)(row * NG_DIGIT_BITS);
    }
    return 0;
}

void ng_margin_level(ng_poly a, size_t primes)
{
    double room = (double)(a.rows * NG_DIGIT_BITS);
    note(LEVEL, fmin(room, primes ? NG_DIGIT_BITS * (double)primes : room) - 1 - largest_bits(a));
}

void ng_margin_product(ng_poly a)
{
    note(PRODUCT, (double)(a.rows * NG_DIGIT_BITS) - 1 - largest_bits(a));
}

/* Limbs may cancel, so they are summed exactly until something is left. Below 0 for zero. */
static double limb_bits(const ng_limb *x, size_t size)
{
    ng_double_limb top = 0;
    while (size > 0 && top > -16 && top < 16)
        top = top * ((ng_double_limb)1 << NG_LIMB_BITS) + x[--size];
    return log2(fabs((double)top) + 1) - 2 + (double)(size * NG_LIMB_BITS);
}

void ng_margin_divsteps(const ng_limb *f, const ng_limb *g, size_t size, bool factors, size_t steps_left)
{
    double g_bits = limb_bits(g, size);
    note(factors ? FACTOR : OPERAND, (double)(size * NG_LIMB_BITS) - fmax(limb_bits(f, size), g_bits));
    /* What is left of g takes about two steps a bit. */
    if (!factors && g_bits >= 0 && g_bits < NG_LIMB_BITS)
        note(STEPS, (double)steps_left - 2 * g_bits);
}

void ng_margin_first_solution(const int32_t *product, size_t n, unsigned places)
{
    int32_t half = 1 << (places - 1);
    int32_t worst = 1;
    for (size_t i = 0; i < n; i++) {
        int32_t error = abs(((product[i] + half) & (2 * half - 1)) - half);
        worst = error > worst ? error : worst;
    }
    note(FIRST_SOLUTION, log2((double)half / worst));
}

void ng_margin_bound(uint64_t value, uint64_t limit, uint64_t error)
{
    note(BOUND, log2((double)(value > limit ? value - limit : limit - value) / (double)error));
    worst_bound_error = fmax(worst_bound_error, (double)error / (double)value);
}

void ng_margin_rounding(const int64_t *values, size_t n, unsigned places, uint64_t error)
{
    int64_t half = INT64_C(1) << (places - 1);
    int64_t nearest = half;
    for (size_t i = 0; i < n; i++) {
        int64_t distance = llabs((values[i] & (2 * half - 1)) - half);
        nearest = distance < nearest ? distance : nearest;
    }
    note(ROUNDING, log2((double)nearest / (double)error));
    undecided += (double)n * (double)error / (double)half;
}

void margins_print(uint64_t keys)
{
    static const char *const names[KINDS] = {"level_bits", "product_bits",  "operand_bits", "factor_bits",
                                             "steps",      "fraction_bits", "bound_bits",   "rounding_bits"};
    if (undecided == 0)
        return;
    for (size_t i = 0; i < KINDS; i++) {
        if (isfinite(least[i]))
            printf(", \"%s\": %.1f", names[i], least[i]);
    }
    printf(", \"log2_worst_bound_error\": %.1f, \"log2_undecided_rate\": %.1f", log2(worst_bound_error),
           log2(undecided / (double)keys));
}
