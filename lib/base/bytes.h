/* Little-endian words in byte strings, and the little of <string.h> that the library needs. */
#ifndef NG_BYTES_H
#define NG_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "lib/base/config.h"

/* The built-ins inline small copies even with -ffreestanding, and need no <string.h>. */
#define ng_copy __builtin_memcpy
#define ng_move __builtin_memmove
#define ng_zero(memory, size) __builtin_memset(memory, 0, size)

NG_INLINE bool ng_same_text(const char *a, const char *b)
{
    for (; *a && *a == *b; a++)
        b++;
    return *a == *b;
}

#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define NG_LITTLE32(x) __builtin_bswap32(x)
#define NG_LITTLE64(x) __builtin_bswap64(x)
#else
#define NG_LITTLE32(x) (x)
#define NG_LITTLE64(x) (x)
#endif

NG_INLINE uint32_t ng_load32(const void *bytes)
{
    uint32_t x;
    ng_copy(&x, bytes, sizeof x);
    return NG_LITTLE32(x);
}

NG_INLINE uint64_t ng_load64(const void *bytes)
{
    uint64_t x;
    ng_copy(&x, bytes, sizeof x);
    return NG_LITTLE64(x);
}

NG_INLINE void ng_store32(void *bytes, uint32_t x)
{
    x = NG_LITTLE32(x);
    ng_copy(bytes, &x, sizeof x);
}

NG_INLINE void ng_store64(void *bytes, uint64_t x)
{
    x = NG_LITTLE64(x);
    ng_copy(bytes, &x, sizeof x);
}

#endif
