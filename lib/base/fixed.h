/* 64-bit fixed point, in constant time. */
#ifndef NG_FIXED_H
#define NG_FIXED_H

#include "lib/base/mul.h"

#if NG_INT128

NG_INLINE uint64_t ng_umul_high(uint64_t a, uint64_t b)
{
    return (uint64_t)(__extension__((unsigned __int128)a * b) >> 64);
}

/* floor(a b / 2^64) */
NG_INLINE int64_t ng_mul_high(int64_t a, int64_t b)
{
    return (int64_t)(__extension__((__int128)a * b) >> 64);
}

/* The count, below 64, may be secret. */
NG_INLINE uint64_t ng_shift_left(uint64_t x, unsigned count)
{
    /* valgrind reports a secret count in a vector shift or a bit test, so these keep it a plain shift. */
    NG_HIDE(x);
    return x << count;
}

NG_INLINE uint64_t ng_shift_right(uint64_t x, unsigned count)
{
    NG_HIDE(x);
    return x >> count;
}

/* The position of the top bit, for x from 1. */
NG_INLINE unsigned ng_log2(uint64_t x)
{
    return 63 - (unsigned)__builtin_clzll(x);
}

#else

NG_INLINE uint64_t ng_umul_high(uint64_t a, uint64_t b)
{
    uint32_t a0 = (uint32_t)a, a1 = (uint32_t)(a >> 32), b0 = (uint32_t)b, b1 = (uint32_t)(b >> 32);
    uint64_t low = ng_umul32(a0, b0);
    uint64_t middle = ng_umul32(a1, b0) + (low >> 32);
    uint64_t other = ng_umul32(a0, b1) + (uint32_t)middle;
    return ng_umul32(a1, b1) + (middle >> 32) + (other >> 32);
}

NG_INLINE int64_t ng_mul_high(int64_t a, int64_t b)
{
    uint64_t excess = (ct_negative64((uint64_t)a) & (uint64_t)b) + (ct_negative64((uint64_t)b) & (uint64_t)a);
    return (int64_t)(ng_umul_high((uint64_t)a, (uint64_t)b) - excess);
}

/* A compiler's own 64-bit shift may branch on whether the count is below 32. */
NG_INLINE uint64_t ng_shift_left(uint64_t x, unsigned count)
{
    NG_HIDE(x); /* or gcc can make a long multiplication of the selection */
    x = ct_select64(ct_nonzero(count & 32), x << 32, x);
    return ng_mul_low(x, ct_barrier(1U << (count & 31)));
}

NG_INLINE uint64_t ng_shift_right(uint64_t x, unsigned count)
{
    x = ct_select64(ct_nonzero(count & 32), x >> 32, x);
    uint32_t high = (uint32_t)(x >> 32);
    uint32_t low = (uint32_t)x >> (count & 31) | (high << 1) << (~count & 31);
    return (uint64_t)(high >> (count & 31)) << 32 | low;
}

NG_INLINE unsigned ng_log2(uint64_t x)
{
    uint32_t tall = ct_nonzero((uint32_t)(x >> 32));
    return (tall & 32) + 31 - ng_leading_zeros(ct_select(tall, (uint32_t)(x >> 32), (uint32_t)x));
}

#endif

/* Its magnitude, or one less if it is negative. */
NG_INLINE uint64_t ng_rough_magnitude(int64_t x)
{
    return (uint64_t)(x ^ (x >> 63));
}

/* x, limited to [0, 63]. */
NG_INLINE unsigned ng_shift_count(int32_t x)
{
    uint32_t count = (uint32_t)x & ~ct_negative(x);
    return ct_select(ct_less(63, count), 63, count);
}

#endif
