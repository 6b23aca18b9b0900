/* The negacyclic NTT. The level with m blocks takes twiddles m to 2 m - 1,
 * and the inverse of twiddle m + j is minus twiddle 2 m - 1 - j.
 *
 * A prime below 2^28 leaves room to skip reductions. Twiddles are then within 0.52 p, so a level takes a
 * bound B to at most 1.033 B + p/2, and ten levels take 1.1 p to 7.4 p. */
#ifndef NG_BODY_NTT_H
#define NG_BODY_NTT_H

#include "lib/kernels/body/twiddles.h"

/* A transform in progress. Its last two members are constants wherever these functions are inlined. */
typedef struct {
    vec_prime m;
    uint32_t *a, *end;
    const uint32_t *twiddles;
    bool inverse, wide;
} transform;

/* For a wide prime, from (-p, p) to [0, p). For one near 2^28, from anything to within 1.1 p. A tiny one
 * needs nothing, and gains at most p. */
NG_INLINE vec settle(transform t, vec x)
{
    return t.wide ? vec_mod_lift(x, t.m.p) : x - vec_shift_signed(x, 28) * t.m.p;
}

/* With a wide prime, this takes and gives (-p, p). */
NG_INLINE void butterfly(transform t, vec *x, vec *y, vec w)
{
    vec product = vec_mod_mul(*y, w, t.m);
    vec other = t.wide ? settle(t, *x) : *x;
    product = t.wide ? settle(t, product) : product;
    *y = other - product;
    *x = other + product - (t.wide ? t.m.p : vec_set(0));
}

/* With a wide prime, this takes and gives [0, p). With another, the sum doubles the bound, so every second
 * level has to settle it; the product is within 0.7 p. */
NG_INLINE void inverse_butterfly(transform t, vec *x, vec *y, vec w, bool settle_sum)
{
    vec product = vec_mod_mul(*y - *x, w, t.m);
    *x += *y;
    *x = t.wide ? vec_mod_drop(*x, t.m.p) : settle_sum ? settle(t, *x) : *x;
    *y = t.wide ? settle(t, product) : product;
}

NG_INLINE void either_butterfly(transform t, vec *x, vec *y, vec w, bool settle_sum)
{
    if (t.inverse)
        inverse_butterfly(t, x, y, w, settle_sum);
    else
        butterfly(t, x, y, w);
}

/* The level with that many blocks, whose halves are `gap` apart, at least a vector. */
NG_INLINE void one_level(transform t, size_t blocks, size_t gap)
{
    size_t index = t.inverse ? 2 * blocks - 1 : blocks;
    for (uint32_t *at = t.a; at < t.end; at += gap, index += t.inverse ? SIZE_MAX : 1) {
        vec w = twiddle(t.twiddles, index, t.m);
        const uint32_t *middle = at + gap;
        do {
            vec x[2];
            load_pair(x, at, gap);
            either_butterfly(t, &x[0], &x[1], w, true);
            store_pair(at, gap, x);
        } while ((at += VEC_LANES) != middle);
    }
}

/* That level and the one below it in one pass, where `gap` is that of the lower one. In the inverse, a sum
 * of two products is left as it is, so inputs are within 1.4 p and no sum passes 5.6 p. */
NG_INLINE void two_levels(transform t, size_t blocks, size_t gap, bool settle_first)
{
    size_t index = t.inverse ? 2 * blocks - 1 : blocks;
    for (uint32_t *at = t.a; at < t.end; at += 3 * gap, index += t.inverse ? SIZE_MAX : 1) {
        vec even = twiddle(t.twiddles, 2 * index, t.m);
        vec odd = NTRUGEN_SMALL ? vec_mod_mul(even, vec_set(t.twiddles[1]), t.m)
                                : vec_set(t.twiddles[2 * index + 1]);
        vec upper = NTRUGEN_SMALL ? vec_mod_mul(even, even, t.m) : vec_set(t.twiddles[index]);
        const uint32_t *quarter = at + gap;
        do {
            vec x[4];
            load_pair(x, at, gap);
            load_pair(x + 2, at + 2 * gap, gap);
            NG_UNROLL
            for (size_t k = 0; k < 4; k++)
                x[k] = settle_first ? settle(t, x[k]) : x[k];
            if (t.inverse) {
                inverse_butterfly(t, &x[0], &x[1], odd, false);
                inverse_butterfly(t, &x[2], &x[3], even, false);
            }
            either_butterfly(t, &x[0], &x[2], upper, true);
            either_butterfly(t, &x[1], &x[3], upper, false);
            if (!t.inverse) {
                butterfly(t, &x[0], &x[1], even);
                butterfly(t, &x[2], &x[3], odd);
            }
            store_pair(at, gap, x);
            store_pair(at + 2 * gap, gap, x + 2);
        } while ((at += VEC_LANES) != quarter);
    }
}

/* A level inside each pair of vectors: the first is 1. An exchange brings the partners into the same lane
 * and leaves the blocks in their order, so the last level leaves the even entries and then the odd. */
