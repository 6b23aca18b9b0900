/* The last coefficient of a product a b modulo x^m + 1 is the sum of a[i] b[m - 1 - i], where nothing wraps
 * round. With both polynomials flat, in rows, its column k is therefore the sum of a[u] b[k m + m - 1 - u]
 * over all u. Multiplying b by x then brings the coefficient before into the last place.
 *
 * A word here is one digit, or two where the CPU has 128-bit products. A column has at most NG_MOST_TERMS
 * products of words, so with its carry it fits a double word. */
#include "lib/ntrugen/ring/columns.h"

#include "lib/base/bytes.h"
#include "lib/ntrugen/ring/limbs.h"

#define WORD_DIGITS ((size_t)(NG_INT128 ? 2 : 1))
/* The rows below the band that are summed for their carries. The columns under them are below
 * 2^(56 WORD_DIGITS + 7.01), so they would add under 2^-20 of the last place. */
#define GUARD_ROWS (WORD_DIGITS + 1)

typedef struct {
    ng_limb *words; /* between two rows of zeros, with room for one more before them, for `turn` */
    size_t m, rows;
} factor;

static factor take_factor(ng_arena *arena, unsigned logm, size_t digit_rows)
{
    size_t m = (size_t)1 << logm;
    size_t rows = (digit_rows + WORD_DIGITS - 1) / WORD_DIGITS;
    return (factor){NG_TAKE(arena, ng_limb, (rows + 3) << logm) + 2 * m, m, rows};
}

/* Fills the factor with every so many of a's coefficients, from `first` on. */
static void load(const factor *b, const ng_poly *a, size_t first, size_t step)
{
    ng_limb *const words = b->words;
    const int32_t *const digits = a->digits + first;
    const size_t m = b->m, size = m * b->rows, digit_count = m * a->rows;
    for (size_t i = 0; i < m; i++)
        (words - 2 * m)[i] = (words - m)[i] = (words + size)[i] = 0;
    for (size_t i = 0; i < size; i++) {
        size_t low = i + (WORD_DIGITS - 1) * (i & (0 - m)); /* with two digits, row l starts at row 2 l */
        words[i] = digits[low * step];
        if (WORD_DIGITS == 2 && low + m < digit_count)
            words[i] += digits[(low + m) * step] * ((ng_limb)1 << NG_DIGIT_BITS);
    }
}

static factor factor_of(const ng_poly *a, ng_arena *arena)
{
    factor b = take_factor(arena, a->logm, a->rows);
    load(&b, a, 0, 1);
    return b;
}

/* Negates the words that are `step` apart from `first` on. */
static void negate(const factor *b, size_t first, size_t step)
{
    for (size_t i = first; i < b->m * b->rows; i += step)
        b->words[i] = -b->words[i];
}

/* Multiplies by x. Starting one place earlier moves every coefficient up, and leaves only the last of each
 * row to wrap round, with a change of sign as x^m = -1. */
static void turn(factor *b)
{
    ng_limb *at = --b->words;
    for (size_t left = b->rows; left > 0; left--, at += b->m)
        at[0] = -at[b->m];
    at[0] = 0;
}

/* The words of a that one turn of the inner loop takes. */
#define UNROLLED (NG_INT128 ? 2 : 4)

typedef struct {
    ng_limb first, second;
} word_pair;

/* Tying the two loads together lets Arm make one instruction of them. */
NG_INLINE word_pair load_two(const ng_limb *words)
{
    word_pair two = {words[0], words[1]};
    if (!NG_INT128)
        __asm__ volatile("" : "+r"(two.first), "+r"(two.second) : : "memory");
    return two;
}

/* Adds to columns k and k + 1 the products of `count` words of a, which they share. `b` is the partner of the
 * first in column k. */
NG_INLINE_IF_FAST void add_to_columns(ng_double_limb sums[2], const ng_limb *a, const ng_limb *b, size_t m,
                                      size_t count)
{
    ng_double_limb low = sums[0], high = sums[1];
    const ng_limb *above = b + m;
    for (; count % UNROLLED != 0; count--, a++) {
        low += ng_limb_product(*a, *b--);
        high += ng_limb_product(*a, *above--);
    }
    for (const ng_limb *end = a + count; a != end; a += UNROLLED, b -= UNROLLED, above -= UNROLLED) {
        NG_UNROLL
        for (int u = 0; u < UNROLLED; u += 2) {
            word_pair x = load_two(a + u);
            word_pair y = load_two(b - u - 1);
            low += ng_limb_product(x.first, y.second);
            low += ng_limb_product(x.second, y.first);
            y = load_two(above - u - 1);
            high += ng_limb_product(x.first, y.second);
            high += ng_limb_product(x.second, y.first);
        }
    }
    sums[0] = low;
    sums[1] = high;
}

