/* The NTT's factors. Twiddle i is root^rev(i), where rev reverses ten bits, so the twiddle of a sum of
 * distinct powers of two is the product of theirs. */
#ifndef NG_BODY_TWIDDLES_H
#define NG_BODY_TWIDDLES_H

/* table[i] = the product of factors[k] over the bits k of i. */
static void fill_products(uint32_t *table, const uint32_t *factors, unsigned bits, const ng_prime *prime)
{
    vec_prime m = vec_prime_of(prime);
    vec one = vec_set((uint32_t)prime->one);
    vec first = one;
    NG_UNROLL
    for (int k = VEC_LOG_LANES - 1; k >= 0; k--) {
        vec has_bit = 0 - (vec_iota() >> k & 1);
        vec factor = (vec_set(factors[k]) & has_bit) | (one & ~has_bit);
        first = k == VEC_LOG_LANES - 1 ? factor : vec_mod_mul(first, factor, m);
    }
    vec_store(table, first);
    for (unsigned k = VEC_LOG_LANES; k < bits; k++) {
        size_t half = (size_t)1 << k;
        vec factor = vec_set(factors[k]);
        for (size_t i = 0; i < half; i += VEC_LANES)
            vec_store(table + half + i, vec_mod_mul(vec_load(table + i), factor, m));
    }
}

static void make_twiddles(uint32_t *table, unsigned logn, const ng_prime *prime)
{
    uint32_t factors[10];
    factors[9] = (uint32_t)prime->root;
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

#endif
