/* The linear operations of big.h. The products are in big_product.c. */
#include "lib/ntrugen/ring/big.h"

#include "lib/base/bytes.h"
#include "lib/base/fixed.h"

#define HALF_DIGIT (1 << (NG_DIGIT_BITS - 1))
/* ng_big_add carries this many coefficients at a time, so that a compiler can use vectors. */
#define COLUMNS 32

ng_poly ng_big_take(ng_arena *arena, unsigned logm, size_t rows)
{
    size_t size = rows << logm;
    return (ng_poly){ng_zero(NG_TAKE(arena, int32_t, size), size * sizeof(int32_t)), logm, rows};
}

void ng_big_copy(ng_poly out, ng_poly a)
{
    size_t size = ng_poly_size(out.rows < a.rows ? out : a);
    ng_copy(out.digits, a.digits, size * sizeof *a.digits);
    ng_zero(out.digits + size, (ng_poly_size(out) - size) * sizeof *a.digits);
}

/* The low 28 bits of x, as a number in [-2^27, 2^27). */
static int32_t low_digit(uint32_t x)
{
    return (int32_t)((x + HALF_DIGIT) & (2 * HALF_DIGIT - 1)) - HALF_DIGIT;
}

/* Two digits and a carry are within 2^28 + 4, so a carry is -1, 0 or 1. */
void ng_big_add(ng_poly out, int32_t sign, ng_poly a)
{
    static const int32_t zeros[COLUMNS];
    size_t m = (size_t)1 << out.logm;
    size_t width = m < COLUMNS ? m : COLUMNS;
    int32_t negate = sign >> 1;
    for (size_t first = 0; first < m; first += width) {
        int32_t carry[COLUMNS] = {0};
        for (size_t l = 0; l < out.rows; l++) {
            int32_t *restrict to = out.digits + l * m + first;
            const int32_t *restrict from = l < a.rows ? a.digits + l * m + first : zeros;
            for (size_t i = 0; i < width; i++) {
                int32_t sum = to[i] + ((from[i] ^ negate) - negate) + carry[i];
                to[i] = low_digit((uint32_t)sum);
                carry[i] = (sum + HALF_DIGIT) >> NG_DIGIT_BITS;
            }
        }
    }
}

void ng_big_set_power(ng_poly out, uint32_t exponent)
{
    ng_zero(out.digits, ng_poly_size(out) * sizeof *out.digits);
    for (size_t l = 0; l < out.rows; l++, exponent -= NG_DIGIT_BITS) {
        uint32_t here = ct_less(exponent, NG_DIGIT_BITS) & ~ct_negative((int32_t)exponent);
        out.digits[l << out.logm] = (int32_t)((uint32_t)ng_shift_left(1, exponent & 31) & here);
    }
}

void ng_big_from_words(ng_poly out, const int64_t *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        int64_t rest = words[i];
        for (size_t l = 0; l < out.rows; l++) {
            int32_t digit = low_digit((uint32_t)rest);
            out.digits[(l << out.logm) + i] = digit;
            rest = (rest >> NG_DIGIT_BITS) - (digit >> 31);
        }
    }
}

void ng_big_to_words(int64_t *words, ng_poly a)
{
    size_t m = (size_t)1 << a.logm;
    ng_zero(words, m * sizeof *words);
    for (size_t l = a.rows; l-- > 0;) {
        for (size_t i = 0; i < m; i++)
            words[i] = (int64_t)(((uint64_t)words[i] << NG_DIGIT_BITS) + (uint64_t)a.digits[l * m + i]);
    }
}

/* The rows under the top one that is not zero change a value by at most 1/2 + 2^-26 of a unit of that row. */
uint32_t ng_big_bits(ng_poly a)
{
    size_t m = (size_t)1 << a.logm;
    uint32_t bits = 0;
    for (size_t l = 0; l < a.rows; l++) {
        uint32_t row = 0;
        for (size_t i = 0; i < m; i++) {
            int32_t digit = a.digits[l * m + i];
            row |= (uint32_t)((digit ^ (digit >> 31)) - (digit >> 31));
        }
        bits = ct_select(ct_nonzero(row), (uint32_t)l * NG_DIGIT_BITS + ng_log2(row | 1) + 1, bits);
    }
    return bits;
}

/* A shift by a secret count is a product: of a, read as a fraction, and a power of two. */
uint32_t ng_big_top_bits(const ntrugen_backend *backend, int64_t *words, ng_poly a, ng_arena scratch)
{
    uint32_t bits = ng_big_bits(a);
    ng_poly top = ng_big_take(&scratch, a.logm, ng_rows_for(NG_TOP_BITS));
    ng_poly power = ng_big_take(&scratch, 0, a.rows + top.rows);
    ng_big_set_power(power, (uint32_t)a.rows * NG_DIGIT_BITS + NG_TOP_BITS - bits);
    ng_poly_scale(backend, top, a, power, scratch);
    ng_big_to_words(words, top);
    return bits;
}

void ng_big_get_part(ng_poly part, ng_poly a, size_t j)
{
    unsigned log_parts = a.logm - part.logm;
    for (size_t i = 0, size = ng_poly_size(part); i < size; i++)
        part.digits[i] = a.digits[(i << log_parts) + j];
}

void ng_big_set_part(ng_poly a, size_t j, ng_poly part)
{
    unsigned log_parts = a.logm - part.logm;
    for (size_t i = 0, size = ng_poly_size(part); i < size; i++)
        a.digits[(i << log_parts) + j] = part.digits[i];
}

/* x^-i is -x^(m - i). */
ng_poly ng_big_adjoint(ng_poly a, ng_arena *arena)
{
    size_t m = (size_t)1 << a.logm;
    ng_poly out = ng_big_take(arena, a.logm, a.rows);
    for (size_t row = 0; row < ng_poly_size(a); row += m) {
        out.digits[row] = a.digits[row];
        for (size_t i = 1; i < m; i++)
            out.digits[row + i] = -a.digits[row + m - i];
    }
    return out;
}
