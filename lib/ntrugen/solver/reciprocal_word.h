/* The reciprocal of a 64-bit word, with no division. tests/proofs/reciprocal.py checks its error. */
#ifndef NG_RECIPROCAL_WORD_H
#define NG_RECIPROCAL_WORD_H

#include "lib/base/fixed.h"

/* Of all lines, 48/17 - 32 u/17 has the least relative error against 1/u on [1/2, 1]: 1/17. These are its
 * two coefficients, times 2^30. */
#define NG_LINE_CONSTANT ((uint32_t)((UINT64_C(48) << 30) / 17))
#define NG_LINE_SLOPE ((uint32_t)((UINT64_C(32) << 30) / 17))
/* Each of Newton's steps squares the error, and three take 1/17 below the 2^-29 that 32-bit words can show.
 */
#define NG_SHORT_NEWTON_STEPS 3
/* Newton's step never overshoots, but its truncations can, by about two units. */
#define NG_RECIPROCAL_BIAS 64
/* The result is too small by less than 2^-NG_RECIPROCAL_BITS of the true value. */
#define NG_RECIPROCAL_BITS 53

/* Returns just under 2^126/x, so a value below 2^63, for x in [2^63, 2^64).
 *
 * With u = x/2^64, y is 2^30/u, to a relative error e; it stays below 2^32. A step replaces it by
 * y (2 - u y/2^30) = y (1 + e). The last step is in 64 bits: `residual` is 2^62 e, below 2^34 in magnitude,
 * so after dropping four bits its product with y fits a signed word. */
NG_INLINE uint64_t ng_invert_normalised(uint64_t x)
{
    uint32_t top = (uint32_t)(x >> 32);
    uint32_t y = NG_LINE_CONSTANT - (uint32_t)(ng_umul32(top, NG_LINE_SLOPE) >> 32);
    for (int step = 0; step < NG_SHORT_NEWTON_STEPS; step++)
        y = (uint32_t)(ng_umul32(y, (2U << 30) - (uint32_t)(ng_umul32(top, y) >> 32)) >> 30);
    int64_t residual = (int64_t)((UINT64_C(1) << 62) - ng_umul_high(x, (uint64_t)y << 32));
    int64_t correction = (int64_t)ng_mul_low((uint64_t)(residual >> 4), y) >> (30 - 4);
    return ((uint64_t)y << 32) + (uint64_t)correction - NG_RECIPROCAL_BIAS;
}

/* Returns just under 2^(63 + floor_bits)/x, so a value below 2^63, for x from 2^floor_bits. The shift adds an
 * error of one unit. */
NG_INLINE uint64_t ng_invert_word(uint64_t x, unsigned floor_bits)
{
    unsigned bits = ng_log2(x);
    return ng_shift_right(ng_invert_normalised(ng_shift_left(x, 63 - bits)), bits - floor_bits);
}

/* Adds the offset to each of 2^log_count words, and replaces it by its ng_invert_word. The sums are below
 * 2^63. An error may have made one zero or negative, and then 1 stands in for it; each is also made odd.
 * Returns the floor_bits, which are those of the least, and sets the mean of the results, too small by less
 * than their count. */
NG_INLINE unsigned ng_invert_values(int64_t *values, unsigned log_count, uint64_t offset, uint64_t *mean)
{
    size_t count = (size_t)1 << log_count;
    uint64_t least = INT64_MAX;
    for (size_t j = 0; j < count; j++) {
        uint64_t value = (uint64_t)values[j] + offset;
        value = (value & ~ct_negative64(value)) | 1;
        values[j] = (int64_t)value;
        least += (value - least) & ct_negative64(value - least);
    }
    unsigned floor_bits = ng_log2(least);
    uint64_t sum = 0;
    for (size_t j = 0; j < count; j++) {
        uint64_t inverse = ng_invert_word((uint64_t)values[j], floor_bits);
        values[j] = (int64_t)inverse;
        sum += inverse >> log_count;
    }
    *mean = sum;
    return floor_bits;
}

#endif
