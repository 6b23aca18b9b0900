/* The operations of scalar.h that AVX2 and AVX-512 spell alike. X86(name) is the intrinsic of the width
 * in use, and `native` its type. */
#ifndef NG_VEC_X86_H
#define NG_VEC_X86_H

#define KECCAK_LANES 4
#define FUSE_LEVELS 0

typedef uint32_t vec __attribute__((vector_size(sizeof(native))));
typedef int32_t svec __attribute__((vector_size(sizeof(native))));
typedef uint64_t keccak_vec __attribute__((vector_size(32)));

/* The multiplier reads the even lanes, so the odd ones are moved down and kept apart. */
typedef struct {
    native even, odd;
} vec64;

NG_INLINE vec vec64_high(vec64 z);

/* AVX-512 has a rotation, which the compiler finds. Without it, whole bytes are one shuffle. */
NG_INLINE keccak_vec keccak_rotate(keccak_vec x, unsigned bits)
{
    if (VEC_LOG_LANES == 3 && bits == 1)
        return (x + x) | x >> 63;
    if (VEC_LOG_LANES > 3 || bits % 8 != 0)
        return NG_ROTATE64(x, bits);
    keccak_vec bytes = (keccak_vec){0, 1, 0, 1} * 0x0808080808080808U + 0x0706050403020100U;
    return (keccak_vec)_mm256_shuffle_epi8((__m256i)x, (__m256i)NG_ROTATE64(bytes, bits));
}

/* Of x and x + p, unsigned, the one in [0, p) is the smaller. */
NG_INLINE vec vec_mod_lift(vec x, vec p)
{
    return (vec)X86(min_epu32)((native)x, (native)(x + p));
}

NG_INLINE vec vec_mod_drop(vec x, vec p)
{
    return (vec)X86(min_epu32)((native)x, (native)(x - p));
}

#define vec_abs(x) ((vec)X86(abs_epi32)((native)(x)))

NG_INLINE native odd_lanes(native x)
{
    return X86(shuffle_epi32)(x, 0xF5);
}

#define LONG_LOG_LANES (VEC_LOG_LANES - 1)
typedef int64_t long_vec __attribute__((vector_size(sizeof(native))));

NG_INLINE long_vec long_mul_low(long_vec a, long_vec b)
{
    return (long_vec)X86(mul_epi32)((native)a, (native)b);
}

NG_INLINE long_vec long_rest(long_vec x)
{
    return (long_vec)odd_lanes(X86(add_epi64)((native)x, (native)((long_vec){0} + 0x80000000)));
}

NG_INLINE vec64 vec64_mul(vec a, vec b)
{
    return (vec64){X86(mul_epi32)((native)a, (native)b),
                   X86(mul_epi32)(odd_lanes((native)a), odd_lanes((native)b))};
}

NG_INLINE vec64 vec64_mul_add(vec64 z, vec a, vec b)
{
    vec64 product = vec64_mul(a, b);
    return (vec64){X86(add_epi64)(z.even, product.even), X86(add_epi64)(z.odd, product.odd)};
}

/* vec64_mul_add for a b that is the same in every lane. */
#define vec64_add_multiple vec64_add_multiple
NG_INLINE vec64 vec64_add_multiple(vec64 z, vec a, vec b)
{
    NG_KEEP_IN_REGISTER(a); /* a second load would often be across two cache lines */
    return (vec64){X86(add_epi64)(z.even, X86(mul_epi32)((native)a, (native)b)),
                   X86(add_epi64)(z.odd, X86(mul_epi32)(odd_lanes((native)a), (native)b))};
}

NG_INLINE vec64 vec64_mul_sub(vec64 z, vec a, vec b)
{
    vec64 product = vec64_mul(a, b);
    return (vec64){X86(sub_epi64)(z.even, product.even), X86(sub_epi64)(z.odd, product.odd)};
}

/* p and inverse are the same in every lane. */
NG_INLINE native cancel_low(native z, vec p, vec inverse)
{
    return X86(sub_epi64)(z, X86(mul_epi32)(X86(mul_epi32)(z, (native)inverse), (native)p));
}

NG_INLINE vec vec64_reduce(vec64 z, vec p, vec inverse)
{
    return vec64_high((vec64){cancel_low(z.even, p, inverse), cancel_low(z.odd, p, inverse)});
}

#endif