/* The same for the rows of a from `first` to before `end`, as far as it has them. */
NG_INLINE void add_rows(ng_double_limb sums[2], const factor *a, const factor *b, size_t k, size_t first,
                        size_t end)
{
    const size_t m = a->m;
    end = ng_smaller(end, a->rows);
    if (first < end)
        add_to_columns(sums, a->words + first * m, b->words + (k + 1 - first) * m - 1, m, (end - first) * m);
}

/* Stores the last coefficient of a b, from that row on, as one coefficient of out. If the product is
 * `symmetric`, rows j and l of a and b give what rows l and j do, and first_row is 0. */
static void put_coefficient(const ng_poly *out, size_t which, const factor *a, const factor *b,
                            size_t first_row, bool symmetric)
{
    const int32_t half = 1 << (NG_DIGIT_BITS - 1);
    const size_t rows = out->rows;
    size_t k = (first_row - ng_smaller(first_row, GUARD_ROWS)) / WORD_DIGITS;
    ng_double_limb carry = 0;
    for (size_t row = k * WORD_DIGITS; row < first_row + rows; k += 2) {
        size_t first = k < b->rows ? 0 : k - b->rows + 1;
        ng_double_limb sums[2] = {0, 0};
        add_rows(sums, a, b, k, first, symmetric ? k / 2 : k + 2);
        if (symmetric) { /* Row k/2 is its own partner in column k alone. */
            sums[0] *= 2;
            add_rows(sums, a, b, k, k / 2, k / 2 + 1);
            sums[1] *= 2;
        }
        /* Adding half a place before cutting off a digit, and taking it from the digit, centres the digit. */
        NG_UNROLL
        for (size_t i = 0; i < 2 * WORD_DIGITS; i++, row++) {
            carry += half + (i % WORD_DIGITS == 0 ? sums[i / WORD_DIGITS] : 0);
            if (row - first_row < rows)
                out->digits[((row - first_row) << out->logm) + which] =
                    (int32_t)(carry & (2 * half - 1)) - half;
            carry >>= NG_DIGIT_BITS;
        }
    }
}

/* The product's coefficients go to those of out that are `step` apart from `first` on. */
static void put_product(const ng_poly *out, size_t first, size_t step, const factor *a, factor b,
                        size_t first_row)
{
    for (size_t i = b.m; i-- > 0; turn(&b))
        put_coefficient(out, first + i * step, a, &b, first_row, false);
}

void ng_columns_mul(ng_poly out, ng_poly a, ng_poly b, size_t first_row, ng_arena scratch)
{
    const factor of_a = factor_of(&a, &scratch);
    const factor of_b = take_factor(&scratch, a.logm, b.rows);
    for (size_t first = 0, step = (size_t)1 << (b.logm - a.logm); first < step; first++) {
        load(&of_b, &b, first, step);
        put_product(&out, first, 1, &of_a, of_b, first_row);
    }
}

/* Only the even coefficients of a(x) a(-x) are wanted, and replacing x by -x leaves those alone. */
void ng_columns_norm(ng_poly out, ng_poly a, ng_arena scratch)
{
    const factor of_a = factor_of(&a, &scratch);
    factor conjugate = factor_of(&a, &scratch);
    negate(&conjugate, 1, 2);
    for (size_t i = of_a.m / 2; i-- > 0; turn(&conjugate)) {
        turn(&conjugate);
        put_coefficient(&out, i, &of_a, &conjugate, 0, true);
    }
}

void ng_columns_lift(ng_poly out, ng_poly t, ng_poly a, ng_arena scratch)
{
    const factor of_t = factor_of(&t, &scratch);
    const factor half = take_factor(&scratch, t.logm, a.rows);
    for (size_t which = 0; which < 2; which++) {
        load(&half, &a, which, 2);
        if (which == 1)
            negate(&half, 0, 1);
        put_product(&out, which, 2, &of_t, half, t.rows - out.rows);
    }
}