NG_INLINE void inner_level(transform t, size_t pairs, int level)
{
    int log_block = VEC_LOG_LANES - level;
    size_t index = t.inverse ? 2 * pairs - 1 : pairs;
    vec order = (vec_iota() >> log_block) ^ (t.inverse ? (1U << level) - 1 : 0);
    for (uint32_t *at = t.a; at < t.end; at += 2 * VEC_LANES, index += t.inverse ? SIZE_MAX : 1) {
        vec w = vec_load(t.twiddles + (index << level));
        vec x[2];
        load_pair(x, at, VEC_LANES);
        if (!t.inverse)
            vec_exchange(x, log_block);
        if (t.inverse && log_block == 0) {
            x[0] = settle(t, x[0]);
            x[1] = settle(t, x[1]);
            vec_unzip(x);
        }
        either_butterfly(t, &x[0], &x[1], t.inverse || log_block > 0 ? vec_permute(w, order) : w,
                         level % 2 == 1);
        if (t.inverse)
            vec_exchange(x, log_block);
        else if (log_block == 0)
            vec_zip(x);
        store_pair(at, VEC_LANES, x);
    }
}

/* Wide primes are rare, so their code is kept short. */
NG_INLINE void forward_levels(transform t, unsigned logn)
{
    bool fuse = FUSE_LEVELS && !t.wide;
    size_t n = (size_t)1 << logn;
    size_t blocks = 1;
    size_t gap = n / 2;
    for (; gap >= VEC_LANES && (!fuse || (blocks == 1 && (logn - VEC_LOG_LANES) % 2)); gap /= 2, blocks *= 2)
        one_level(t, blocks, gap);
    for (; fuse && gap > 2 * VEC_LANES; gap /= 4, blocks *= 4)
        two_levels(t, blocks, gap / 2, false);
    /* The pass with the most blocks gains from a gap that is a constant. */
    if (fuse && gap == 2 * VEC_LANES)
        two_levels(t, blocks, VEC_LANES, false);
    NG_UNROLL
    for (int level = 1; level <= VEC_LOG_LANES; level++)
        inner_level(t, n / (2 * VEC_LANES), level);
}

static void ntt(uint32_t *a, unsigned logn, const uint32_t *twiddles, const ng_prime *prime)
{
    uint32_t *end = a + ((size_t)1 << logn);
    if (prime->wide)
        forward_levels((transform){vec_prime_of(prime), a, end, twiddles, false, true}, logn);
    else
        forward_levels((transform){vec_prime_of(prime), a, end, twiddles, false, false}, logn);
}

/* x times a factor from scale_for, in (-p/2, p/2). For one lane, the shorter way there is a second reduction,
 * which is centred when it is given a residue. */
NG_INLINE vec scale_and_centre(vec x, vec factor, vec_prime m)
{
    x = vec_mod_mul(x, factor, m);
    if (VEC_LANES == 1)
        return vec_mod_mul(x, vec_set(1), m);
    return vec_mod_drop(vec_mod_lift(x, m.p) + (m.p >> 1), m.p) - (m.p >> 1);
}

NG_INLINE uint32_t scale_for(uint32_t scale, const ng_prime *prime)
{
    return VEC_LANES == 1 ? ng_mod_from(scale, prime) : scale;
}

/* All but the last. */
NG_INLINE void inverse_levels(transform t, unsigned logn)
{
    size_t blocks = ((size_t)1 << logn) / (2 * VEC_LANES);
    size_t gap = VEC_LANES;
    /* The first pass settles its inputs. With more lanes, that is an inner level. */
    if (VEC_LANES == 1 && !t.wide && blocks > 2) {
        two_levels(t, blocks / 2, 1, true);
        blocks /= 4;
        gap = 4;
    } else if (VEC_LANES == 1) {
        for (uint32_t *at = t.a; at < t.end; at++)
            vec_store(at, settle(t, vec_load(at)));
    }
    NG_UNROLL
    for (int level = VEC_LOG_LANES; level >= 1; level--)
        inner_level(t, blocks, level);
    for (; FUSE_LEVELS && !t.wide && blocks > 2; gap *= 4, blocks /= 4)
        two_levels(t, blocks / 2, gap, false);
    for (; blocks > 1; gap *= 2, blocks /= 2)
        one_level(t, blocks, gap);
}

static void inverse_ntt(uint32_t *a, unsigned logn, const uint32_t *twiddles, uint32_t scale,
                        const ng_prime *prime)
{
    size_t half = ((size_t)1 << logn) / 2;
    vec_prime m = vec_prime_of(prime);
    vec for_sum = vec_set(scale_for(scale, prime));
    if (VEC_LANES == 1 && logn == 0) {
        vec_store(a, scale_and_centre(vec_load(a), for_sum, m));
        return;
    }
    if (prime->wide)
        inverse_levels((transform){m, a, a + 2 * half, twiddles, true, true}, logn);
    else
        inverse_levels((transform){m, a, a + 2 * half, twiddles, true, false}, logn);
    /* The last level takes the scale into its own products. Less a wide p, a sum fits a signed word. */
    vec for_difference = vec_mod_mul(for_sum, vec_set(twiddles[1]), m);
    for (uint32_t *at = a; at < a + half; at += VEC_LANES) {
        vec x[2];
        load_pair(x, at, half);
        vec_store(at, scale_and_centre(x[0] + x[1] - m.p, for_sum, m));
        vec_store(at + half, scale_and_centre(x[1] - x[0], for_difference, m));
    }
}

#endif
