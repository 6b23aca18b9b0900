/* The operations of shorts_scalar.h on AVX2. */
#ifndef NG_VEC_SHORTS_AVX2_H
#define NG_VEC_SHORTS_AVX2_H

#include <immintrin.h>

#define SHORTS_LOG_LANES 4
#define SHORTS_X86(operation) _mm256_##operation
typedef __m256i shorts_native;

#include "lib/kernels/vec/shorts_x86.h"

NG_INLINE void shorts_exchange(shorts pair[2], int log_block)
{
    __m256i a = (__m256i)pair[0], b = (__m256i)pair[1];
    if (log_block == 3) {
        pair[0] = (shorts)_mm256_permute2x128_si256(a, b, 0x20);
        pair[1] = (shorts)_mm256_permute2x128_si256(a, b, 0x31);
    } else if (log_block == 2) {
        pair[0] = (shorts)_mm256_unpacklo_epi64(a, b);
        pair[1] = (shorts)_mm256_unpackhi_epi64(a, b);
    } else if (log_block == 1) {
        pair[0] = (shorts)_mm256_blend_epi32(a, _mm256_slli_epi64(b, 32), 0xAA);
        pair[1] = (shorts)_mm256_blend_epi32(_mm256_srli_epi64(a, 32), b, 0xAA);
    } else {
        pair[0] = (shorts)_mm256_blend_epi16(a, _mm256_slli_epi32(b, 16), 0xAA);
        pair[1] = (shorts)_mm256_blend_epi16(_mm256_srli_epi32(a, 16), b, 0xAA);
    }
}

/* Entry j is in bytes 2j and 2j + 1. */
NG_INLINE shorts shorts_repeat(const int16_t *a, int log_repeat)
{
    const shorts lane = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    if (log_repeat == 0)
        return shorts_load(a);
    return (shorts)_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)a)),
                                       (__m256i)((lane >> log_repeat) * 0x0202 + 0x0100));
}

/* The upper half is loaded two bytes early, so that it ends with the 28th. */
NG_INLINE shorts_groups shorts_load_groups(const uint8_t *bytes)
{
    const shorts_groups starts = {0, 7, 2, 9};
    __m256i halves = _mm256_set_m128i(_mm_loadu_si128((const __m128i *)(bytes + 12)),
                                      _mm_loadu_si128((const __m128i *)bytes));
    return (shorts_groups)_mm256_shuffle_epi8(halves,
                                              (__m256i)(starts * 0x01010101010101U + 0x010203040506U));
}

/* Of a vector of big-endian words, stores those below the limit at a, and returns the end of them. It may
 * write a whole vector. Its time depends on the words. */
#define shorts_keep_words shorts_keep_words
NG_INLINE uint16_t *shorts_keep_words(uint16_t *a, const uint8_t *words, uint16_t limit)
{
    typedef uint16_t unsigned_shorts __attribute__((vector_size(32)));
    unsigned_shorts x;
    ng_copy(&x, words, sizeof x);
    x = x << 8 | x >> 8;
    shorts_groups values = (shorts_groups)x, kept = (shorts_groups)(x < limit);
    __asm__("" : "+m"(values), "+m"(kept)); /* loads are cheaper than taking the vectors apart */
    NG_UNROLL
    for (int i = 0; i < 4; i++) {
        ng_store64(a, _pext_u64(values[i], kept[i]));
        a += (size_t)_mm_popcnt_u64(kept[i]) / 16;
    }
    return a;
}

#endif
