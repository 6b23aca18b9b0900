/* From bytes to entries modulo q = 12289: a public key's, and a hash's. */
#ifndef NG_BODY_MODQ_BYTES_H
#define NG_BODY_MODQ_BYTES_H

#include "lib/kernels/body/modq_pointwise.h"

#define MODQ_BITS 14
#define MODQ_FIELD ((1 << MODQ_BITS) - 1)

/* The values from number i on, as many as there are lanes. */
NG_INLINE shorts modq_fields(const uint8_t *bytes, size_t i)
{
#if SHORTS_LOG_LANES == 0
    /* It ends in byte `last`, above `spare` bits. The byte two before has a part of it unless spare < 4. */
    size_t last = (MODQ_BITS * (i + 1) - 1) / 8, spare = 2 * (i + 1) % 8;
    uint32_t window = (uint32_t)(spare < 4 ? 0 : bytes[last - 2] << 16) | (uint32_t)bytes[last - 1] << 8;
    return (shorts)((window | bytes[last]) >> spare & MODQ_FIELD);
#else
    /* Four values fill 7 bytes. Value j moves from bit 42 - 14 j of a group to bit 16 j. */
    const uint64_t field = MODQ_FIELD;
    shorts_groups x = shorts_load_groups(bytes + i / 4 * 7);
    return (shorts)((x >> 42 & field) | (x >> 12 & field << 16) | (x << 18 & field << 32) |
                    (x << 48 & field << 48));
#endif
}

static uint32_t modq_unpack(int16_t *a, const uint8_t *bytes, size_t n)
{
    shorts margins = shorts_set(0); /* negative once a value is q or more */
    for (size_t i = 0; i < n; i += SHORTS_LANES) {
        shorts x = modq_fields(bytes, i);
        shorts_store(a + i, x);
        margins |= shorts_set(NG_MODQ - 1) - x;
    }
    return ~ct_nonzero((uint32_t)modq_total(shorts_squares(margins >> 15)));
}

/* 5q is the greatest multiple of q in 16 bits, so the words that are kept are uniform modulo q. */
static size_t modq_keep_words_var(uint16_t *a, const uint8_t *words, size_t count)
{
    const uint8_t *end = words + 2 * count;
    uint16_t *next = a;
#ifdef shorts_keep_words
    for (; (size_t)(end - words) >= sizeof(shorts); words += sizeof(shorts))
        next = shorts_keep_words(next, words, 5 * NG_MODQ);
#endif
    for (; words < end; words += 2) {
        uint16_t word = (uint16_t)(words[0] << 8 | words[1]);
        *next = word;
        next += word < 5 * NG_MODQ;
    }
    return (size_t)(next - a);
}

/* A word that reads as negative is 2^16 more than that. */
static void modq_reduce_words(int16_t *a, size_t n)
{
    for (size_t i = 0; i < n; i += SHORTS_LANES) {
        shorts x = shorts_load(a + i);
        shorts_store(a + i, modq_centre(x + (x >> 15 & MODQ_R)));
    }
    modq_check(a, n, NG_MODQ / 2 + 1);
}

#endif
