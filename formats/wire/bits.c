/* Each loop handles one group of values that fills whole bytes. It stores a whole word where there is room,
 * and the next group overwrites the excess. */
#include "formats/wire/bits.h"

#include "lib/base/ct.h"
#include "lib/base/mul.h"

/* From the lanes as they were loaded, with the first value lowest, to the order that gathering needs. */
NG_INLINE uint64_t order_lanes8(uint64_t x, ng_bit_order order)
{
    return order == NG_LOW_FIRST ? x : __builtin_bswap64(x);
}

NG_INLINE uint64_t order_lanes16(uint64_t x, ng_bit_order order)
{
    return order == NG_LOW_FIRST ? x : ng_reverse_lanes(x);
}

/* Writes a group, which is a number of `size` bytes. */
NG_INLINE void put_group(uint8_t *out, size_t room, uint64_t x, unsigned size, ng_bit_order order)
{
    ng_store_within(out, room, order == NG_LOW_FIRST ? x : __builtin_bswap64(x << (64 - 8 * size)));
}

/* The result may have other bits above the group. */
NG_INLINE uint64_t get_group(const uint8_t *bytes, size_t room, unsigned size, ng_bit_order order)
{
    uint64_t x = ng_load_within(bytes, room);
    return order == NG_LOW_FIRST ? x : __builtin_bswap64(x) >> (64 - 8 * size);
}

uint8_t *ng_pack_small(uint8_t *out, const int8_t *a, size_t n, unsigned width, ng_bit_order order)
{
    size_t size = n * width >> 3;
    if (width == 8) {
        ng_copy(out, a, n);
        return out + size;
    }
    for (size_t at = 0; at < size; at += width, a += 8)
        put_group(out + at, size - at, ng_gather8(order_lanes8(ng_load64(a), order), width), width, order);
    return out + size;
}

uint32_t ng_unpack_small(int8_t *a, const uint8_t *bytes, size_t n, unsigned width, ng_bit_order order)
{
    size_t size = n * width >> 3;
    uint64_t signs = NG_LANES8 << (width - 1);
    uint64_t forbidden = 0;
    for (size_t at = 0, i = 0; i < n; at += width, i += 8) {
        uint64_t x = order_lanes8(ng_scatter8(get_group(bytes + at, size - at, width, order), width), order);
        /* Adding 2^(width - 1) - 1 to the rest of a value carries into the sign's place unless it is zero. */
        forbidden |= x & ~((x & ~signs) + (signs - NG_LANES8));
        /* 256 - 2^width in each negative lane extends its sign. */
        uint64_t negative = (x & signs) >> (width - 1);
        ng_store_within((uint8_t *)a + i, n - i, x | ((negative << 8) - (negative << width)));
    }
    return ct_nonzero64(forbidden & signs);
}

void ng_pack_words(uint8_t *out, const uint16_t *a, size_t n, unsigned width, ng_bit_order order)
{
    size_t size = n * width >> 3;
    unsigned step = width >> 1;
    for (size_t at = 0; at < size; at += step, a += 4)
        put_group(out + at, size - at, ng_gather4(order_lanes16(ng_load_lanes(a), order), width), step,
                  order);
}

uint32_t ng_unpack_words(uint16_t *a, const uint8_t *bytes, size_t n, unsigned width, ng_bit_order order,
                         uint32_t bound)
{
    size_t size = n * width >> 3;
    unsigned step = width >> 1;
    uint64_t headroom = ng_mul_low(NG_LANES16, 0x8000 - bound);
    uint64_t sums = 0;
    for (size_t at = 0; at < size; at += step, a += 4) {
        uint64_t x = order_lanes16(ng_scatter4(get_group(bytes + at, size - at, step, order), width), order);
        sums |= x + headroom;
        ng_store_lanes(a, x);
    }
    return ct_nonzero64(sums & NG_LANES16 << 15);
}
