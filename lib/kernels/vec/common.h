/* The vector operations that follow from those of one instruction set, which includes this file last. */
#ifndef NG_VEC_COMMON_H
#define NG_VEC_COMMON_H

#include "lib/base/bytes.h"
#include "lib/kernels/prime.h"

#define VEC_LANES ((size_t)1 << VEC_LOG_LANES)

#ifndef vec64_add_multiple
#define vec64_add_multiple vec64_mul_add
#endif

/* The 64-bit FFT has lanes of its own, and by default one. */
#ifndef LONG_LOG_LANES
#define LONG_LOG_LANES 0
typedef int64_t long_vec;

/* The product of the low halves, as signed numbers. */
NG_INLINE long_vec long_mul_low(long_vec a, long_vec b)
{
    return ng_mul32((int32_t)a, (int32_t)b);
}

/* In its low half, what is left of x above its signed low half. */
NG_INLINE long_vec long_rest(long_vec x)
{
    return (int32_t)((uint32_t)((uint64_t)x >> 32) + ((uint32_t)x >> 31));
}
#endif

/* The vectors of messages that BLAKE2s works on in turns. */
#ifndef BLAKE_WAYS
#define BLAKE_WAYS 1
#endif

#ifndef BLAKE_IOTA
#define BLAKE_IOTA VEC_IOTA
typedef vec blake_vec;
#define blake_rotate vec_rotate
#endif

/* By default Falcon's sampler works on a vec, which holds two 16-bit words in each lane. */
#ifndef HALVES_WORDS
#define HALVES_WORDS (2 * VEC_LANES)
typedef vec halves_vec;
#define halves_count vec_count_halves
#define halves_store vec_store_halves
#endif

/* The magnitude of each half as a signed number; and, in the low byte of each half, its size, at most 2^7,
 * with the opposite of that sign. No sum carries from one half to the other. */
#ifndef halves_abs
NG_INLINE halves_vec halves_abs(halves_vec x)
{
    halves_vec negative = (x >> 15) & 0x10001U;
    return (x ^ ((negative << 16) - negative)) + negative;
}

NG_INLINE halves_vec halves_against(halves_vec size, halves_vec x)
{
    halves_vec positive = (~x >> 15) & 0x10001U;
    return (size ^ ((positive << 8) - positive)) + positive;
}
#endif

NG_INLINE vec vec_set(uint32_t x)
{
    return (vec){0} + x;
}

NG_INLINE vec vec_iota(void)
{
    return (vec){VEC_IOTA};
}

NG_INLINE vec vec_load(const void *memory)
{
    vec x;
    ng_copy(&x, memory, sizeof x);
    return x;
}

NG_INLINE void vec_store(void *memory, vec x)
{
    ng_copy(memory, &x, sizeof x);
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

/* Lanes to little-endian bytes, or back. Only the one-lane back end runs on big-endian CPUs. */
#define vec_little(x) NG_LITTLE32(x)

NG_INLINE vec vec_shift_signed(vec x, unsigned bits)
{
    return (vec)((svec)x >> bits);
}

#ifndef vec_abs
NG_INLINE vec vec_abs(vec x)
{
    vec sign = vec_shift_signed(x, 31);
    return (x ^ sign) - sign;
}
#endif

/* Adds the squares of SMALL_LANES coefficients to some lanes, and ors their magnitudes into some halves. */
#ifndef SMALL_LANES
#define SMALL_LANES VEC_LANES
NG_INLINE void vec_measure_small(const int8_t *a, vec *squares, vec *bits)
{
    vec x = vec_load_small(a);
    *squares += x * x;
    *bits |= vec_abs(x);
}
#endif

NG_INLINE vec vec_reverse(vec x)
{
    return vec_permute(x, vec_iota() ^ (uint32_t)(VEC_LANES - 1));
}

NG_INLINE uint32_t vec_lane(vec x, size_t lane)
{
#if VEC_LOG_LANES == 0
    (void)lane;
    return x;
#else
    return x[lane];
#endif
}

#ifndef vec_sum
NG_INLINE uint32_t vec_sum(vec x)
{
    uint32_t sum = 0;
    for (size_t i = 0; i < VEC_LANES; i++)
        sum += vec_lane(x, i);
    return sum;
}
#endif

NG_INLINE uint32_t vec_any_bits(vec x)
{
    uint32_t bits = 0;
    NG_UNROLL
    for (size_t i = 0; i < VEC_LANES; i++)
        bits |= vec_lane(x, i);
    return bits;
}

/* One lane of a 64-bit CPU can multiply by the inverse modulo 2^64. */
#define VEC_LONG_INVERSE (VEC_LOG_LANES == 0 && NG_INT128)

typedef struct {
    vec p, inverse;
#if VEC_LONG_INVERSE
    uint64_t long_inverse;
#endif
} vec_prime;

NG_INLINE vec_prime vec_prime_of(const ng_prime *prime)
{
    vec_prime m = {.p = vec_set(prime->p), .inverse = vec_set(prime->inverse)};
#if VEC_LONG_INVERSE
    m.long_inverse = m.inverse * (2 - (uint64_t)m.p * m.inverse); /* Newton's step doubles the bits */
#endif
    return m;
}

/* a b / 2^32 modulo p, in (-p, p), for any signed a and for |b| < p. In general it is within
 * p/2 + |a b|/2^32 of zero. */
NG_INLINE vec vec_mod_mul(vec a, vec b, vec_prime m)
{
#ifdef VEC_HAS_MONTGOMERY
    return vec_montgomery(a, b, m.p, m.inverse);
#elif VEC_LONG_INVERSE
    /* Plantard's way, with one product less where b stays the same. The result r has a b = r 2^32 + k p, for
     * a k in [-2^31, 2^31). So a b/p modulo 2^64 is k + 2^32 r/p, and rounding off k leaves r/p modulo 2^32.
     */
    uint64_t b_over_p = (uint64_t)(svec)b * m.long_inverse;
    NG_HIDE(b_over_p); /* or a compiler may multiply a first */
    return (vec)(((uint64_t)(svec)a * b_over_p + (UINT64_C(1) << 31)) >> 32) * m.p;
#else
    return vec64_reduce(vec64_mul(a, b), m.p, m.inverse);
#endif
}

#endif
