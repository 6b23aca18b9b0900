/* Arithmetic on arrays of residues. */
#ifndef NG_BODY_POINTWISE_H
#define NG_BODY_POINTWISE_H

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
    /* Centred factors keep the sum of two products below p 2^31. */
    vec for_a = vec_set((uint32_t)ng_mod_centre(k[0], prime->p));
    vec for_b = vec_set((uint32_t)ng_mod_centre(k[1], prime->p));
    vec constant = vec_set(k[2] - prime->p);
    for (size_t i = 0; i < count; i += VEC_LANES) {
        wide sum = wide_mul_add(wide_mul(vec_load(a + i), for_a), vec_load(b + i), for_b);
        vec_store(d + i, vec_mod_lift(wide_reduce(sum, m.p, m.inverse), m.p) + constant);
    }
}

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

static uint32_t any_zero(const uint32_t *a, size_t count, const ng_prime *prime)
{
    vec_prime m = vec_prime_of(prime);
    vec below = vec_set(0); /* a magnitude less one is negative only if it was zero */
    for (size_t i = 0; i < count; i += VEC_LANES)
        below |= vec_abs(vec_mod_mul(vec_load(a + i), vec_set(1), m)) - 1;
    return ct_negative((int32_t)vec_any_bits(below));
}

#endif
