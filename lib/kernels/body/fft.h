/* The 64-bit FFT, with the levels and the order of the NTT, on complex numbers in fixed point. A unit is the
 * last place.
 *
 * The roots are scaled by 2^63, so the high word of a product is half of it. A forward butterfly gives
 * (x + w y)/2 and (x - w y)/2, and an inverse one (x + y)/2 and (x - y)/2w. So no modulus grows but by
 * rounding, and each output's error is the mean of two errors before, plus that of the level. A level
 * truncates the parts by at most 1.5 and 2.5 units, or by 2 each where products are made of halves. Its root
 * errs by under 2^-63.5, which on a modulus below 2^61.5, halved, is 0.125 units. In all that is under 3.05
 * units in modulus, which NG_FFT_ERROR adds up. */
#ifndef NG_BODY_FFT_H
#define NG_BODY_FFT_H

#include "lib/base/fixed.h"
#include "lib/kernels/roots.h"

#define LONG_LANES ((size_t)1 << LONG_LOG_LANES)

typedef struct {
    long_vec re, im;
} point;

/* z w/2, or the same with the conjugate of w, for a z of modulus below 2^61.5 and a root w. */
#if LONG_LOG_LANES == 0 && NG_INT128
/* Truncation leaves one part within 1 unit and the other within 2. */
NG_INLINE point half_product(point z, point w, bool conjugate)
{
    w.im = conjugate ? -w.im : w.im;
    return (point){ng_mul_high(z.re, w.re) - ng_mul_high(z.im, w.im),
                   ng_mul_high(z.re, w.im) + ng_mul_high(z.im, w.re)};
}
#else
/* (a b + c d)/2^64, from signed halves of 32 bits. The two products of low halves are left out, which costs
 * at most 2 2^62/2^64 = 0.5 units, and the shift under 1 more. The middle products have a low half, at most
 * 2^31, times the high halves of z, which add up to under 2^30, or those of w, to under 2^31.5. So their sum
 * is under 2^61 + 2^62.5. */
NG_INLINE long_vec high_dot(long_vec a, long_vec b, long_vec c, long_vec d)
{
    long_vec middle = long_mul_low(long_rest(a), b) + long_mul_low(a, long_rest(b)) +
                      long_mul_low(long_rest(c), d) + long_mul_low(c, long_rest(d));
    return (middle >> 32) + long_mul_low(long_rest(a), long_rest(b)) +
           long_mul_low(long_rest(c), long_rest(d));
}

NG_INLINE point half_product(point z, point w, bool conjugate)
{
    return (point){high_dot(z.re, w.re, z.im, conjugate ? w.im : -w.im),
                   high_dot(z.re, conjugate ? -w.im : w.im, z.im, w.re)};
}
#endif

NG_INLINE long_vec long_load(const int64_t *a)
{
    long_vec x;
    ng_copy(&x, a, sizeof x);
    return x;
}

NG_INLINE void long_store(int64_t *a, long_vec x)
{
    ng_copy(a, &x, sizeof x);
}

NG_INLINE point load_point(const int64_t *a, size_t points)
{
    return (point){long_load(a), long_load(a + points)};
}

NG_INLINE void store_point(int64_t *a, size_t points, point z)
{
    long_store(a, z.re);
    long_store(a + points, z.im);
}

/* (x + t)/2 and (x - t)/2 from x and t/2. */
NG_INLINE void add_and_subtract(int64_t *x, int64_t *y, long_vec half_t)
{
    long_vec half = long_load(x) >> 1;
    long_store(x, half + half_t);
    long_store(y, half - half_t);
}

/* Leaves (x + y)/2 in x, and returns x - y. Moduli below 2^60.5 keep the difference below 2^61.5. */
NG_INLINE long_vec mean_and_difference(int64_t *x, const int64_t *y)
{
    long_vec a = long_load(x);
    long_vec b = long_load(y);
    long_store(x, (a + b) >> 1);
    return a - b;
}

/* One butterfly, in place, with the results and ranges at the top of this file. The imaginary parts are
 * `points` after the real ones. */
NG_INLINE void fft_butterfly(int64_t *x, int64_t *y, size_t points, point w, bool inverse)
{
    if (inverse) {
        point difference = {mean_and_difference(x, y), mean_and_difference(x + points, y + points)};
        store_point(y, points, half_product(difference, w, true));
    } else {
        point t = half_product(load_point(y, points), w, false);
        add_and_subtract(x, y, t.re);
        add_and_subtract(x + points, y + points, t.im);
    }
}

/* The level with that many blocks, whose halves are `gap` apart, at least a vector. */
NG_INLINE void fft_level(int64_t *a, size_t points, size_t blocks, size_t gap, bool inverse)
{
    const int64_t *root = NG_ROOTS[0] + blocks;
    for (int64_t *at = a; at < a + points; at += gap, root++) {
        point w = {(long_vec){0} + root[0], (long_vec){0} + root[NG_ROOT_COUNT]};
        const int64_t *middle = at + gap;
        do
            fft_butterfly(at, at + gap, points, w, inverse);
        while ((at += LONG_LANES) != middle);
    }
}

#if LONG_LOG_LANES > 0
/* vec_exchange on both parts, for blocks of 2^log_block lanes of 64 bits. */
NG_INLINE void exchange_points(int64_t *a, size_t points, int log_block)
{
    NG_UNROLL
    for (size_t part = 0; part < 2; part++, a += points) {
        vec pair[2] = {vec_load(a), vec_load(a + LONG_LANES)};
        vec_exchange(pair, log_block + 1);
        vec_store(a, pair[0]);
        vec_store(a + LONG_LANES, pair[1]);
    }
}

/* The levels inside each pair of vectors, as in ntt.h. The forward transform does not restore the order, and
 * the inverse starts from the order that it leaves. */
NG_INLINE void fft_inner_levels(int64_t *a, size_t points, bool inverse)
{
    NG_UNROLL
    for (int step = 0; step < LONG_LOG_LANES; step++) {
        int level = inverse ? LONG_LOG_LANES - step : step + 1;
        int log_block = LONG_LOG_LANES - level;
        vec order = (vec_iota() >> (log_block + 1)) * 2 + (vec_iota() & 1);
        const int64_t *root = NG_ROOTS[0] + (points >> (log_block + 1));
        for (int64_t *at = a; at < a + points; at += 2 * LONG_LANES, root += (size_t)1 << level) {
            point w = load_point(root, NG_ROOT_COUNT);
            if (log_block > 0)
                w = (point){(long_vec)vec_permute((vec)w.re, order), (long_vec)vec_permute((vec)w.im, order)};
            if (!inverse)
                exchange_points(at, points, log_block);
            fft_butterfly(at, at + LONG_LANES, points, w, inverse);
            if (inverse)
                exchange_points(at, points, log_block);
        }
    }
}
#else
#define fft_inner_levels(a, points, inverse) ((void)0)
#endif

static void fft(int64_t *a, unsigned logn)
{
    size_t points = (size_t)1 << (logn - 1);
    for (size_t blocks = 1, gap = points / 2; gap >= LONG_LANES; blocks *= 2, gap /= 2)
        fft_level(a, points, blocks, gap, false);
    fft_inner_levels(a, points, false);
}

static void inverse_fft(int64_t *a, unsigned logn)
{
    size_t points = (size_t)1 << (logn - 1);
    fft_inner_levels(a, points, true);
    for (size_t blocks = points / (2 * LONG_LANES), gap = LONG_LANES; blocks > 0; blocks /= 2, gap *= 2)
        fft_level(a, points, blocks, gap, true);
}

#endif
