/* Passes over the coefficients of an integer polynomial. */
#ifndef NG_BODY_INTEGERS_H
#define NG_BODY_INTEGERS_H

/* A square is at most 2^14, so the sum fits 32 bits for up to 2^17 coefficients. It has the parity of the sum
 * of the coefficients. */
static ng_extent measure_small(const int8_t *a, size_t count)
{
    vec squares = vec_set(0);
    vec bits = vec_set(0);
    NG_UNROLL_4
    for (size_t i = 0; i < count; i += SMALL_LANES)
        vec_measure_small(a + i, &squares, &bits);
    uint32_t sum = vec_sum(squares);
    uint32_t halves = vec_any_bits(bits);
    return (ng_extent){sum, (halves | halves >> 16) & 0xFFFFU, sum & 1};
}

/* The sum wraps if the coefficients are large, which the caller can tell from their bits. */
static ng_extent measure(const int32_t *a, size_t count)
{
    vec bits = vec_set(0);
    vec64 squares = vec64_mul(bits, bits);
    NG_UNROLL_4
    for (size_t i = 0; i < count; i += VEC_LANES) {
        vec x = vec_load(a + i);
        squares = vec64_mul_add(squares, x, x);
        bits |= vec_abs(x);
    }
    uint64_t lanes[VEC_LANES];
    uint64_t sum = 0;
    ng_copy(lanes, &squares, sizeof lanes);
    for (size_t i = 0; i < VEC_LANES; i++)
        sum += lanes[i];
    return (ng_extent){sum, vec_any_bits(bits), (uint32_t)sum & 1};
}

/* The quotient is the floor of (a + q/2)/q. The reciprocal errs by at most a half in 2^32 and the dividend is
 * about 2^30 at most, so the value that is floored is within 1/8 of the true one, and what is left within
 * q/2 + q/8 + 1. */
static void shrink(int32_t *a, size_t count, int32_t q, int32_t reciprocal)
{
    for (size_t i = 0; i < count; i += VEC_LANES) {
        vec x = vec_load(a + i);
        vec quotient = vec64_high(vec64_mul(x + (uint32_t)(q >> 1), vec_set((uint32_t)reciprocal)));
        vec_store(a + i, x - quotient * (uint32_t)q);
    }
}

#endif
