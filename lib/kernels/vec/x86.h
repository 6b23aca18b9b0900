/* The operations of scalar.h that AVX2 and AVX-512 spell alike. X86(name) is the intrinsic of the width
 * in use, and `native` its type. */
#ifndef NG_VEC_X86_H
#define NG_VEC_X86_H

#define KECCAK_LANES 4
#define FUSE_LEVELS 0

typedef uint32_t vec __attribute__((vector_size(sizeof(native))));
typedef int32_t svec __attribute__((vector_size(sizeof(native))));
typedef uint64_t keccak_vec __attribute__((vector_size(32)));

typedef uint64_t words64 __attribute__((vector_size(sizeof(native))));

/* The multiplier reads the even lanes, so the odd ones are moved down and kept apart. */
typedef struct {
    words64 even, odd;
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

#define halves_abs(x) ((vec)X86(abs_epi16)((native)(x)))

NG_INLINE vec halves_against(vec size, vec x)
{
    native sign = X86(srai_epi16)((native)x, 15);
    return (vec)X86(sub_epi16)(sign, (native)size ^ sign);
}

/* An older MemorySanitizer does not know the widest form of this product, and reports any secret in it. */
#if !defined(NTRUGEN_CT_MSAN) || __clang_major__ >= 22
#define SMALL_LANES (sizeof(native) / 2)
NG_INLINE native load_small_halves(const int8_t *a);

NG_INLINE void vec_measure_small(const int8_t *a, vec *squares, vec *bits)
{
    native x = load_small_halves(a);
    *squares += (vec)X86(madd_epi16)(x, x);
    *bits |= halves_abs(x);
}
#endif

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

/* The signed products of the even lanes. */
NG_INLINE words64 mul_even(native a, native b)
{
    return (words64)X86(mul_epi32)(a, b);
}

NG_INLINE vec64 vec64_mul(vec a, vec b)
{
    return (vec64){mul_even((native)a, (native)b), mul_even(odd_lanes((native)a), odd_lanes((native)b))};
}

NG_INLINE vec64 vec64_mul_add(vec64 z, vec a, vec b)
{
    vec64 product = vec64_mul(a, b);
    return (vec64){z.even + product.even, z.odd + product.odd};
}

/* vec64_mul_add for a b that is the same in every lane. */
#define vec64_add_multiple vec64_add_multiple
NG_INLINE vec64 vec64_add_multiple(vec64 z, vec a, vec b)
{
    NG_KEEP_IN_REGISTER(a); /* a second load would often be across two cache lines */
    return (vec64){z.even + mul_even((native)a, (native)b),
                   z.odd + mul_even(odd_lanes((native)a), (native)b)};
}

NG_INLINE vec64 vec64_mul_sub(vec64 z, vec a, vec b)
{
    vec64 product = vec64_mul(a, b);
    return (vec64){z.even - product.even, z.odd - product.odd};
}

NG_INLINE words64 cancel_low(words64 z, native p, native inverse)
{
    return z - mul_even((native)mul_even((native)z, inverse), p);
}

NG_INLINE vec vec64_reduce(vec64 z, vec p, vec inverse)
{
    return vec64_high((vec64){cancel_low(z.even, (native)p, (native)inverse),
                              cancel_low(z.odd, odd_lanes((native)p), odd_lanes((native)inverse))});
}

#endif
