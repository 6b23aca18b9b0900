/* A 32-bit FFT that bounds the values of a small polynomial from above, to reject candidates cheaply.
 * It is the transform of fft.h, in the NTT's manner, with its outputs in an order of
 * the back end's own. */
#ifndef NG_BODY_NARROW_FFT_H
#define NG_BODY_NARROW_FFT_H

#include "lib/kernels/roots.h"

/* A level averages the errors that it is given. It adds under 1.5 units to each part by truncation, and
 * under 0.26 through the root, so under 2.4 in modulus; and there are at most nine levels. */
#define NARROW_ERROR 22U
/* A coefficient is at most 2^7. With this many binary places a part is at most 2^30, and a modulus 2^30.5. */
#define NARROW_PLACES 23

/* A cosine (part 0) or a sine (part 1), in every lane. A small build rounds the wide table, which gives the
 * same numbers and saves it 4 KiB. */
NG_INLINE vec narrow_root(size_t part, size_t index)
{
    if (NTRUGEN_SMALL)
        return vec_set((uint32_t)(((uint64_t)NG_ROOTS[part][index] + (1U << 31)) >> 32));
    return vec_set((uint32_t)(part ? NG_NARROW_SINES : NG_NARROW_COSINES)[index]);
}

/* (x, y) becomes (x + w y)/2 and (x - w y)/2. The root is scaled by 2^31, so a high word also halves. No
 * modulus grows from its 2^30.5, so a part of w y is below 2^62. */
NG_INLINE void narrow_butterfly(vec re[2], vec im[2], vec cosine, vec sine)
{
    vec t_re = vec64_high(vec64_mul_sub(vec64_mul(re[1], cosine), im[1], sine));
    vec t_im = vec64_high(vec64_mul_add(vec64_mul(re[1], sine), im[1], cosine));
    vec half_re = vec_shift_signed(re[0], 1);
    vec half_im = vec_shift_signed(im[0], 1);
    re[0] = half_re + t_re;
    im[0] = half_im + t_im;
    re[1] = half_re - t_re;
    im[1] = half_im - t_im;
}

/* A level inside the pair of vectors whose own root has that number, as in ntt.h. */
NG_INLINE void narrow_inner_butterfly(vec re[2], vec im[2], size_t pair, int level)
{
    int log_block = VEC_LOG_LANES - level;
    vec cosine = vec_permute(vec_load(NG_NARROW_COSINES + (pair << level)), vec_iota() >> log_block);
    vec sine = vec_permute(vec_load(NG_NARROW_SINES + (pair << level)), vec_iota() >> log_block);
    vec_exchange(re, log_block);
    vec_exchange(im, log_block);
    narrow_butterfly(re, im, cosine, sine);
}

/* Each part is raised by its error, scaled down, and rounded up, so r and s are upper bounds. The caller
 * chooses the scale so that no sum reaches 2^31. */
NG_INLINE void add_power(uint32_t *power, vec re, vec im, vec scale, uint32_t weight)
{
    vec r = vec64_high(vec64_mul(vec_abs(re) + NARROW_ERROR, scale)) + 1;
    vec s = vec64_high(vec64_mul(vec_abs(im) + NARROW_ERROR, scale)) + 1;
    vec_store(power, vec_load(power) + (r * r + s * s) * weight);
}

/* Needs at least two points. */
static void narrow_power(uint32_t *power, const int8_t *a, unsigned logn, unsigned shift, uint32_t weight,
                         uint32_t *room)
{
    size_t points = (size_t)1 << (logn - 1);
    size_t index = 1;
    vec scale = vec_set(1U << (32 - shift)); /* valgrind reports a vector shift by a secret count */
    vec re[2];
    vec im[2];
    for (size_t i = 0; i < 2 * points; i += VEC_LANES)
        vec_store(room + i, vec_load_small(a + i) << NARROW_PLACES);
    for (size_t gap = points / 2; gap > VEC_LANES; gap /= 2) {
        for (uint32_t *block = room; block < room + points; block += 2 * gap, index++) {
            vec cosine = narrow_root(0, index);
            vec sine = narrow_root(1, index);
            for (uint32_t *at = block; at < block + gap; at += VEC_LANES) {
                load_pair(re, at, gap);
                load_pair(im, at + points, gap);
                narrow_butterfly(re, im, cosine, sine);
                store_pair(at, gap, re);
                store_pair(at + points, gap, im);
            }
        }
    }
    /* Level 0 joins the two vectors of each pair, and the others are inside them. Each has a pass of its own,
     * since one pair alone keeps the CPU waiting for products. */
    NG_UNROLL
    for (int level = 0; level <= VEC_LOG_LANES; level++) {
        for (size_t i = 0, pair = index; i < points; i += 2 * VEC_LANES, pair++) {
            load_pair(re, room + i, VEC_LANES);
            load_pair(im, room + points + i, VEC_LANES);
            if (level == 0)
                narrow_butterfly(re, im, narrow_root(0, pair), narrow_root(1, pair));
            else
                narrow_inner_butterfly(re, im, pair, level);
            if (level < VEC_LOG_LANES) {
                store_pair(room + i, VEC_LANES, re);
                store_pair(room + points + i, VEC_LANES, im);
            } else {
                add_power(power + i, re[0], im[0], scale, weight);
                add_power(power + i + VEC_LANES, re[1], im[1], scale, weight);
            }
        }
    }
}

/* The line 48/17 - 32 u/17 is within 1/17 of 1/u, relatively, for u from 1/2 to 1. These are its two
 * constants times 2^14. */
#define LINE_START ((48U << 14) / 17 + 1)
#define LINE_SLOPE ((32U << 14) / 17)

/* Each entry is raised to x 2^(17 - zeros), with x in (2^14, 2^15]. The line gives a y near 2^29/x, and one
 * of Newton's steps, y (2 - x y), squares its error. That step never exceeds the reciprocal, whatever y is,
 * and every shift rounds down, so the sum is a lower bound. x y is within 1/17 of 2^29, and the step at most
 * 2^45/x < 2^31. Setting bit 9 raises an entry to 512 or more, which keeps 512 terms below 2^32. */
static uint32_t narrow_inverse_sum(const uint32_t *power, size_t count)
{
    vec sum = vec_set(0);
    for (size_t i = 0; i < count; i += VEC_LANES) {
        vec entry = vec_load(power + i) | 512U;
        vec zeros = vec_leading_zeros(entry);
        vec x = ((entry << zeros) >> 17) + 1;
        vec y = LINE_START - ((x * LINE_SLOPE) >> 15);
        vec inverse = y * (((1U << 30) - x * y) >> 13);
        sum += inverse >> (30U - zeros);
    }
    return vec_sum(sum);
}

#endif
