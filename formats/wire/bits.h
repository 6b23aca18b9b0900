/* Fixed-width packing, a 64-bit word at a time. All of it is constant-time in the values. */
#ifndef NG_BITS_H
#define NG_BITS_H

#include "lib/base/bytes.h"
#include "lib/base/ct.h"

/* Which end of a value, and of a byte, comes first. */
typedef enum {
    NG_HIGH_FIRST,
    NG_LOW_FIRST
} ng_bit_order;

/* A one at the bottom of each lane of 8, 16 or 32 bits. */
#define NG_LANES8 UINT64_C(0x0101010101010101)
#define NG_LANES16 UINT64_C(0x0001000100010001)
#define NG_LANES32 UINT64_C(0x0000000100000001)

/* The low `width` bits of each lane that `lanes` marks. width is at most that of a lane, and below 64. */
NG_INLINE uint64_t ng_lane_mask(uint64_t lanes, unsigned width)
{
    uint64_t shifted = lanes << width;
    if (!NTRUGEN_WIDE_MULTIPLIER)
        NG_HIDE(shifted); /* or clang makes a long multiplication of this */
    return shifted - lanes;
}

/* Moves the low `width` bits of four 16-bit lanes side by side. */
NG_INLINE uint64_t ng_gather4(uint64_t x, unsigned width)
{
    uint64_t even = ng_lane_mask(NG_LANES32, width);
    x = (x & even) | (x >> 16 & even) << width;
    return (uint32_t)x | x >> 32 << 2 * width;
}

/* The same for eight 8-bit lanes. */
NG_INLINE uint64_t ng_gather8(uint64_t x, unsigned width)
{
    uint64_t even = ng_lane_mask(NG_LANES16, width);
    return ng_gather4((x & even) | (x >> 8 & even) << width, 2 * width);
}

/* The inverses. They ignore the bits of x above the last field. */
NG_INLINE uint64_t ng_scatter4(uint64_t x, unsigned width)
{
    uint64_t half = ng_lane_mask(1, 2 * width);
    uint64_t even = ng_lane_mask(NG_LANES32, width);
    x = (x & half) | x >> 2 * width << 32;
    return (x & even) | (x >> width & even) << 16;
}

NG_INLINE uint64_t ng_scatter8(uint64_t x, unsigned width)
{
    uint64_t even = ng_lane_mask(NG_LANES16, width);
    x = ng_scatter4(x, 2 * width);
    return (x & even) | (x >> width & even) << 8;
}

NG_INLINE uint64_t ng_reverse_lanes(uint64_t x)
{
    uint64_t even = ng_lane_mask(NG_LANES32, 16);
    x = x << 32 | x >> 32;
    return (x & even) << 16 | (x >> 16 & even);
}

/* Between four 16-bit values and the lanes of a word, with a[0] lowest. */
NG_INLINE uint64_t ng_load_lanes(const void *a)
{
    uint64_t x;
    ng_copy(&x, a, sizeof x);
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? ng_reverse_lanes(x) : x;
}

NG_INLINE void ng_store_lanes(void *a, uint64_t x)
{
    x = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? ng_reverse_lanes(x) : x;
    ng_copy(a, &x, sizeof x);
}

/* n signed values of 1 to 8 bits, in two's complement. n is a multiple of 8, unless the width is 8.
 * Returns the end of the output. */
uint8_t *ng_pack_small(uint8_t *out, const int8_t *a, size_t n, unsigned width, ng_bit_order order);
/* Returns a mask: whether some value is -2^(width - 1), which most formats forbid. */
uint32_t ng_unpack_small(int8_t *a, const uint8_t *bytes, size_t n, unsigned width, ng_bit_order order);

/* n unsigned values of an even width from 2 to 14 bits. n is a multiple of 4. */
void ng_pack_words(uint8_t *out, const uint16_t *a, size_t n, unsigned width, ng_bit_order order);
/* Returns a mask: whether some value is bound or more. bound is at most 2^15. */
uint32_t ng_unpack_words(uint16_t *a, const uint8_t *bytes, size_t n, unsigned width, ng_bit_order order,
                         uint32_t bound);

#endif
