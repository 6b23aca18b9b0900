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

#if NG_X86
#define SHAKE_X4_SHORT shake_x4_short
#define SHORT_KEYS ((SHORT_LANES + 3) / 4)
#if VEC_LOG_LANES > 3
#define SHORT_LANES 8
#else
#define SHORT_LANES KECCAK_LANES
#endif
typedef uint64_t short_vec __attribute__((vector_size(8 * SHORT_LANES)));

#define KECCAK_NAME permute_short
#define KECCAK_WORD short_vec
#if SHORT_LANES == KECCAK_LANES
#define KECCAK_ROTATE keccak_rotate
#else
#define KECCAK_ROTATE NG_ROTATE64
#endif
#include "lib/kernels/rounds/keccak.h"

/* Lane j is stream j mod 4 of key j/4. */
static void shake_x4_short(uint8_t *out, const uint8_t *keys)
{
    for (size_t first = 0; first < 4; first += SHORT_LANES) {
        short_vec words[25] = {0};
        NG_UNROLL
        for (size_t j = 0; j < SHORT_LANES; j++) {
            words[0][j] = ng_load64(keys + j / 4 * 32);
            words[1][j] = ng_load64(keys + j / 4 * 32 + 8);
            words[2][j] = (first + j % 4) | NG_SHAKE_SUFFIX << 8;
        }
        words[NG_SHAKE_RATE / 8 - 1] += UINT64_C(1) << 63;
        permute_short_peeled(words);
        NG_UNROLL
        for (size_t i = 0; i < NG_SHORT_BYTES / 32; i++) {
            short_vec word = words[i];
            NG_UNROLL
            for (size_t j = 0; j < SHORT_LANES; j += 4)
                ng_copy(out + j / 4 * NG_SHORT_BYTES + 32 * i + 8 * first, (uint8_t *)&word + 8 * j,
                        sizeof(keccak_vec));
        }
    }
}
#else
#define SHAKE_X4_SHORT NULL
#define SHORT_KEYS 0
#endif

#endif
