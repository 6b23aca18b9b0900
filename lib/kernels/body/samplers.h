/* The three samplers. Falcon's and BAT's compare every word with the whole table, so no address depends on
 * it. */
#ifndef NG_BODY_SAMPLERS_H
#define NG_BODY_SAMPLERS_H

#define BLAKE2_NAME blake2s_lanes
#define BLAKE2_BITS 32
#define BLAKE2_WORD blake_vec
#define BLAKE2_ROTATE blake_rotate
#define BLAKE2_UNROLL NG_UNROLL
#define BLAKE2_WAYS BLAKE_WAYS
#include "lib/kernels/rounds/blake2.h"

#define FALCON_VECS 4 /* that share each entry */

NG_INLINE halves_vec load_words(const uint8_t *words)
{
    halves_vec x;
    ng_copy(&x, words, sizeof x);
    return vec_little(x);
}

/* The table is symmetric. A word w below 2^15 gives minus the number of entries from w up, and any other
 * gives the number of entries from 2^16 - w up. Each lane holds two words. */
static void falcon_sample(int8_t *out, const uint8_t *words, size_t count, const uint16_t *table,
                          size_t table_size)
{
    for (size_t i = 0; i < count; i += FALCON_VECS * HALVES_WORDS) {
        halves_vec folded[FALCON_VECS];
        halves_vec size[FALCON_VECS];
        NG_UNROLL
        for (size_t v = 0; v < FALCON_VECS; v++) {
            folded[v] = halves_abs(load_words(words + 2 * (i + v * HALVES_WORDS)));
            size[v] = (halves_vec){0};
        }
        for (size_t k = 0; k < table_size; k++) {
            NG_UNROLL
            for (size_t v = 0; v < FALCON_VECS; v++)
                size[v] = halves_count(size[v], folded[v], table[k]);
        }
        NG_UNROLL
        for (size_t v = 0; v < FALCON_VECS; v++) {
            size_t at = i + v * HALVES_WORDS;
            halves_store(out + at, halves_against(size[v], load_words(words + 2 * at)));
        }
    }
}

/* The ones in each group of four bits. */
NG_INLINE vec nibble_counts(vec x)
{
    x -= (x >> 1) & 0x55555555U;
    return (x & 0x33333333U) + ((x >> 2) & 0x33333333U);
}

/* Subtracts a small number from each byte; the top bits keep the borrows apart. */
#define LESS_IN_EACH_BYTE(x, amount) (((x) + (0x80U - (uint32_t)(amount)) * 0x01010101U) ^ 0x80808080U)

/* A count is at most 16, so it stays inside its byte. Counts of 4 bits are spread out to a byte each, and
 * those of 16 are the sums of two bytes. */
static void hawk_sample(int8_t *out, const uint8_t *bits, size_t count, size_t width)
{
    for (const int8_t *end = out + count; out < end; bits += 4 * VEC_LANES) {
        vec x = nibble_counts(vec_little(vec_load(bits)));
        if (width == 4) {
            vec halves[2] = {x & 0xFFFFU, x >> 16};
            vec_zip(halves);
            NG_UNROLL
            for (size_t k = 0; k < 2; k++, out += 4 * VEC_LANES) {
                x = (halves[k] | halves[k] << 8) & 0x00FF00FFU;
                vec_store(out, vec_little(LESS_IN_EACH_BYTE((x | x << 4) & 0x0F0F0F0FU, 2)));
            }
            continue;
        }
        x = (x + (x >> 4)) & 0x0F0F0F0FU;
        if (width == 8)
            vec_store(out, vec_little(LESS_IN_EACH_BYTE(x, 4)));
        else
            vec_store_halves(out, LESS_IN_EACH_BYTE(x + (x >> 8), 8));
        out += width == 8 ? 4 * VEC_LANES : 2 * VEC_LANES;
    }
}

NG_INLINE blake_vec blake_set(uint32_t x)
{
    return (blake_vec){0} + x;
}

