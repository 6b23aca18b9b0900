/* The operations of shorts_scalar.h on SSE2, which every x86-64 has. */
#ifndef NG_VEC_SHORTS_SSE2_H
#define NG_VEC_SHORTS_SSE2_H

#include <emmintrin.h>

#define SHORTS_LOG_LANES 3
#define SHORTS_X86(operation) _mm_##operation
typedef __m128i shorts_native;

#include "lib/kernels/vec/shorts_x86.h"

NG_INLINE void shorts_exchange(shorts pair[2], int log_block)
{
    __m128i a = (__m128i)pair[0], b = (__m128i)pair[1];
    if (log_block == 0) {
        square_sums x = (square_sums)a, y = (square_sums)b;
        pair[0] = (shorts)((x & 0xFFFFU) | y << 16);
        pair[1] = (shorts)(x >> 16 | (y & 0xFFFF0000U));
        return;
    }
    if (log_block == 1) {
        __m128i low = _mm_unpacklo_epi32(a, b);
        b = _mm_unpackhi_epi32(a, b);
        a = low;
    }
    pair[0] = (shorts)_mm_unpacklo_epi64(a, b);
    pair[1] = (shorts)_mm_unpackhi_epi64(a, b);
}

NG_INLINE shorts shorts_repeat(const int16_t *a, int log_repeat)
{
    __m128i x = (__m128i)shorts_load(a);
    if (log_repeat > 0)
        x = _mm_unpacklo_epi16(x, x);
    return (shorts)(log_repeat > 1 ? _mm_unpacklo_epi32(x, x) : x);
}

NG_INLINE shorts_groups shorts_load_groups(const uint8_t *bytes)
{
    return (shorts_groups){__builtin_bswap64(ng_load64(bytes)) >> 8, __builtin_bswap64(ng_load64(bytes + 6))};
}

#endif
