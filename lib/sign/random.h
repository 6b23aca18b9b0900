/* The sampler's random bytes: the key stream of ChaCha20 (RFC 8439) under a nonce of zeros, with a block in
 * each lane. A batch takes 16 blocks, interleaved by words, so every width of vector gives the same bytes. */
#ifndef NG_SIGN_RANDOM_H
#define NG_SIGN_RANDOM_H

#include "lib/sign/lanes.h"

#define BATCH_BLOCKS 16
_Static_assert(sizeof(ng_entropy) == (size_t)64 * BATCH_BLOCKS, "the blocks fill a batch");

#ifndef SIGN_VECTOR_BYTES
#define SIGN_VECTOR_BYTES 16
#endif
#define BLOCK_LANES (SIGN_VECTOR_BYTES / 4)
typedef uint32_t block_words __attribute__((vector_size(SIGN_VECTOR_BYTES)));

/* AVX2 has no rotation, but it moves whole bytes in one instruction. */
NG_INLINE block_words rotate_words(block_words x, unsigned bits)
{
#if SIGN_VECTOR_BYTES == 32
    block_words bytes = (block_words){0, 1, 2, 3, 0, 1, 2, 3} * 0x04040404U + 0x03020100U;
    if (bits % 8 == 0)
        return (block_words)_mm256_shuffle_epi8((__m256i)x, (__m256i)NG_ROTATE32(bytes, bits));
#endif
    return NG_ROTATE32(x, bits);
}

#define CHACHA_WORD block_words
#define CHACHA_ROTATE rotate_words
#include "lib/kernels/rounds/chacha.h"

/* Word i of block 16 batch + j goes to word 16 i + j of the entropy. */
NG_INLINE void fill_entropy(ng_entropy *entropy, const uint8_t key[32], uint32_t batch)
{
    static const uint32_t numbers[BATCH_BLOCKS] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const block_words zero = {0};
    block_words start[16] = {zero};
    for (size_t i = 0; i < 12; i++)
        start[i] = zero + ng_load32(i < 4 ? (const uint8_t *)"expand 32-byte k" + 4 * i : key + 4 * (i - 4));
    for (size_t first = 0; first < BATCH_BLOCKS; first += BLOCK_LANES) {
        block_words state[16];
        ng_copy(start + 12, numbers + first, sizeof *start);
        start[12] += BATCH_BLOCKS * batch;
        NG_UNROLL
        for (size_t i = 0; i < 16; i++)
            state[i] = start[i];
        chacha_rounds(state, 20);
        NG_UNROLL
        for (size_t i = 0; i < 16; i++) {
            block_words words = state[i] + start[i];
            for (size_t j = 0; __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ && j < BLOCK_LANES; j++)
                words[j] = NG_LITTLE32(words[j]);
            ng_copy((uint8_t *)entropy + 4 * (BATCH_BLOCKS * i + first), &words, sizeof words);
        }
    }
}

#endif
