/* The negacyclic NTT. Twiddle i is root^rev(i), where rev reverses ten bits, so the twiddle of a sum of
 * distinct powers of two is the product of theirs. The level with m blocks takes twiddles m to 2 m - 1,
 * and the inverse of twiddle m + j is minus twiddle 2 m - 1 - j. */
#ifndef NG_BODY_NTT_H
#define NG_BODY_NTT_H

/* table[i] = the product of factors[k] over the bits k of i. */
static void fill_products(uint32_t *table, const uint32_t *factors, unsigned bits, const ng_prime *prime)
{
    vec_prime m = vec_prime_of(prime);
    table[0] = (uint32_t)ng_mod_reduce((int32_t)prime->r2, prime);
    for (unsigned k = 0; k < bits; k++) {
        size_t half = (size_t)1 << k;
        if (half < VEC_LANES) {
            for (size_t i = 0; i < half; i++)
                table[half + i] = ng_mod_product(table[i], factors[k], prime);
        } else {
            for (size_t i = 0; i < half; i += VEC_LANES)
                vec_store(table + half + i, vec_mod_mul(vec_load(table + i), vec_set(factors[k]), m));
        }
    }
}

static void make_twiddles(uint32_t *table, unsigned logn, const ng_prime *prime)
{
    uint32_t factors[10];
    factors[9] = prime->root;
    for (size_t k = 9; k > 0; k--)
        factors[k - 1] = ng_mod_product(factors[k], factors[k], prime);
    if (NTRUGEN_SMALL) {
        fill_products(table, factors, 5, prime);
        fill_products(table + 32, factors + 5, 5, prime);
    } else {
        fill_products(table, factors, logn, prime);
    }
}

/* A small build keeps one table for the low five bits and one for the high five. */
NG_INLINE vec twiddle(const uint32_t *table, size_t i, vec_prime m)
{
    if (NTRUGEN_SMALL)
        return vec_mod_mul(vec_set(table[i & 31]), vec_set(table[32 + (i >> 5)]), m);
    return vec_set(table[i]);
}

/* Takes and gives residues in (-p, p). */
NG_INLINE void butterfly(vec *x, vec *y, vec w, vec_prime m)
{
    vec t = vec_mod_lift(vec_mod_mul(*y, w, m), m.p);
    vec s = vec_mod_lift(*x, m.p);
    *y = s - t;
    *x = (s - m.p) + t;
}

/* Takes and gives residues in [0, p). */
NG_INLINE void inverse_butterfly(vec *x, vec *y, vec w, vec_prime m)
{
    vec t = *y - *x;
    *x = vec_mod_drop(*x + *y, m.p);
    *y = vec_mod_lift(vec_mod_mul(t, w, m), m.p);
}

NG_INLINE void load_pair(vec x[2], const uint32_t *a, size_t gap)
{
    x[0] = vec_load(a);
    x[1] = vec_load(a + gap);
}

NG_INLINE void store_pair(uint32_t *a, size_t gap, const vec x[2])
{
    vec_store(a, x[0]);
    vec_store(a + gap, x[1]);
}

/* A transform in progress. Its direction is a constant wherever these functions are inlined. */
typedef struct {
    uint32_t *a, *end;
    const uint32_t *twiddles;
    vec_prime m;
    bool inverse;
} transform;

NG_INLINE void either_butterfly(transform t, vec *x, vec *y, vec w)
{
    if (t.inverse)
        inverse_butterfly(x, y, w, t.m);
    else
        butterfly(x, y, w, t.m);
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
            either_butterfly(t, &x[0], &x[1], w);
            store_pair(at, gap, x);
        } while ((at += VEC_LANES) != middle);
    }
}

/* That level and the one below it in one pass, where `gap` is that of the lower one. */
NG_INLINE void two_levels(transform t, size_t blocks, size_t gap)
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
            if (t.inverse) {
                inverse_butterfly(&x[0], &x[1], odd, t.m);
                inverse_butterfly(&x[2], &x[3], even, t.m);
            }
            either_butterfly(t, &x[0], &x[2], upper);
            either_butterfly(t, &x[1], &x[3], upper);
            if (!t.inverse) {
                butterfly(&x[0], &x[1], even, t.m);
                butterfly(&x[2], &x[3], odd, t.m);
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
        else if (log_block == 0)
            vec_unzip(x);
        either_butterfly(t, &x[0], &x[1], t.inverse || log_block > 0 ? vec_permute(w, order) : w);
        if (t.inverse)
            vec_exchange(x, log_block);
        else if (log_block == 0)
            vec_zip(x);
        store_pair(at, VEC_LANES, x);
    }
}

static void ntt(uint32_t *a, unsigned logn, const uint32_t *twiddles, const ng_prime *prime)
{
    size_t n = (size_t)1 << logn;
    transform t = {a, a + n, twiddles, vec_prime_of(prime), false};
    size_t blocks = 1;
    size_t gap = n / 2;
    for (; gap >= VEC_LANES && (!FUSE_LEVELS || (blocks == 1 && (logn - VEC_LOG_LANES) % 2));
         gap /= 2, blocks *= 2)
        one_level(t, blocks, gap);
    for (; FUSE_LEVELS && gap >= VEC_LANES; gap /= 4, blocks *= 4)
        two_levels(t, blocks, gap / 2);
    NG_UNROLL
    for (int level = 1; level <= VEC_LOG_LANES; level++)
        inner_level(t, n / (2 * VEC_LANES), level);
}

static void inverse_ntt(uint32_t *a, unsigned logn, const uint32_t *twiddles, uint32_t scale,
                        const ng_prime *prime)
{
    size_t n = (size_t)1 << logn;
    vec_prime m = vec_prime_of(prime);
    transform t = {a, a + n, twiddles, m, true};
    size_t blocks = n / (2 * VEC_LANES);
    size_t gap = VEC_LANES;
    for (uint32_t *at = a; at < t.end; at += VEC_LANES)
        vec_store(at, vec_mod_lift(vec_mod_mul(vec_load(at), vec_set(scale), m), m.p));
    NG_UNROLL
    for (int level = VEC_LOG_LANES; level >= 1; level--)
        inner_level(t, blocks, level);
    for (; FUSE_LEVELS && blocks > 1; gap *= 4, blocks /= 4)
        two_levels(t, blocks / 2, gap);
    for (; blocks > 0; gap *= 2, blocks /= 2)
        one_level(t, blocks, gap);
    for (uint32_t *at = a; at < t.end; at += VEC_LANES)
        vec_store(at, vec_mod_drop(vec_load(at) + (m.p >> 1), m.p) - (m.p >> 1));
}

#endif
