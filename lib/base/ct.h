/* Constant-time building blocks, and the marks that the constant-time checks read.
 * A mask is all ones for true and zero for false. */
#ifndef NG_CT_H
#define NG_CT_H

#include <stddef.h>
#include <stdint.h>

#include "lib/base/config.h"

#if defined(NTRUGEN_CT_VALGRIND)
#include <valgrind/memcheck.h>
#define NG_SECRET(memory, size) ((void)VALGRIND_MAKE_MEM_UNDEFINED(memory, size))
#define NG_DECLASSIFY(memory, size) ((void)VALGRIND_MAKE_MEM_DEFINED(memory, size))
#elif defined(NTRUGEN_CT_MSAN)
#include <sanitizer/msan_interface.h>
#define NG_SECRET(memory, size) __msan_allocated_memory(memory, size)
#define NG_DECLASSIFY(memory, size) __msan_unpoison(memory, size)
#else
#define NG_SECRET(memory, size) ((void)(memory), (void)(size))
#define NG_DECLASSIFY(memory, size) ((void)(memory), (void)(size))
#endif

/* Hides from the compiler what it knew about a variable, so that a mask cannot become a branch. */
#ifdef NTRUGEN_CT_MSAN
/* MemorySanitizer reports any secret that enters an asm statement. */
#define NG_HIDE(variable) ((variable) ^= (volatile uint8_t){0})
#else
#define NG_HIDE(variable) __asm__("" : "+r"(variable))
#endif

NG_INLINE uint32_t ct_barrier(uint32_t x)
{
    NG_HIDE(x);
    return x;
}

NG_INLINE uint32_t ct_negative(int32_t x)
{
    return ct_barrier((uint32_t)(x >> 31));
}

NG_INLINE uint64_t ct_negative64(uint64_t x)
{
    uint64_t mask = (uint64_t)((int64_t)x >> 63);
    NG_HIDE(mask);
    return mask;
}

NG_INLINE uint32_t ct_nonzero(uint32_t x)
{
    return ct_negative((int32_t)(x | (0 - x)));
}

NG_INLINE uint32_t ct_nonzero64(uint64_t x)
{
    return ct_nonzero((uint32_t)x | (uint32_t)(x >> 32));
}

/* Needs a and b below 2^31. */
NG_INLINE uint32_t ct_less(uint32_t a, uint32_t b)
{
    return ct_negative((int32_t)(a - b));
}

/* Needs a and b below 2^63. */
NG_INLINE uint32_t ct_less64(uint64_t a, uint64_t b)
{
    return ct_negative((int32_t)((a - b) >> 32));
}

NG_INLINE uint32_t ct_select(uint32_t mask, uint32_t if_set, uint32_t if_clear)
{
    return if_clear ^ (mask & (if_set ^ if_clear));
}

NG_INLINE uint64_t ct_select64(uint32_t mask, uint64_t if_set, uint64_t if_clear)
{
    return if_clear ^ ((uint64_t)(int64_t)(int32_t)mask & (if_set ^ if_clear));
}

NG_INLINE uint32_t ct_abs(int32_t x)
{
    uint32_t sign = ct_negative(x);
    return ((uint32_t)x ^ sign) - sign;
}

/* A mask: whether the two ranges differ. */
NG_INLINE uint32_t ct_differ(const void *a, const void *b, size_t size)
{
    uint8_t difference = 0;
    for (size_t i = 0; i < size; i++)
        difference |= (uint8_t)(((const uint8_t *)a)[i] ^ ((const uint8_t *)b)[i]);
    return ct_nonzero(difference);
}

/* Makes a secret value public, for a branch. Each caller says why that is safe. */
NG_INLINE uint32_t ct_reveal(uint32_t x)
{
    NG_DECLASSIFY(&x, sizeof x);
    return x;
}

#endif
