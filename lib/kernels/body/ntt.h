/* The negacyclic NTT, by Cooley and Tukey's butterflies, and its inverse, by Gentleman and Sande's.
 *
 * The level with m blocks splits block j, a residue modulo x^(2 gap) - w^2, into its residues modulo x^gap -
 * w and x^gap + w, where w is twiddle m + j. The inverse of that twiddle is minus twiddle 2 m - 1 - j, so
 * both directions share one table.
 *
 * A wide prime is reduced at each level. A prime below 2^28 fits a signed word eight times, so most
 * reductions are skipped, as each function below says. tests/proofs/ntt.py follows those bounds through every
 * level, for each prime, degree and number of lanes. */
#ifndef NG_BODY_NTT_H
#define NG_BODY_NTT_H

#include "lib/kernels/body/twiddles.h"
#include "lib/kernels/bundle.h"

/* A transform in progress. Its last three members are constants wherever these functions are inlined. */
typedef struct {
    vec_prime m;
    uint32_t *a, *end;
    const uint32_t *twiddles;
    bool inverse, wide;
    bool bundled; /* a whole vector is one residue, as in lib/kernels/bundle.h, so no level is inside one */
} transform;

NG_INLINE vec twiddle_at(transform t, size_t i)
{
    return t.bundled ? vec_load(t.twiddles + i * NG_GROUP_PRIMES) : twiddle(t.twiddles, i, t.m);
}

NG_INLINE int inner_levels(transform t)
{
    return !t.bundled * VEC_LOG_LANES;
}

/* The twiddle of a block, at the level with that many blocks. */
NG_INLINE size_t twiddle_number(transform t, size_t blocks, size_t block)
{
    return t.inverse ? 2 * blocks - 1 - block : blocks + block;
}

/* A cheap reduction. For a wide prime, it takes [-p, p) to [0, p).
 *
 * For p = 2^28 - d, it takes any word to within 1.1 p: x - floor(x/2^28) p is the low 28 bits of x, plus d
 * times a number from -8 to 7, and d is below 2^21. */
NG_INLINE vec trim(transform t, vec x)
{
    return t.wide ? vec_mod_lift(x, t.m.p) : x - vec_shift_signed(x, NG_PRIME_BITS) * t.m.p;
}

/* (x, y) becomes (x + w y, x - w y).
 *
 * With a wide prime it takes and gives [-p, p), as both terms are first moved to [0, p). With another,
 * nothing is reduced. A twiddle is within 0.52 p, so for inputs within B the product is within p/2 + 0.52 p
 * B/2^32, and the outputs within 1.033 B + p/2. Ten levels take 1.1 p to 7.4 p, which is below 2^31. */
NG_INLINE void butterfly(transform t, vec *x, vec *y, vec w)
{
    vec product = vec_mod_mul(*y, w, t.m);
    vec other = t.wide ? trim(t, *x) : *x;
    product = t.wide ? trim(t, product) : product;
    *y = other - product;
    *x = other + product - (t.wide ? t.m.p : vec_set(0));
}

/* (x, y) becomes (x + y, w (y - x)), which undoes a butterfly but for a factor of 2.
 *
 * With a wide prime it takes and gives [0, p). With another, the product is within 0.76 p whatever the
 * inputs, but the sum doubles their bound. From 1.1 p, a third doubling would pass 2^31, so no more than one
 * level in a row may leave its sum untrimmed. */
NG_INLINE void inverse_butterfly(transform t, vec *x, vec *y, vec w, bool trim_sum)
{
    vec product = vec_mod_mul(*y - *x, w, t.m);
    *x += *y;
    *x = t.wide ? vec_mod_drop(*x, t.m.p) : trim_sum ? trim(t, *x) : *x;
    *y = t.wide ? trim(t, product) : product;
}

NG_INLINE void either_butterfly(transform t, vec *x, vec *y, vec w, bool trim_sum)
{
    if (t.inverse)
        inverse_butterfly(t, x, y, w, trim_sum);
    else
        butterfly(t, x, y, w);
}

/* The level with that many blocks, whose halves are `gap` apart, at least a vector. The inverse trims its
 * sums. */
NG_INLINE void one_level(transform t, size_t blocks, size_t gap)
{
    size_t block = 0;
    for (uint32_t *at = t.a; at < t.end; at += gap, block++) {
        vec w = twiddle_at(t, twiddle_number(t, blocks, block));
        const uint32_t *middle = at + gap;
        do {
            vec x[2];
            load_pair(x, at, gap);
            either_butterfly(t, &x[0], &x[1], w, true);
            store_pair(at, gap, x);
        } while ((at += VEC_LANES) != middle);
    }
}

/* That level and the one below it in one pass, where `gap` is that of the lower one. Not for a wide prime.
 *
 * The inverse trims only the sum of all four inputs. The sum of two products stays, within 1.4 p. So that
 * bounds the next pass's inputs, and no sum passes 5.6 p. */
