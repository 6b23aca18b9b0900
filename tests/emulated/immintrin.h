/* scripts/check/emulated puts this directory first on the include path. Its three headers stand in for
 * others, so that the library's own sources give avx2 and avx512 back ends that run on any x86-64.
 *
 * This one has the intrinsics in plain C and SSE2: SIMDe's, and ours for those that its version 0.7.4 lacks.
 */
#ifndef TESTS_EMULATED_IMMINTRIN_H
#define TESTS_EMULATED_IMMINTRIN_H

#include <stdint.h>

#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>

typedef simde__mmask16 __mmask16;
typedef simde__mmask32 __mmask32;
typedef int _MM_PERM_ENUM;

typedef int32_t emulated_words __attribute__((vector_size(64)));
typedef int8_t emulated_bytes __attribute__((vector_size(16)));

#ifndef _mm512_cvtepi8_epi32
#define _mm512_cvtepi8_epi32(a) ((__m512i) __builtin_convertvector((emulated_bytes)(a), emulated_words))
#endif

#ifndef _mm512_lzcnt_epi32
static inline __m512i _mm512_lzcnt_epi32(__m512i a)
{
    emulated_words x = (emulated_words)a;
    for (int i = 0; i < 16; i++)
        x[i] = x[i] == 0 ? 32 : __builtin_clz((uint32_t)x[i]);
    return (__m512i)x;
}
#endif

#ifndef _mm512_shuffle_epi32
/* In each group of four lanes, lane i takes the one that bits 2 i and 2 i + 1 of the order name. */
static inline __m512i _mm512_shuffle_epi32(__m512i a, _MM_PERM_ENUM order)
{
    emulated_words x = (emulated_words)a;
    for (int i = 0; i < 16; i++)
        x[i] = ((emulated_words)a)[(i & ~3) + (order >> 2 * (i & 3) & 3)];
    return (__m512i)x;
}
#endif

#ifndef _mm512_mask_shuffle_epi32
#define _mm512_mask_shuffle_epi32(kept, mask, a, order)                                                      \
    _mm512_mask_mov_epi32(kept, mask, _mm512_shuffle_epi32(a, order))
#endif

/* SIMDe has this one, but names it with the wrong arguments. */
#undef _mm512_madd_epi16
#define _mm512_madd_epi16 simde_mm512_madd_epi16

#define _mm_popcnt_u64 __builtin_popcountll

/* The bits of x that the mask picks, moved together at the low end. */
static inline uint64_t _pext_u64(uint64_t x, uint64_t mask)
{
    uint64_t picked = 0;
    for (int bit = 63; bit >= 0; bit--)
        picked = mask >> bit & 1 ? picked << 1 | (x >> bit & 1) : picked;
    return picked;
}

#endif
