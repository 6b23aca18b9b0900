/* Big integers in limbs as wide as the CPU multiplies, for the divsteps and the divisions beside them.
 *
 * With W = NG_LIMB_BITS, a number is the sum of x[i] 2^(W i). Limbs are signed and leave a few bits of their
 * word spare, so a sum of many products fits a double limb, and no carry flag is needed. Unless a function
 * says otherwise, every limb is in [0, 2^W) but the top one, which has the sign. */
#ifndef NG_LIMBS_H
#define NG_LIMBS_H

#include "lib/base/mul.h"
#include "lib/ntrugen/ring/poly.h"

/* NG_RUN_STEPS is the most divsteps that one word can hold: see lib/ntrugen/solver/divstep_word.h. */
#if NG_INT128
typedef int64_t ng_limb;
typedef uint64_t ng_ulimb;
__extension__ typedef __int128 ng_double_limb;
#define NG_RUN_STEPS 20
#else
typedef int32_t ng_limb;
typedef uint32_t ng_ulimb;
typedef int64_t ng_double_limb;
#define NG_RUN_STEPS 9
#endif

/* This many runs of divsteps clear one limb, so W is 60 or 27. */
#define NG_LIMB_RUNS 3
#define NG_LIMB_BITS (NG_LIMB_RUNS * NG_RUN_STEPS)
#define NG_LIMB_MASK (((ng_ulimb)1 << NG_LIMB_BITS) - 1)
/* A shift by this much makes a mask of the sign. */
#define NG_LIMB_SIGN (8 * sizeof(ng_limb) - 1)

NG_INLINE ng_double_limb ng_limb_product(ng_limb a, ng_limb b)
{
#if NG_INT128
    return (ng_double_limb)a * b;
#else
    return ng_mul32(a, b);
#endif
}

/* Two integers in `size` limbs each: one that belongs to f, and one to g. */
typedef struct {
    ng_limb *f, *g;
    size_t size;
} ng_limb_pair;

/* The limbs for that many bits, below 2^26. It divides by multiplying with a reciprocal that is under 2^-32
 * too large, which moves the quotient by less than 1/W. */
NG_INLINE size_t ng_limbs_for(size_t bits)
{
    return (size_t)(ng_umul32((uint32_t)bits + NG_LIMB_BITS - 1, UINT32_MAX / NG_LIMB_BITS + 1) >> 32);
}

/* x = a modulo 2^(W size), as a signed number, for an a of degree 1. */
void ng_limbs_from_digits(ng_limb *x, size_t size, ng_poly a);

/* t = x/2^(W size) modulo 1, cut to within its last place. The limbs of x may be any within 2^W of zero, and
 * have at least the bits of t. */
void ng_limbs_to_fraction(ng_poly t, const ng_limb *x, size_t size);

/* x = x k, for any limbs and |k| < 2^W. It reads `size` limbs and writes one more. */
void ng_limbs_scale(ng_limb *x, size_t size, ng_limb k);

/* Hensel's division by an odd d, in place: it finds the y and r with x = y d + r 2^(W steps). The first
 * `steps` limbs become y, each in [-2^(W - 1), 2^(W - 1)). The others become r, modulo the place above them.
 * The limbs of x may be any. */
void ng_limbs_divide(ng_limb *x, size_t size, size_t steps, const ng_limb *d, size_t d_size);

#endif