/* Minus 1 where the 64-bit word is above the entry, and otherwise 0. Both are below 2^63. */
NG_INLINE blake_vec blake_exceeds(blake_vec low, blake_vec high, uint64_t entry)
{
#if VEC_LOG_LANES == 0 && !NG_X86
    return (uint32_t)((int64_t)(entry - ((uint64_t)high << 32 | low)) >> 63);
#else
    /* The high half gains 1 if the low half is above the entry's. Both high halves lose 1, so that this
     * cannot overflow, and the low ones have their top bit turned over, for a signed comparison. */
    typedef int32_t signed_vec __attribute__((vector_size(sizeof(blake_vec))));
    const uint32_t top = 1U << 31;
    signed_vec raised = (signed_vec)(high - 1) - ((signed_vec)(low ^ top) > (int32_t)((uint32_t)entry ^ top));
    return (blake_vec)(raised > (int32_t)(entry >> 32) - 1);
#endif
}

/* Four coefficients, one in each byte, from the four 64-bit words of a digest. As for Falcon, a word from the
 * upper half is folded, here by inverting it, and the size is the number of entries from there up. A size is
 * below 2^7, so negating it within 7 bits, and then turning the top bit over, carries into no other byte. */
NG_INLINE blake_vec bat_coefficients(blake_vec words[8], const uint64_t *table, size_t table_size)
{
    blake_vec upper = blake_set(0);
    blake_vec size[4];
    NG_UNROLL
    for (size_t k = 0; k < 4; k++) {
        blake_vec top = words[2 * k + 1] >> 31;
        words[2 * k] ^= 0 - top;
        words[2 * k + 1] ^= 0 - top;
        upper |= top << (8 * k);
        size[k] = blake_set((uint32_t)table_size);
    }
    for (const uint64_t *end = table + table_size; table < end; table++) {
        NG_UNROLL
        for (size_t k = 0; k < 4; k++)
            size[k] += blake_exceeds(words[2 * k], words[2 * k + 1], *table);
    }
    blake_vec sizes = size[0] | size[1] << 8 | size[2] << 16 | size[3] << 24;
    blake_vec lower = upper ^ 0x01010101U;
    return ((sizes ^ ((lower << 7) - lower)) + lower) ^ (lower << 7);
}

#define BLAKE_LANES (sizeof(blake_vec) / 4)

/* A block's message is a label of 8 bytes, a number of 8, and the key. The label is the block's number over
 * 4, and the number what is left. */
static void bat_sample(int8_t *out, uint32_t first_block, size_t blocks, const uint8_t key[32],
                       const uint64_t *table, size_t table_size)
{
    blake_vec messages[16 * BLAKE_WAYS] = {0};
    NG_UNROLL
    for (size_t i = 0; i < 8 * BLAKE_WAYS; i++)
        messages[i / 8 * 16 + 4 + i % 8] = blake_set(ng_load32(key + 4 * (i % 8)));
    /* With four lanes or more, each lane's number stays the same. The compiler can then take a part of the
     * first round out of the loop. */
    for (size_t i = 0; i < blocks; i += BLAKE_WAYS * BLAKE_LANES) {
        blake_vec digests[8 * BLAKE_WAYS];
        NG_UNROLL
        for (size_t way = 0; way < BLAKE_WAYS; way++) {
            blake_vec block = (blake_vec){BLAKE_IOTA} + (first_block + (uint32_t)(i + way * BLAKE_LANES));
            messages[16 * way] = block >> 2;
            messages[16 * way + 2] = (BLAKE_LANES % 4 ? block : (blake_vec){BLAKE_IOTA} + first_block) & 3U;
        }
        blake2s_lanes(digests, messages);
        NG_UNROLL
        for (size_t way = 0; way < BLAKE_WAYS; way++) {
            blake_vec bytes = vec_little(bat_coefficients(digests + 8 * way, table, table_size));
            ng_copy(out + 4 * (i + way * BLAKE_LANES), &bytes, sizeof bytes);
        }
    }
}

#endif
