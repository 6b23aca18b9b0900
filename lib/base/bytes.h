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

NG_INLINE size_t ng_larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

NG_INLINE size_t ng_smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

NG_INLINE bool ng_same_text(const char *a, const char *b)
{
    for (; *a && *a == *b; a++)
        b++;
    return *a == *b;
}

/* To the left, on an unsigned word or a vector of them. */
#define NG_ROTATE32(x, bits) ((x) << (bits) | (x) >> (32 - (bits)))
#define NG_ROTATE64(x, bits) ((x) << (bits) | (x) >> (64 - (bits)))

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

/* A little-endian word where only `room` bytes may be touched. Bytes beyond them read as zero. */
NG_INLINE uint64_t ng_load_within(const uint8_t *bytes, size_t room)
{
    if (__builtin_expect(room >= 8, 1))
        return ng_load64(bytes);
    uint64_t x = 0;
    while (room-- > 0)
        x = x << 8 | bytes[room];
    return x;
}

NG_INLINE void ng_store_within(uint8_t *bytes, size_t room, uint64_t x)
{
    if (__builtin_expect(room >= 8, 1)) {
        ng_store64(bytes, x);
        return;
    }
    for (size_t i = 0; i < room; i++, x >>= 8)
        bytes[i] = (uint8_t)x;
}

/* Whether two buffers share a byte, or an empty one lies inside the other. */
NG_INLINE bool ng_overlap(const void *a, size_t a_size, const void *b, size_t b_size)
{
    return (uintptr_t)a - (uintptr_t)b < b_size || (uintptr_t)b - (uintptr_t)a < a_size;
}

#endif
