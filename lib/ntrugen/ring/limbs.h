/* Big integers in limbs as wide as the CPU multiplies, for the divsteps. Limbs are signed and leave a few
 * bits spare, so sums of products need no carries. */
#ifndef NG_LIMBS_H
#define NG_LIMBS_H

#include "lib/base/mul.h"
#include "lib/ntrugen/ring/digits.h"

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

/* Three runs of divsteps clear one limb. */
#define NG_LIMB_BITS (3 * NG_RUN_STEPS)
#define NG_LIMB_MASK (((ng_ulimb)1 << NG_LIMB_BITS) - 1)

NG_INLINE ng_double_limb ng_limb_product(ng_limb a, ng_limb b)
{
#if NG_INT128
    return (ng_double_limb)a * b;
#else
    return ng_mul32(a, b);
#endif
}

/* The limbs for that many bits, below 2^16; rarely one more, as this does not divide. */
NG_INLINE size_t ng_limbs_for(size_t bits)
{
    return (size_t)(ng_umul32((uint32_t)bits + NG_LIMB_BITS - 1, (1U << 26) / NG_LIMB_BITS + 1) >> 26);
}

/* Sign-extends or truncates. All limbs but the last are left in [0, 2^NG_LIMB_BITS). */
void ng_limbs_from_digits(ng_limb *x, size_t size, ng_poly a);

/* The top digits of x, whose limbs may be signed, as a fraction of 2^(size NG_LIMB_BITS). */
void ng_limbs_to_fraction(ng_poly t, const ng_limb *x, size_t size);

/* x = x k, for |k| < 2^NG_LIMB_BITS. It reads `size` limbs and writes one more. */
void ng_limbs_scale(ng_limb *x, size_t size, ng_limb k);

/* Hensel's division by an odd d, in place. With W = NG_LIMB_BITS, it finds the y with x = y d + r 2^(W
 * steps). The first `steps` limbs become y, each in [-2^(W-1), 2^(W-1)), and the others r. Needs d_size <=
 * 500 (250 for 60-bit limbs). */
void ng_limbs_divide(ng_limb *x, size_t size, size_t steps, const ng_limb *d, size_t d_size);

#endif