NG_INLINE void two_levels(transform t, size_t blocks, size_t gap, bool trim_inputs)
{
    size_t block = 0;
    for (uint32_t *at = t.a; at < t.end; at += 3 * gap, block++) {
        /* Twiddle 2 i is a square root of twiddle i, and twiddle 2 i + 1 is that times twiddle 1. */
        size_t i = twiddle_number(t, blocks, block);
        vec even = twiddle_at(t, 2 * i);
        vec odd = NTRUGEN_SMALL ? vec_mod_mul(even, vec_set(t.twiddles[1]), t.m) : twiddle_at(t, 2 * i + 1);
        vec upper = NTRUGEN_SMALL ? vec_mod_mul(even, even, t.m) : twiddle_at(t, i);
        const uint32_t *quarter = at + gap;
        do {
            vec x[4];
            load_pair(x, at, gap);
            load_pair(x + 2, at + 2 * gap, gap);
            NG_UNROLL
            for (size_t k = 0; k < 4; k++)
                x[k] = trim_inputs ? trim(t, x[k]) : x[k];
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

/* The inverse trims the sums of one in this many of the levels inside a pair of vectors, level 1 among them.
 */
#define INNER_TRIM_PERIOD 2

/* A level whose blocks lie inside each pair of vectors: the first is 1, and the last VEC_LOG_LANES. An
 * exchange brings the partners of each butterfly into the same lane of the two vectors, and keeps the blocks
 * in their order. After the last, one vector has the even entries and the other the odd, so a zip restores
 * the order. The inverse begins there, and trims its inputs, which may be any. */
NG_INLINE void inner_level(transform t, size_t pairs, int level)
{
    int log_block = VEC_LOG_LANES - level;
    vec order = (vec_iota() >> log_block) ^ (t.inverse ? (1U << level) - 1 : 0);
    size_t pair = 0;
    for (uint32_t *at = t.a; at < t.end; at += 2 * VEC_LANES, pair++) {
        vec w = vec_load(t.twiddles + (twiddle_number(t, pairs, pair) << level));
        vec x[2];
        load_pair(x, at, VEC_LANES);
        if (!t.inverse)
            vec_exchange(x, log_block);
        if (t.inverse && log_block == 0) {
            x[0] = trim(t, x[0]);
            x[1] = trim(t, x[1]);
            vec_unzip(x);
        }
        either_butterfly(t, &x[0], &x[1], t.inverse || log_block > 0 ? vec_permute(w, order) : w,
                         (level - 1) % INNER_TRIM_PERIOD == 0);
        if (t.inverse)
            vec_exchange(x, log_block);
        else if (log_block == 0)
            vec_zip(x);
        store_pair(at, VEC_LANES, x);
    }
}

/* Where levels go in twos and their number is odd, the first goes alone. Wide primes are rare, so all of
 * their levels do, which keeps the code short. */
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
    for (int level = 1; level <= inner_levels(t); level++)
        inner_level(t, n / (2 * VEC_LANES), level);
}

static void ntt(uint32_t *a, unsigned logn, const uint32_t *twiddles, const ng_prime *prime)
{
    uint32_t *end = a + ((size_t)1 << logn);
    if (prime->wide)
        forward_levels((transform){vec_prime_of(prime), a, end, twiddles, false, true, false}, logn);
    else
        forward_levels((transform){vec_prime_of(prime), a, end, twiddles, false, false, false}, logn);
}

/* Any x times a factor from scale_for, in (-p/2, p/2). The product is in (-p, p).
 *
 * With one lane, the shorter way from there is a second reduction, for which scale_for allows: it leaves less
 * than p/2 + p/2^32. With more, the product moves to [0, p), is turned by (p - 1)/2 within that range, and
 * moves back by as much. */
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

/* All levels of the inverse but the last. It leaves [0, p) for a wide prime, and otherwise at most 1.4 p. */
NG_INLINE void inverse_levels(transform t, unsigned logn)
{
    size_t blocks = ((size_t)1 << logn) / (2 * VEC_LANES);
    size_t gap = VEC_LANES;
    /* The first pass trims its inputs. That is an inner level, if there are any. */
    if (inner_levels(t) == 0 && !t.wide && blocks > 2) {
        two_levels(t, blocks / 2, gap, true);
        blocks /= 4;
        gap *= 4;
    } else if (inner_levels(t) == 0) {
        for (uint32_t *at = t.a; at < t.end; at += VEC_LANES)
            vec_store(at, trim(t, vec_load(at)));
    }
    NG_UNROLL
    for (int level = inner_levels(t); level >= 1; level--)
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
        inverse_levels((transform){m, a, a + 2 * half, twiddles, true, true, false}, logn);
    else
        inverse_levels((transform){m, a, a + 2 * half, twiddles, true, false, false}, logn);
    /* The last level takes the scale into its own products. Its sum is in [0, 2 p) for a wide prime, which
     * fits a signed word once p is taken off; for another prime it is then within 3.8 p. */
    vec for_difference = vec_mod_mul(for_sum, vec_set(twiddles[1]), m);
    for (uint32_t *at = a; at < a + half; at += VEC_LANES) {
        vec x[2];
        load_pair(x, at, half);
        vec_store(at, scale_and_centre(x[0] + x[1] - m.p, for_sum, m));
        vec_store(at + half, scale_and_centre(x[1] - x[0], for_difference, m));
    }
}

#endif
