/* The operations of scalar.h on NEON. */
#ifndef NG_VEC_NEON_H
#define NG_VEC_NEON_H

#include <arm_neon.h>

#include "lib/base/bytes.h"

#define VEC_LOG_LANES 2
#define VEC_IOTA 0, 1, 2, 3
#define VEC_HAS_MONTGOMERY
#define KECCAK_LANES 2
#define TILE_VECS 4
#define LEAST_SPLIT 48
#define FUSE_LEVELS 1

typedef uint32x4_t vec;
typedef int32x4_t svec;
typedef uint64x2_t keccak_vec;
typedef struct {
    int64x2_t low, high;
} vec64;

NG_INLINE vec vec_load_small(const int8_t *a)
{
    return (vec)vmovl_s16(vget_low_s16(vmovl_s8(vcreate_s8(ng_load32(a)))));
}

NG_INLINE void vec_store_halves(int8_t *out, vec x)
{
    vst1_s8(out, vmovn_s16((int16x8_t)x));
}

NG_INLINE vec vec_count_halves(vec count, vec x, uint16_t limit)
{
    return (vec)vsubq_u16((uint16x8_t)count, vcleq_u16((uint16x8_t)x, vdupq_n_u16(limit)));
}

NG_INLINE vec vec_less(vec a, vec b)
{
    return vcltq_u32(a, b);
}

/* Whole bytes move in one instruction. Otherwise it is a shift and an accumulating shift, as the two parts
 * share no bit. */
NG_INLINE vec vec_rotate(vec x, unsigned bits)
{
    const vec in_order = {0x03020100, 0x07060504, 0x0B0A0908, 0x0F0E0D0C};
    if (bits == 16)
        return (vec)vrev32q_u16((uint16x8_t)x);
    if (bits % 8 == 0)
        return (vec)vqtbl1q_u8((uint8x16_t)x, (uint8x16_t)NG_ROTATE32(in_order, bits));
    return vaddq_u32(x << bits, x >> (32 - bits));
}

NG_INLINE keccak_vec keccak_rotate(keccak_vec x, unsigned bits)
{
    return vaddq_u64(x << bits, x >> (64 - bits));
}

NG_INLINE vec vec_leading_zeros(vec x)
{
    return vclzq_u32(x);
}

NG_INLINE vec vec_mod_lift(vec x, vec p)
{
    return vminq_u32(x, x + p);
}

NG_INLINE vec vec_mod_drop(vec x, vec p)
{
    return vminq_u32(x, x - p);
}

NG_INLINE vec vec_permute(vec x, vec index)
{
    return (vec)vqtbl1q_u8((uint8x16_t)x, (uint8x16_t)(index * 0x04040404U + 0x03020100U));
}

NG_INLINE void vec_exchange(vec pair[2], int log_block)
{
    vec a = pair[0];
    vec b = pair[1];
    pair[0] = log_block == 1 ? (vec)vtrn1q_u64((uint64x2_t)a, (uint64x2_t)b) : vtrn1q_u32(a, b);
    pair[1] = log_block == 1 ? (vec)vtrn2q_u64((uint64x2_t)a, (uint64x2_t)b) : vtrn2q_u32(a, b);
}

NG_INLINE void vec_zip(vec pair[2])
{
    vec low = vzip1q_u32(pair[0], pair[1]);
    pair[1] = vzip2q_u32(pair[0], pair[1]);
    pair[0] = low;
}

NG_INLINE void vec_unzip(vec pair[2])
{
    vec even = vuzp1q_u32(pair[0], pair[1]);
    pair[1] = vuzp2q_u32(pair[0], pair[1]);
    pair[0] = even;
}

NG_INLINE vec64 vec64_mul(vec a, vec b)
{
    return (vec64){vmull_s32(vget_low_s32((svec)a), vget_low_s32((svec)b)), vmull_high_s32((svec)a, (svec)b)};
}

NG_INLINE vec64 vec64_mul_add(vec64 z, vec a, vec b)
{
    return (vec64){vmlal_s32(z.low, vget_low_s32((svec)a), vget_low_s32((svec)b)),
                   vmlal_high_s32(z.high, (svec)a, (svec)b)};
}

NG_INLINE vec64 vec64_mul_sub(vec64 z, vec a, vec b)
{
    return (vec64){vmlsl_s32(z.low, vget_low_s32((svec)a), vget_low_s32((svec)b)),
                   vmlsl_high_s32(z.high, (svec)a, (svec)b)};
}

NG_INLINE vec vec64_low(vec64 z)
{
    return vuzp1q_u32((vec)z.low, (vec)z.high);
}

NG_INLINE vec vec64_high(vec64 z)
{
    return vuzp2q_u32((vec)z.low, (vec)z.high);
}

NG_INLINE vec vec64_reduce(vec64 z, vec p, vec inverse)
{
    return vec64_high(vec64_mul_sub(z, vec64_low(z) * inverse, p));
}

/* vec64_reduce of a b, by doubling high products. They saturate only for -2^31 times itself. */
NG_INLINE vec vec_montgomery(vec a, vec b, vec p, vec inverse)
{
    return (vec)vhsubq_s32(vqdmulhq_s32((svec)a, (svec)b), vqdmulhq_s32((svec)(a * (b * inverse)), (svec)p));
}

#define vec_abs(x) ((vec)vabsq_s32((svec)(x)))
#define vec_sum vaddvq_u32

#include "lib/kernels/vec/common.h"
#endif
