/* Arithmetic on arrays of residues.
 *
 * Products keep the range that backend.h gives for a residue. For an ordinary prime, two within 8 p have a
 * product within p/2 + 64 p^2/2^32 < 4.5 p. For a wide one, two in [-p, p) have a product in (-p, p). */
#ifndef NG_BODY_POINTWISE_H
#define NG_BODY_POINTWISE_H

/* The Montgomery form of a is a times `one`. If that is below p/128, the plain product is in (-p, p) already.
 * Otherwise a Montgomery product by 2^64 is within p/2 + 128 p/2^32. */
static void from_small(uint32_t *d, const int8_t *a, size_t count, const ng_prime *prime)
{
    vec_prime m = vec_prime_of(prime);
    vec r2 = vec_set(prime->r2);
    if (prime->small_one) {
        vec one = vec_set((uint32_t)prime->one);
        NG_UNROLL_4
        for (size_t i = 0; i < count; i += VEC_LANES)
            vec_store(d + i, vec_load_small(a + i) * one);
        return;
    }
    for (size_t i = 0; i < count; i += VEC_LANES)
        vec_store(d + i, vec_mod_mul(vec_load_small(a + i), r2, m));
}

static void mul(uint32_t *d, const uint32_t *a, const uint32_t *b, size_t count, const ng_prime *prime)
{
    vec_prime m = vec_prime_of(prime);
    NG_UNROLL_4
    for (size_t i = 0; i < count; i += VEC_LANES)
        vec_store(d + i, vec_mod_mul(vec_load(a + i), vec_load(b + i), m));
}

/* From both ends at once, so that d may be b. */
static void mul_reversed(uint32_t *d, const uint32_t *a, const uint32_t *b, size_t count,
                         const ng_prime *prime)
{
    vec_prime m = vec_prime_of(prime);
    for (size_t i = 0; 2 * i < count; i += VEC_LANES) {
        size_t j = count - VEC_LANES - i;
        vec front = vec_mod_mul(vec_load(a + i), vec_reverse(vec_load(b + j)), m);
        vec back = vec_mod_mul(vec_load(a + j), vec_reverse(vec_load(b + i)), m);
        vec_store(d + i, front);
        vec_store(d + j, back);
    }
}

static void mix(uint32_t *d, const uint32_t *a, const uint32_t *b, size_t count, const uint32_t k[3],
                const ng_prime *prime)
{
    vec_prime m = vec_prime_of(prime);
    /* The factors are below p/2 and the entries at most 2^31, so the sum of two products is below p 2^31. Its
     * reduction is moved to [0, p), and the constant to [-p, 0). */
    vec for_a = vec_set((uint32_t)ng_mod_centre(k[0], prime->p));
    vec for_b = vec_set((uint32_t)ng_mod_centre(k[1], prime->p));
    vec constant = vec_set(k[2] - prime->p);
    for (size_t i = 0; i < count; i += VEC_LANES) {
        vec64 sum = vec64_mul_add(vec64_mul(vec_load(a + i), for_a), vec_load(b + i), for_b);
        vec_store(d + i, vec_mod_lift(vec64_reduce(sum, m.p, m.inverse), m.p) + constant);
    }
}

/* Entries 2 i and 2 i + 1 are the values at opposite roots, whose common square is root i of half the degree.
 */
static void norm(uint32_t *d, const uint32_t *a, size_t count, const ng_prime *prime)
{
    vec_prime m = vec_prime_of(prime);
    for (size_t i = 0; i < count / 2; i += VEC_LANES) {
        vec x[2];
        load_pair(x, a + 2 * i, VEC_LANES);
        vec_unzip(x);
        vec_store(d + i, vec_mod_mul(x[0], x[1], m));
    }
}

/* Taking a(-x) swaps the values at opposite roots, and t(x^2) is the same at both. */
static void lift(uint32_t *a, const uint32_t *t, size_t count, const ng_prime *prime)
{
    vec_prime m = vec_prime_of(prime);
    for (size_t i = 0; i < count / 2; i += VEC_LANES) {
        vec x[2];
        load_pair(x, a + 2 * i, VEC_LANES);
        vec_unzip(x);
        vec factor = vec_load(t + i);
        vec product[2] = {vec_mod_mul(x[1], factor, m), vec_mod_mul(x[0], factor, m)};
        vec_zip(product);
        store_pair(a + 2 * i, VEC_LANES, product);
    }
}

static void keep_if(uint32_t *a, const uint32_t *b, size_t count, uint32_t mask)
{
    for (size_t i = 0; i < count; i += VEC_LANES)
        vec_store(a + i, (vec_load(a + i) & mask) | (vec_load(b + i) & ~mask));
}

/* A Montgomery product by 1 is in (-p, p), where only 0 is a multiple of p. */
static uint32_t any_zero(const uint32_t *a, size_t count, const ng_prime *prime)
{
    vec_prime m = vec_prime_of(prime);
    vec below = vec_set(0); /* a magnitude less one is negative only if it was zero */
    for (size_t i = 0; i < count; i += VEC_LANES)
        below |= vec_abs(vec_mod_mul(vec_load(a + i), vec_set(1), m)) - 1;
    return ct_negative((int32_t)vec_any_bits(below));
}

#endif
