/* The operations of shorts_scalar.h on NEON. */
#ifndef NG_VEC_SHORTS_NEON_H
#define NG_VEC_SHORTS_NEON_H

#include <arm_neon.h>

#include "lib/base/bytes.h"

#define SHORTS_LOG_LANES 3

typedef int16x8_t shorts;
typedef uint32x4_t square_sums;
typedef uint64x2_t shorts_groups;

NG_INLINE shorts shorts_load(const int16_t *a)
{
    return vld1q_s16(a);
}

NG_INLINE void shorts_store(int16_t *a, shorts x)
{
    vst1q_s16(a, x);
}

NG_INLINE shorts shorts_mul_low(shorts a, shorts b)
{
    return (shorts)vmulq_u16((uint16x8_t)a, (uint16x8_t)b);
}

/* The doubling product saturates only for -2^15 times itself. */
NG_INLINE shorts shorts_mul_high(shorts a, shorts b)
{
    return vqdmulhq_s16(a, b) >> 1;
}

NG_INLINE shorts shorts_less_product(shorts x, shorts a, shorts b)
{
    return (shorts)vmlsq_u16((uint16x8_t)x, (uint16x8_t)a, (uint16x8_t)b);
}

NG_INLINE square_sums shorts_squares(shorts x)
{
    return (square_sums)vmlal_high_s16(vmull_s16(vget_low_s16(x), vget_low_s16(x)), x, x);
}

NG_INLINE void shorts_exchange(shorts pair[2], int log_block)
{
    shorts a = pair[0], b = pair[1];
    if (log_block == 2) {
        pair[0] = (shorts)vtrn1q_u64((uint64x2_t)a, (uint64x2_t)b);
        pair[1] = (shorts)vtrn2q_u64((uint64x2_t)a, (uint64x2_t)b);
    } else if (log_block == 1) {
        pair[0] = (shorts)vtrn1q_u32((uint32x4_t)a, (uint32x4_t)b);
        pair[1] = (shorts)vtrn2q_u32((uint32x4_t)a, (uint32x4_t)b);
    } else {
        pair[0] = vtrn1q_s16(a, b);
        pair[1] = vtrn2q_s16(a, b);
    }
}

NG_INLINE shorts shorts_repeat(const int16_t *a, int log_repeat)
{
    shorts x = shorts_load(a);
    if (log_repeat > 0)
        x = vzip1q_s16(x, x);
    return log_repeat > 1 ? vzip1q_s16(x, x) : x;
}

NG_INLINE shorts_groups shorts_load_groups(const uint8_t *bytes)
{
    const uint8x16_t order = {6, 5, 4, 3, 2, 1, 0, 0, 15, 14, 13, 12, 11, 10, 9, 0};
    return (shorts_groups)vqtbl1q_u8(vcombine_u8(vld1_u8(bytes), vld1_u8(bytes + 6)), order);
}

#endif
