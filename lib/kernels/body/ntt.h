/* The negacyclic NTT. Twiddle i is root^rev(i), where rev reverses ten bits, so the twiddle of a sum of
 * distinct powers of two is the product of theirs. The level with m blocks takes twiddles m to 2 m - 1,
 * and the inverse of twiddle m + j is minus twiddle 2 m - 1 - j. */
#ifndef NG_BODY_NTT_H
#define NG_BODY_NTT_H

/* table[i] = the product of factors[k] over the bits k of i. */
static void fill_products(uint32_t *table, const uint32_t *factors, unsigned bits, const ng_prime *prime)
{
    vec_prime m = vec_prime_of(prime);
    table[0] = ng_mod_from(1, prime);
    for (unsigned k = 0; k < bits; k++) {
        size_t half = (size_t)1 << k;
        if (half < VEC_LANES) {
            for (size_t i = 0; i < half; i++)
                table[half + i] = ng_mod_mul(table[i], factors[k], prime);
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
        factors[k - 1] = ng_mod_mul(factors[k], factors[k], prime);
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
    if (NTRUGEN_SMALL && i >= 32)
        return vec_mod_mul(vec_set(table[i & 31]), vec_set(table[32 + (i >> 5)]), m);
    return vec_set(table[i]);
}

NG_INLINE void butterfly(vec x[2], vec w, vec_prime m)
{
    vec t = vec_mod_mul(x[1], w, m);
    x[1] = vec_mod_lift(x[0] - t, m.p);
    x[0] = vec_mod_drop(x[0] + t, m.p);
}

NG_INLINE void inverse_butterfly(vec x[2], vec w, vec_prime m)
{
    vec t = x[1] - x[0];
    x[0] = vec_mod_drop(x[0] + x[1], m.p);
    x[1] = vec_mod_mul(t, w, m);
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

/* The levels whose butterflies span whole vectors come first. The rest happen inside each pair of vectors:
 * an exchange brings the partners into the same lane, and leaves the blocks in their order. */
static void ntt(uint32_t *a, unsigned logn, const uint32_t *twiddles, const ng_prime *prime)
{
    vec_prime m = vec_prime_of(prime);
    size_t n = (size_t)1 << logn;
    size_t index = 1;
    vec x[2];
    if (logn == 0)
        return;
    for (size_t gap = n / 2; gap > VEC_LANES; gap /= 2) {
        for (uint32_t *block = a; block < a + n; block += 2 * gap) {
            vec w = twiddle(twiddles, index++, m);
            for (uint32_t *at = block; at < block + gap; at += VEC_LANES) {
                load_pair(x, at, gap);
                butterfly(x, w, m);
                store_pair(at, gap, x);
            }
        }
    }
    for (uint32_t *at = a; at < a + n; at += 2 * VEC_LANES, index++) {
        load_pair(x, at, VEC_LANES);
        butterfly(x, twiddle(twiddles, index, m), m);
        NG_UNROLL
        for (int level = 1; level <= VEC_LOG_LANES; level++) {
            int log_block = VEC_LOG_LANES - level;
            vec w = vec_load(twiddles + (index << level));
            vec_exchange(x, log_block);
            butterfly(x, log_block ? vec_permute(w, vec_iota() >> log_block) : w, m);
        }
        vec_zip(x);
        store_pair(at, VEC_LANES, x);
    }
}

NG_INLINE vec scale_and_centre(vec x, vec scale, vec_prime m)
{
    vec half = m.p >> 1;
    return vec_mod_drop(vec_mod_mul(x, scale, m) + half, m.p) - half;
}

static void inverse_ntt(uint32_t *a, unsigned logn, const uint32_t *twiddles, uint32_t scale,
                        const ng_prime *prime)
{
    vec_prime m = vec_prime_of(prime);
    size_t n = (size_t)1 << logn;
    size_t index = n / VEC_LANES - 1;
    vec x[2];
    for (uint32_t *at = a; logn > 0 && at < a + n; at += 2 * VEC_LANES, index--) {
        load_pair(x, at, VEC_LANES);
        vec_unzip(x);
        NG_UNROLL
        for (int level = VEC_LOG_LANES; level >= 1; level--) {
            int log_block = VEC_LOG_LANES - level;
            vec w = vec_load(twiddles + (index << level));
            inverse_butterfly(x, vec_permute(w, (vec_iota() >> log_block) ^ ((1U << level) - 1)), m);
            vec_exchange(x, log_block);
        }
        inverse_butterfly(x, twiddle(twiddles, index, m), m);
        store_pair(at, VEC_LANES, x);
    }
    for (size_t gap = 2 * VEC_LANES; gap < n; gap *= 2) {
        for (uint32_t *block = a; block < a + n; block += 2 * gap) {
            vec w = twiddle(twiddles, index--, m);
            for (uint32_t *at = block; at < block + gap; at += VEC_LANES) {
                load_pair(x, at, gap);
                inverse_butterfly(x, w, m);
                store_pair(at, gap, x);
            }
        }
    }
    for (size_t i = 0; i < n; i += VEC_LANES)
        vec_store(a + i, scale_and_centre(vec_load(a + i), vec_set(scale), m));
}

#endif
