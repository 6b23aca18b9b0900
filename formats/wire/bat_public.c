/* A group of coefficients is one number: their low bits side by side, and above them their high parts as the
 * digits of a base. Numbers go lowest bit first. */
#include "formats/wire/bat_public.h"

#include "formats/wire/bits.h"
#include "lib/base/mul.h"

#if NTRUGEN_WITH_BAT

typedef struct {
    uint8_t count, low_bits, base;
} radix;

/* 56 bits a group, and no high parts. */
#define RADIX_128 ((radix){8, 7, 1})
/* 65 bits a group. Eight groups give their low 64 bits, and then one byte of their top bits. */
#define RADIX_257 ((radix){8, 4, 17})
/* 48 bits a group. The four coefficients left over take 10 bits each. */
#define RADIX_769 ((radix){5, 3, 97})
#define GROUPS_769 204
#define TAIL_BITS_769 10

/* Above any digit: the high parts have 33 bits, and 2^33 / 97^4 and 2^33 / 17^7 are below 2^7. */
#define DIGIT_BITS 7

size_t ng_bat_h_size(const ntrugen_scheme *scheme)
{
    return scheme->q == 128 ? 32 * 7 : scheme->q == 257 ? 8 * 65 : GROUPS_769 * 6 + 5;
}

/* Returns the low 64 bits of the number, and puts its high parts in *high. */
NG_INLINE uint64_t join(const uint16_t *h, radix r, uint64_t *high)
{
    uint64_t lows = 0;
    *high = 0;
    NG_UNROLL
    for (unsigned i = r.count; i-- > 0;) {
        lows = lows << r.low_bits | (h[i] & ng_lane_mask(1, r.low_bits));
        *high = ng_mul_low(*high, r.base) + (unsigned)(h[i] >> r.low_bits);
    }
    return lows | *high << (r.count * r.low_bits);
}

/* The inverse, where top is bit 64 of the number. It finds the digits by long division, with no divider. */
static void split(uint16_t *h, radix r, uint64_t number, unsigned top)
{
    uint64_t high = number >> (r.count * r.low_bits) | (uint64_t)top << 32;
    uint64_t powers[8] = {1};
    for (unsigned i = 1; i < r.count; i++)
        powers[i] = ng_mul_low(powers[i - 1], r.base);
    for (unsigned i = r.count; i-- > 0;) {
        unsigned digit = 0;
        for (unsigned bit = DIGIT_BITS; bit-- > 0;) {
            if (high >= powers[i] << bit) {
                high -= powers[i] << bit;
                digit |= 1U << bit;
            }
        }
        h[i] = (uint16_t)(digit << r.low_bits | (number >> (i * r.low_bits) & ng_lane_mask(1, r.low_bits)));
    }
}

void ng_bat_pack_h(uint8_t *out, const ntrugen_scheme *scheme, const uint16_t *h)
{
    const uint8_t *end = out + ng_bat_h_size(scheme);
    uint64_t high;
    if (scheme->q == 128) {
        for (; out < end; out += 7, h += 8)
            ng_store_within(out, (size_t)(end - out), join(h, RADIX_128, &high));
    } else if (scheme->q == 257) {
        for (; out < end; out += 65) {
            unsigned tops = 0;
            for (unsigned group = 0; group < 8; group++, h += 8) {
                ng_store64(out + 8 * group, join(h, RADIX_257, &high));
                tops |= (unsigned)(high >> 32) << group;
            }
            out[64] = (uint8_t)tops;
        }
    } else {
        for (unsigned group = 0; group < GROUPS_769; group++, out += 6, h += 5)
            ng_store64(out, join(h, RADIX_769, &high));
        ng_pack_words(out, h, 4, TAIL_BITS_769, NG_LOW_FIRST);
    }
}

bool ng_bat_unpack_h(uint16_t *h, const ntrugen_scheme *scheme, const uint8_t *bytes)
{
    size_t n = (size_t)1 << scheme->logn;
    uint16_t *next = h;
    if (scheme->q == 128) {
        for (; next < h + n; bytes += 7, next += 8)
            split(next, RADIX_128, ng_load_within(bytes, 7), 0);
    } else if (scheme->q == 257) {
        for (; next < h + n; bytes += 65)
            for (unsigned group = 0; group < 8; group++, next += 8)
                split(next, RADIX_257, ng_load64(bytes + 8 * group), bytes[64] >> group & 1);
    } else {
        for (unsigned group = 0; group < GROUPS_769; group++, bytes += 6, next += 5)
            split(next, RADIX_769, ng_load_within(bytes, 6), 0);
        (void)ng_unpack_words(next, bytes, 4, TAIL_BITS_769, NG_LOW_FIRST, scheme->q);
    }
    for (size_t i = 0; i < n; i++)
        if (h[i] >= scheme->q)
            return false;
    return true;
}

#endif
