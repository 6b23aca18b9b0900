/* Keccak-f[1600], on one state and on several side by side. */
#ifndef NG_BODY_KECCAK_H
#define NG_BODY_KECCAK_H

#include "lib/kernels/rounds/sponge.h"

#define KECCAK_NAME permute_lanes
#define KECCAK_WORD keccak_vec
#define KECCAK_ROTATE keccak_rotate
#include "lib/kernels/rounds/keccak.h"

/* Word i is at states + i stride. */
static void keccak_lanes(uint64_t *states, size_t stride)
{
    keccak_vec words[25];
    NG_UNROLL_IF_FAST
    for (size_t i = 0; i < 25; i++) {
        keccak_vec word;
        ng_copy(&word, states + i * stride, sizeof word);
        words[i] = NG_LITTLE64(word);
    }
    permute_lanes(words);
    NG_UNROLL_IF_FAST
    for (size_t i = 0; i < 25; i++) {
        keccak_vec word = NG_LITTLE64(words[i]);
        ng_copy(states + i * stride, &word, sizeof word);
    }
}

static void keccak_x4(uint64_t states[100])
{
    for (size_t j = 0; j < 4; j += KECCAK_LANES)
        keccak_lanes(states + j, 4);
}

#if KECCAK_LANES == 1
static void keccak(uint64_t state[25])
{
    keccak_lanes(state, 1);
}
#else
#define KECCAK_NAME keccak
#define KECCAK_WORD uint64_t
#define KECCAK_ROTATE NG_ROTATE64
#include "lib/kernels/rounds/keccak.h"
#endif

/* In whole vectors, which the permutation can then load without waiting. */
static void shake_x4_start(uint64_t states[100], const uint8_t *key, size_t words)
{
    static const uint8_t numbers[4][8] = {
        {0, NG_SHAKE_SUFFIX}, {1, NG_SHAKE_SUFFIX}, {2, NG_SHAKE_SUFFIX}, {3, NG_SHAKE_SUFFIX}};
    const keccak_vec zero = {0};
    const keccak_vec last_bit = zero + NG_LITTLE64(UINT64_C(1) << 63);
    for (size_t j = 0; j < 4; j += KECCAK_LANES) {
        NG_UNROLL
        for (size_t i = 0; i < 25; i++)
            ng_copy(states + 4 * i + j, i == NG_SHAKE_RATE / 8 - 1 ? &last_bit : &zero, sizeof zero);
        for (size_t i = 0; i < words; i++) {
            keccak_vec word = zero + NG_LITTLE64(ng_load64(key + 8 * i));
            ng_copy(states + 4 * i + j, &word, sizeof word);
        }
    }
    ng_copy(states + 4 * words, numbers, sizeof numbers);
}

#endif
