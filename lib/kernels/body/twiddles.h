/* The NTT's factors. Twiddle i is root^rev(i), where rev reverses ten bits, so the twiddle of a sum of
 * distinct powers of two is the product of theirs.
 *
 * Twiddles are in Montgomery form and in (-p, p). For an ordinary prime they are within 0.52 p: the root and
 * 1 are within p/2, and a product of two such is within p/2 + (0.52 p)^2/2^32, where p/2^32 is below 1/16. */
#ifndef NG_BODY_TWIDDLES_H
#define NG_BODY_TWIDDLES_H

/* The root has the order 2^(TWIDDLE_BITS + 1). A small build splits the bits of a twiddle's number in two. */
#define TWIDDLE_BITS 10
#define TWIDDLE_LOW_BITS (TWIDDLE_BITS / 2)
#define TWIDDLE_LOW_COUNT (1U << TWIDDLE_LOW_BITS)

/* table[i] = the product of factors[k] over the bits k of i, for i below 2^bits, or a whole vector if that is
 * more. The first vector is built lane by lane, and each further bit doubles the table. */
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

/* factors[k] is twiddle 2^k, the square of the next one. */
static void make_twiddles(uint32_t *table, unsigned logn, const ng_prime *prime)
{
    uint32_t factors[TWIDDLE_BITS];
    factors[TWIDDLE_BITS - 1] = (uint32_t)prime->root;
    for (size_t k = TWIDDLE_BITS - 1; k > 0; k--)
        factors[k - 1] = ng_mod_product(factors[k], factors[k], prime);
    if (NTRUGEN_SMALL) {
        fill_products(table, factors, TWIDDLE_LOW_BITS, prime);
        fill_products(table + TWIDDLE_LOW_COUNT, factors + TWIDDLE_LOW_BITS, TWIDDLE_LOW_BITS, prime);
    } else {
        fill_products(table, factors, logn, prime);
    }
}

/* Twiddle i, in every lane. A small build multiplies an entry for its low bits by one for its high bits. */
NG_INLINE vec twiddle(const uint32_t *table, size_t i, vec_prime m)
{
    if (NTRUGEN_SMALL)
        return vec_mod_mul(vec_set(table[i % TWIDDLE_LOW_COUNT]),
                           vec_set(table[TWIDDLE_LOW_COUNT + i / TWIDDLE_LOW_COUNT]), m);
    return vec_set(table[i]);
}

#endif
