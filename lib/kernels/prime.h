/* Montgomery arithmetic modulo a prime below 2^31, one value at a time. The Montgomery form of x is
 * x 2^32 mod p, in [0, p). The prime itself may be secret. */
#ifndef NG_PRIME_H
#define NG_PRIME_H

#include "lib/base/ct.h"

typedef struct {
    uint32_t p;       /* 1 modulo 2048 */
    uint32_t inverse; /* 1/p modulo 2^32 */
    uint32_t r2;      /* 2^64 mod p */
    uint32_t root;    /* a primitive 2048th root of 1, in Montgomery form */
} ng_prime;

/* From (-p, p) to [0, p). */
NG_INLINE uint32_t ng_mod_lift(uint32_t x, uint32_t p)
{
    return x + (p & ct_negative((int32_t)x));
}

/* a b / 2^32 mod p, in [0, p). Needs a b < p 2^32. */
NG_INLINE uint32_t ng_mod_mul(uint32_t a, uint32_t b, const ng_prime *prime)
{
    uint64_t z = (uint64_t)a * b;
    uint32_t k = (uint32_t)z * prime->inverse; /* k p has the same low word as z */
    return ng_mod_lift((uint32_t)(z >> 32) - (uint32_t)(((uint64_t)k * prime->p) >> 32), prime->p);
}

/* The Montgomery form of x. */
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
