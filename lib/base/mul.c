/* What mul.h does on a CPU that has no safe instruction for it. */
#include "lib/base/mul.h"

#if !NTRUGEN_WIDE_MULTIPLIER

/* Each sum below is at most (2^16 - 1)^2 + 2 (2^16 - 1) < 2^32. The barriers keep a compiler from seeing the
 * long multiplication in this, and using its own. */
uint64_t ng_umul32(uint32_t a, uint32_t b)
{
    uint32_t a0 = ct_barrier(a & 0xFFFF), a1 = a >> 16;
    uint32_t b0 = ct_barrier(b & 0xFFFF), b1 = b >> 16;
    uint32_t low = a0 * b0;
    uint32_t middle = a1 * b0 + (low >> 16);
    uint32_t other = a0 * b1 + (middle & 0xFFFF);
    uint32_t high = a1 * b1 + (middle >> 16) + (other >> 16);
    return (uint64_t)high << 32 | (other << 16 | (low & 0xFFFF));
}

/* The same, with signed top halves, which are at most 2^15 in magnitude. So middle and other are within
 * 2^15 (2^16 - 1) + 2^16 - 1 < 2^31 above and -2^15 (2^16 - 1) below, and high is within 2^30 + 2^16. */
int64_t ng_mul32(int32_t a, int32_t b)
{
    uint32_t a0 = ct_barrier((uint32_t)a & 0xFFFF), b0 = ct_barrier((uint32_t)b & 0xFFFF);
    int32_t a1 = a >> 16, b1 = b >> 16;
    uint32_t low = a0 * b0;
    int32_t middle = a1 * (int32_t)b0 + (int32_t)(low >> 16);
    int32_t other = (int32_t)a0 * b1 + (middle & 0xFFFF);
    int32_t high = a1 * b1 + (middle >> 16) + (other >> 16);
    return (int64_t)((uint64_t)(uint32_t)high << 32 | ((uint32_t)other << 16 | (low & 0xFFFF)));
}

uint64_t ng_mul_low(uint64_t a, uint64_t b)
{
    uint32_t cross = (uint32_t)(a >> 32) * (uint32_t)b + (uint32_t)a * (uint32_t)(b >> 32);
    return ng_umul32((uint32_t)a, (uint32_t)b) + ((uint64_t)cross << 32);
}

#endif

#if !NG_COUNTS_ZEROS

/* A binary search: where the top `step` bits are zero, it counts them and shifts them out. */
uint32_t ng_leading_zeros(uint32_t x)
{
    uint32_t count = 0;
    for (uint32_t step = 16; step > 0; step >>= 1) {
        uint32_t zeros = step & ct_less(x >> (32 - step), 1);
        x <<= zeros;
        count += zeros;
    }
    return count;
}

#endif
