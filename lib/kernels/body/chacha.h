/* The ChaCha8 stream, a block in each lane. */
#ifndef NG_BODY_CHACHA_H
#define NG_BODY_CHACHA_H

#if VEC_LOG_LANES > 3
#define CHACHA8 NULL /* a group has only eight blocks */
#else
#define CHACHA8 chacha8

#define CHACHA_WORD vec
#define CHACHA_ROTATE vec_rotate
#include "lib/kernels/rounds/chacha.h"

static void chacha8(uint8_t out[NG_CHACHA_GROUP], const uint8_t key[32], uint32_t group)
{
    /* The constants are those of the key's definition, in docs/keys.md. The first is not that of RFC 8439, so
     * this is never a cipher's key stream. Words 12 and 13 count blocks, eight to a group. */
    uint32_t start[16] = {0xA7C083FE, 0x3320646E, 0x79622D32, 0x6B206574, [13] = group >> 29};
    for (size_t i = 0; i < 8; i++)
        start[4 + i] = ng_load32(key + 4 * i);
    for (size_t block = 0; block < 8; block += VEC_LANES) {
        vec counter = vec_iota() + (8 * group + (uint32_t)block);
        vec s[16];
        NG_UNROLL
        for (size_t i = 0; i < 16; i++)
            s[i] = i == 12 ? counter : vec_set(start[i]);
        chacha_rounds(s, 8);
        NG_UNROLL
        for (size_t i = 0; i < 16; i++)
            vec_store(out + 32 * i + 4 * block, vec_little(s[i] + (i == 12 ? counter : vec_set(start[i]))));
    }
}
#endif

#endif
