/* The operations of scalar.h on AVX2. */
#ifndef NG_VEC_AVX2_H
#define NG_VEC_AVX2_H

#include <immintrin.h>

#include "lib/base/bytes.h"

#define VEC_LOG_LANES 3
#define VEC_IOTA 0, 1, 2, 3, 4, 5, 6, 7
#define BLAKE_WAYS 2
#define TILE_VECS 2    /* the sums that a banded product keeps in registers */
#define LEAST_SPLIT 48 /* the fewest digits that Karatsuba's method leaves in a half */

typedef __m256i native;
#define X86(operation) _mm256_##operation

#include "lib/kernels/vec/x86.h"

NG_INLINE vec vec_load_small(const int8_t *a)
{
    return (vec)_mm256_cvtepi8_epi32(_mm_loadl_epi64((const __m128i *)a));
}

NG_INLINE native load_small_halves(const int8_t *a)
{
    return _mm256_cvtepi8_epi16(_mm_loadu_si128((const __m128i *)a));
}

NG_INLINE void vec_store_halves(int8_t *out, vec x)
{
    __m256i low = (native)(x & 0x00FF00FFU);
    _mm_storeu_si128((__m128i *)out,
                     _mm_packus_epi16(_mm256_castsi256_si128(low), _mm256_extracti128_si256(low, 1)));
}

/* x - 1 is from -1 to 2^15 - 1, so the signed comparison is right. */
NG_INLINE vec vec_count_halves(vec count, vec x, uint16_t limit)
{
    __m256i below = _mm256_sub_epi16((native)x, _mm256_set1_epi16(1));
    return (vec)_mm256_sub_epi16((native)count, _mm256_cmpgt_epi16(_mm256_set1_epi16((short)limit), below));
}

NG_INLINE vec vec_rotate(vec x, unsigned bits)
{
    if (bits % 8 != 0)
        return NG_ROTATE32(x, bits);
    vec bytes = (vec){0, 1, 2, 3, 0, 1, 2, 3} * 0x04040404U + 0x03020100U;
    return (vec)_mm256_shuffle_epi8((native)x, (native)NG_ROTATE32(bytes, bits));
}

/* Each half of a byte looks up, in a register, the zeros from the top of that byte to its own first 1, or 32
 * if it has none. With the bits above each byte added, the answer is the least of them. */
NG_INLINE vec vec_leading_zeros(vec x)
{
    const __m256i upper = _mm256_setr_epi8(32, 3, 2, 2, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, //
                                           32, 3, 2, 2, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0);
    const __m256i lower = (native)((vec)upper + 0x04040404U);
    native zeros = _mm256_min_epu8(_mm256_shuffle_epi8(upper, (native)(x >> 4 & 0x0F0F0F0FU)),
                                   _mm256_shuffle_epi8(lower, (native)(x & 0x0F0F0F0FU)));
    zeros = (native)((vec)zeros + 0x00081018U);
    zeros = _mm256_min_epu8(zeros, (native)((vec)zeros >> 16));
    return (vec)_mm256_min_epu8(zeros, (native)((vec)zeros >> 8));
}

NG_INLINE vec vec_permute(vec x, vec index)
{
    return (vec)_mm256_permutevar8x32_epi32((native)x, (native)index);
}

/* The low lanes of the 64-bit words of a and the high lanes of those of b. */
NG_INLINE native blend_halves(native a, native b)
{
    return _mm256_blend_epi32(a, b, 0xAA);
}

NG_INLINE void vec_exchange(vec pair[2], int log_block)
{
    native a = (native)pair[0];
    native b = (native)pair[1];
    if (log_block == 2) {
        pair[0] = (vec)_mm256_permute2x128_si256(a, b, 0x20);
        pair[1] = (vec)_mm256_permute2x128_si256(a, b, 0x31);
    } else if (log_block == 1) {
        pair[0] = (vec)_mm256_unpacklo_epi64(a, b);
        pair[1] = (vec)_mm256_unpackhi_epi64(a, b);
    } else {
        pair[0] = (vec)blend_halves(a, _mm256_slli_epi64(b, 32));
        pair[1] = (vec)blend_halves(odd_lanes(a), b);
    }
}

NG_INLINE void vec_zip(vec pair[2])
{
    native low = _mm256_unpacklo_epi32((native)pair[0], (native)pair[1]);
    pair[1] = (vec)_mm256_unpackhi_epi32((native)pair[0], (native)pair[1]);
    pair[0] = (vec)low;
    vec_exchange(pair, 2);
}

NG_INLINE void vec_unzip(vec pair[2])
{
    vec_exchange(pair, 2);
    __m256 a = (__m256)pair[0];
    __m256 b = (__m256)pair[1];
    pair[0] = (vec)_mm256_shuffle_ps(a, b, 0x88);
    pair[1] = (vec)_mm256_shuffle_ps(a, b, 0xDD);
}

NG_INLINE vec vec64_high(vec64 z)
{
    return (vec)blend_halves(odd_lanes((native)z.even), (native)z.odd);
}

NG_INLINE vec vec64_low(vec64 z)
{
    return (vec)blend_halves((native)z.even, (native)(z.odd << 32));
}

#include "lib/kernels/vec/common.h"
#endif
