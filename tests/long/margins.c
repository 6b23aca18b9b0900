#include "tests/long/margins.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "lib/ntrugen/solver/margins.h"

enum {
    LEVEL,
    PRODUCT,
    OPERAND,
    COFACTOR,
    JUMP,
    STEPS,
    FIRST_SOLUTION,
    NUMERATOR,
    W,
    RESIDUE,
    FILTER,
    BOUND,
    ROUNDING,
    KINDS
};

/* The least that was spare, in bits, steps or per cent. */
static double least[KINDS];
static bool seen[KINDS];
/* How many undecided roundings and bounds to expect, given the errors that were allowed for. */
static double undecided_roundings, undecided_bounds;
static bool counting = true;

void margins_count(bool on)
{
    counting = on;
}

static void note(int kind, double spare)
{
    least[kind] = seen[kind] ? fmin(least[kind], spare) : spare;
    seen[kind] = true;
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

/* Limbs may cancel, so they are summed exactly until something is left. It is 0 for zero. */
static double limb_bits(const ng_limb *x, size_t size)
{
    ng_double_limb top = 0;
    while (size > 0 && top > -16 && top < 16)
        top = top * ((ng_double_limb)1 << NG_LIMB_BITS) + x[--size];
    return log2(fabs((double)top) + 1) + (double)(size * NG_LIMB_BITS);
}

static double spare_bits(const ng_limb_pair *x, size_t bits)
{
    return (double)bits - fmax(limb_bits(x->f, x->size), limb_bits(x->g, x->size));
}

void ng_margin_divsteps(const ng_limb_pair *operands, const ng_limb_pair *cofactors, size_t steps_left)
{
    note(OPERAND, spare_bits(operands, operands->size * NG_LIMB_BITS));
    note(COFACTOR, spare_bits(cofactors, cofactors->size * NG_LIMB_BITS));
    /* What is left of g takes about two steps a bit. */
    double g_bits = limb_bits(operands->g, operands->size);
    if (g_bits > 0 && g_bits < NG_LIMB_BITS)
        note(STEPS, (double)steps_left - 2 * g_bits);
}

void ng_margin_jump(const ng_limb_pair *column, size_t size)
{
    /* The kernel jump_product takes no more than a limb at the top. */
    size_t top_bits = size == NG_ENTRY_LIMBS ? (size_t)NG_LIMB_BITS : NG_LIMB_SIGN;
    if (column->size > size)
        note(JUMP, spare_bits(column, (size - 1) * NG_LIMB_BITS + top_bits));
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

void ng_margin_numerator(const int32_t *a, size_t n)
{
    int32_t largest = 1;
    for (size_t i = 0; i < n; i++)
        largest = abs(a[i]) > largest ? abs(a[i]) : largest;
    note(NUMERATOR, NG_DIGIT_BITS - 1 - log2(largest));
}

void ng_margin_residue(uint64_t of_w, uint64_t of_residue)
{
    note(W, 42 - log2((double)of_w));
    note(RESIDUE, 44 - log2((double)of_residue));
}

/* As a share of the limit. */
static double last_estimate;

void ng_margin_filter(uint64_t estimate, uint64_t limit)
{
    last_estimate = (double)estimate / (double)limit;
}

void ng_margin_bound(uint64_t value, uint64_t limit, uint64_t error)
{
    note(FILTER, 100 * (1 - last_estimate * (double)limit / (double)value));
    note(BOUND, log2((double)(value > limit ? value - limit : limit - value) / (double)error));
    /* The values in the last 1/32 below the limit stand for its surroundings, where they are about even. */
    uint64_t window = limit / 32;
    if (counting && value < limit && limit - value < window)
        undecided_bounds += 2 * (double)error / (double)window;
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
    /* The values are about even modulo 1. */
    if (counting)
        undecided_roundings += (double)n * (double)error / (double)half;
}

void margins_print(void)
{
    static const char *const names[KINDS] = {"level",  "product",  "operand",   "cofactor", "jump",
                                             "steps",  "fraction", "numerator", "w",        "residue",
                                             "filter", "bound",    "rounding"};
    printf(", \"undecided\": {\"bound\": %g, \"rounding\": %g}, \"least\": {", undecided_bounds,
           undecided_roundings);
    const char *comma = "";
    for (size_t i = 0; i < KINDS; i++) {
        if (seen[i]) {
            printf("%s\"%s\": %.2f", comma, names[i], fmax(least[i], -99)); /* JSON has no infinity */
            comma = ", ";
        }
    }
    printf("}");
}
