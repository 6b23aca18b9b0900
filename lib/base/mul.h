/* Products wider than 32 bits, and counts of leading zeros, in constant time.
 *
 * C's own operators are not enough. A Cortex-M0+ has no such instructions, and the compiler's helpers branch.
 * A Cortex-M3 ends a long multiplication early on small operands, and RISC-V leaves it open. So every such
 * operation goes through this file, and scripts/check/instructions finds any that does not. A product of 32
 * by 32 bits to 32 is plain C everywhere. */
#ifndef NG_MUL_H
#define NG_MUL_H

#include "lib/base/ct.h"

#if NTRUGEN_WIDE_MULTIPLIER

NG_INLINE uint64_t ng_umul32(uint32_t a, uint32_t b)
{
    return (uint64_t)a * b;
}

NG_INLINE int64_t ng_mul32(int32_t a, int32_t b)
{
    return (int64_t)a * b;
}

/* a b modulo 2^64, which is the same for signed and unsigned factors. */
NG_INLINE uint64_t ng_mul_low(uint64_t a, uint64_t b)
{
    return a * b;
}

#else

/* The same three, from products of 16 by 16 bits. */
uint64_t ng_umul32(uint32_t a, uint32_t b);
int64_t ng_mul32(int32_t a, int32_t b);
uint64_t ng_mul_low(uint64_t a, uint64_t b);

#endif

#if NG_COUNTS_ZEROS
/* For x from 1. */
NG_INLINE uint32_t ng_leading_zeros(uint32_t x)
{
    return (uint32_t)__builtin_clz(x);
}
#else
uint32_t ng_leading_zeros(uint32_t x);
#endif

#endif
