/* Montgomery arithmetic modulo a prime below 2^31, one value at a time. The Montgomery form of x is
 * x 2^32 mod p. Words are unsigned, and hold a negative residue in two's complement. The prime itself may be
 * secret. */
#ifndef NG_PRIME_H
#define NG_PRIME_H

#include <stdbool.h>

#include "lib/base/mul.h"

/* An ordinary prime is just below 2^NG_PRIME_BITS, so that a signed word holds NG_RESIDUE_PRIMES times it. A
 * wide one is just below 2^31. */
#define NG_PRIME_BITS 28
#define NG_RESIDUE_PRIMES 8
/* What the forward transform takes, for an ordinary prime: this many tenths of p. */
#define NG_TRANSFORM_TENTHS 11

typedef struct {
    uint32_t p;       /* 1 modulo 2048 */
    uint32_t inverse; /* 1/p modulo 2^32 */
    uint32_t r2;      /* 2^64 mod p */
    int32_t one;      /* 2^32 mod p, centred */
    int32_t root;     /* a primitive 2048th root of 1, in Montgomery form, centred */
    /* These two are public, even where p is not. */
    bool wide;      /* p is near 2^31. Any other is just below 2^28, or below 2^16. */
    bool small_one; /* 128 |one| < p */
} ng_prime;

/* From [-p, p) to [0, p). */
NG_INLINE uint32_t ng_mod_lift(uint32_t x, uint32_t p)
{
    uint32_t negative = ct_negative((int32_t)x);
    if (NG_INT128)
        return x + (p & negative);
    /* One instruction on 32-bit Arm, if the compiler cannot share the product with the next sum. */
    return ct_barrier(x - p * negative);
}

/* z/2^32 mod p, for |z| < p 2^31. As |k| is at most 2^31, the sum is below p 2^32 < 2^63, and the result
 * within p/2 + |z|/2^32 of zero, which is in (-p, p). */
NG_INLINE int32_t ng_mod_reduce(int64_t z, const ng_prime *prime)
{
    int32_t k = (int32_t)((uint32_t)z * (0 - prime->inverse)); /* makes z + k p a multiple of 2^32 */
    return (int32_t)((z + ng_mul32(k, (int32_t)prime->p)) >> 32);
}

/* a b / 2^32 mod p, in (-p, p), for any signed a and for |b| < p. */
NG_INLINE uint32_t ng_mod_product(uint32_t a, uint32_t b, const ng_prime *prime)
{
    return (uint32_t)ng_mod_reduce(ng_mul32((int32_t)a, (int32_t)b), prime);
}

/* The same, in [0, p). */
NG_INLINE uint32_t ng_mod_mul(uint32_t a, uint32_t b, const ng_prime *prime)
{
    return ng_mod_lift(ng_mod_product(a, b, prime), prime->p);
}

/* The Montgomery form of any signed x, in [0, p). */
NG_INLINE uint32_t ng_mod_from(uint32_t x, const ng_prime *prime)
{
    return ng_mod_mul(x, prime->r2, prime);
}

/* From [0, p) to (-p/2, p/2). */
NG_INLINE int32_t ng_mod_centre(uint32_t x, uint32_t p)
{
    return (int32_t)(x - (p & ct_less(p >> 1, x)));
}

#endif
