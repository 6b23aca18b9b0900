/* The operations of scalar.h on AVX-512. */
#ifndef NG_VEC_AVX512_H
#define NG_VEC_AVX512_H

#include <immintrin.h>

#include "lib/base/bytes.h"

#define VEC_LOG_LANES 4
#define VEC_IOTA 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
#define BLAKE_WAYS 2
#define TILE_VECS 2
#define LEAST_SPLIT 96

typedef __m512i native;
#define X86(operation) _mm512_##operation

#include "lib/kernels/vec/x86.h"

typedef uint16_t half_vec __attribute__((vector_size(64)));
typedef int8_t half_bytes __attribute__((vector_size(32)));

NG_INLINE vec vec_load_small(const int8_t *a)
{
    return (vec)_mm512_cvtepi8_epi32(_mm_loadu_si128((const __m128i *)a));
}

NG_INLINE native load_small_halves(const int8_t *a)
{
    return _mm512_cvtepi8_epi16(_mm256_loadu_si256((const __m256i *)a));
}

NG_INLINE void vec_store_halves(int8_t *out, vec x)
{
    _mm256_storeu_si256((__m256i *)out, (__m256i) __builtin_convertvector((half_vec)x, half_bytes));
}

NG_INLINE vec vec_count_halves(vec count, vec x, uint16_t limit)
{
    __mmask32 within = _mm512_cmple_epu16_mask((native)x, _mm512_set1_epi16((short)limit));
    return (vec)_mm512_mask_add_epi16((native)count, within, (native)count, _mm512_set1_epi16(1));
}

NG_INLINE vec vec_rotate(vec x, unsigned bits)
{
    return NG_ROTATE32(x, bits);
}

NG_INLINE vec vec_leading_zeros(vec x)
{
    return (vec)_mm512_lzcnt_epi32((native)x);
}

NG_INLINE vec vec_permute(vec x, vec index)
{
    return (vec)_mm512_permutexvar_epi32((native)index, (native)x);
}

/* Each output takes its lanes from the 32 of both inputs. */
NG_INLINE void permute_pair(vec pair[2], vec first, vec second)
{
    native a = (native)pair[0];
    native b = (native)pair[1];
    pair[0] = (vec)_mm512_permutex2var_epi32(a, (native)first, b);
    pair[1] = (vec)_mm512_permutex2var_epi32(a, (native)second, b);
}

NG_INLINE void vec_exchange(vec pair[2], int log_block)
{
    uint32_t block = 1U << log_block;
    vec lane = {VEC_IOTA};
    vec first = (lane & ~block) | (lane & block) << (4 - log_block);
    permute_pair(pair, first, first | block);
}

NG_INLINE void vec_zip(vec pair[2])
{
    vec lane = {VEC_IOTA};
    vec first = lane >> 1 | (lane & 1) << 4;
    permute_pair(pair, first, first + 8);
}

NG_INLINE void vec_unzip(vec pair[2])
{
    vec lane = {VEC_IOTA};
    permute_pair(pair, 2 * lane, 2 * lane + 1);
}

NG_INLINE vec vec64_high(vec64 z)
{
    return (vec)_mm512_mask_shuffle_epi32((native)z.odd, 0x5555, (native)z.even, (_MM_PERM_ENUM)0xF5);
}

NG_INLINE vec vec64_low(vec64 z)
{
    return (vec)_mm512_mask_shuffle_epi32((native)z.even, 0xAAAA, (native)z.odd, (_MM_PERM_ENUM)0xA0);
}

#include "lib/kernels/vec/common.h"
#endif
