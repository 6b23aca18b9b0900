/* The permutations behind the two streams. */
#ifndef NG_BODY_HASHES_H
#define NG_BODY_HASHES_H

#define KECCAK_NAME keccak_lanes
#define KECCAK_WORD keccak_vec
#define KECCAK_ROTATE keccak_rotate
#include "lib/hash/keccak_rounds.h"

#if KECCAK_LANES == 1
#define keccak_one keccak_lanes
#else
#define KECCAK_NAME keccak_one
#define KECCAK_WORD uint64_t
#define KECCAK_ROTATE(x, bits) ((x) << (bits) | (x) >> (64 - (bits)))
#include "lib/hash/keccak_rounds.h"
#endif

static void keccak(uint64_t state[25])
{
    keccak_one(state, 1);
}

static void keccak_x4(uint64_t states[100])
{
    for (size_t j = 0; j < 4; j += KECCAK_LANES)
        keccak_lanes(states + j, 4);
}

#if VEC_LOG_LANES > 3
#define CHACHA8 NULL /* a group has only eight blocks */
#else
#define CHACHA8 chacha8

NG_INLINE void chacha_step(vec s[16], int x, int y, int z, unsigned bits)
{
    s[x] += s[y];
    s[z] = vec_rotate(s[z] ^ s[x], bits);
}

NG_INLINE void chacha_double_round(vec s[16])
{
    NG_UNROLL
    for (int i = 0; i < 8; i++) {
        int slant = i >> 2; /* the columns, then the diagonals */
        int a = i & 3;
        int b = 4 + ((i + slant) & 3);
        int c = 8 + ((i + 2 * slant) & 3);
        int d = 12 + ((i + 3 * slant) & 3);
        chacha_step(s, a, b, d, 16);
        chacha_step(s, c, d, b, 12);
        chacha_step(s, a, b, d, 8);
        chacha_step(s, c, d, b, 7);
    }
}

static void chacha8(uint8_t out[NG_CHACHA_GROUP], const uint8_t key[32], uint32_t group)
{
    /* The first word is not that of RFC 8439, so this is never a cipher's key stream. */
    uint32_t start[16] = {0xA7C083FE, 0x3320646E, 0x79622D32, 0x6B206574, [13] = group >> 29};
    for (size_t i = 0; i < 8; i++)
        start[4 + i] = ng_load32(key + 4 * i);
    for (size_t block = 0; block < 8; block += VEC_LANES) {
        vec counter = vec_iota() + (8 * group + (uint32_t)block);
        vec s[16];
        NG_UNROLL
        for (size_t i = 0; i < 16; i++)
            s[i] = i == 12 ? counter : vec_set(start[i]);
        for (int round = 0; round < 8; round += 2)
            chacha_double_round(s);
        NG_UNROLL
        for (size_t i = 0; i < 16; i++)
            vec_store(out + 32 * i + 4 * block, vec_little(s[i] + (i == 12 ? counter : vec_set(start[i]))));
    }
}
#endif

#endif
