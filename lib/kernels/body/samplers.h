/* Falcon's and BAT's table samplers. Each compares every word with the whole table. */
#ifndef NG_BODY_SAMPLERS_H
#define NG_BODY_SAMPLERS_H

#define BLAKE2_NAME blake2s_lanes
#define BLAKE2_BITS 32
#define BLAKE2_WORD vec
#define BLAKE2_ROTATE vec_rotate
#define BLAKE2_UNROLL NG_UNROLL
#include "lib/hash/blake2_rounds.h"

/* The table is symmetric. A word w below 2^15 gives minus the number of entries from w up, and any other
 * gives the number of entries from 2^16 - w up. Each lane holds two words; no sum carries between them. */
static void falcon_sample(int8_t *out, const uint8_t *words, size_t count, const uint16_t *table,
                          size_t table_size)
{
    for (size_t i = 0; i < count; i += 2 * VEC_LANES) {
        vec word = vec_little(vec_load(words + 2 * i));
        vec upper = (word >> 15) & 0x10001U;
        vec folded = (word ^ ((upper << 16) - upper)) + upper;
        vec size = vec_set(0);
        for (size_t k = 0; k < table_size; k++)
            size = vec_count_halves(size, folded, table[k]);
        vec lower = upper ^ 0x10001U;
        vec_store_halves(out + i, (size ^ ((lower << 8) - lower)) + lower);
    }
}

/* The number of entries below a 64-bit word. */
NG_INLINE vec entries_below(vec low, vec high, const uint64_t *table, size_t table_size)
{
    vec count = vec_set(0);
    for (size_t k = 0; k < table_size; k++) {
        vec entry_high = vec_set((uint32_t)(table[k] >> 32));
        vec low_is_above = vec_less(vec_set((uint32_t)table[k]), low);
        /* Where the low half is above, an equal high half is enough. Any high half is above zero - 1. */
        if (table[k] >> 32 == 0)
            count -= vec_less(entry_high, high) | low_is_above;
        else
            count -= vec_less(entry_high + low_is_above, high);
    }
    return count;
}

static void bat_sample(int8_t *out, uint32_t first_block, size_t blocks, const uint8_t key[32],
                       const uint64_t *table, size_t table_size)
{
    vec message[16] = {0};
    NG_UNROLL
    for (size_t i = 0; i < 8; i++)
        message[4 + i] = vec_set(ng_load32(key + 4 * i));
    for (size_t i = 0; i < blocks; i += VEC_LANES) {
        vec block = vec_iota() + (first_block + (uint32_t)i);
        vec digest[8];
        vec bytes = vec_set(0);
        message[0] = block >> 2;
        message[2] = block & 3U;
        blake2s_lanes(digest, message);
        NG_UNROLL
        for (size_t k = 0; k < 4; k++)
            bytes |= entries_below(digest[2 * k], digest[2 * k + 1], table, table_size) << (8 * k);
        /* Subtracts half the table from each byte; the top bits keep the borrows apart. */
        bytes = ((bytes | 0x80808080U) - (uint32_t)(table_size / 2) * 0x01010101U) ^ 0x80808080U;
        vec_store(out + 4 * i, vec_little(bytes));
    }
}

#endif
