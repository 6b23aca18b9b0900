/* The streams of other libraries, whose key is a seed of any size. */
#include "lib/base/bytes.h"
#include "lib/hash/shake.h"
#include "lib/ntrugen/recovery/source.h"

#if NTRUGEN_WITH_RECOVERY

/* Puts the padded state of SHAKE256(seed), or of SHAKE256(seed, suffix), at every `stride`th word. */
static void absorb_seed(uint64_t *state, size_t stride, const ng_stream *stream, const uint8_t *suffix)
{
    ng_shake shake;
    ng_shake_init(&shake, stream->backend);
    ng_shake_absorb(&shake, stream->key, stream->key_size);
    if (suffix)
        ng_shake_absorb(&shake, suffix, 1);
    ng_shake_finish(&shake);
    for (size_t i = 0; i < NG_COUNT(shake.state); i++)
        state[i * stride] = shake.state[i];
    ntrugen_wipe(&shake, sizeof shake);
}

static void plain_block(const ng_stream *stream, uint32_t number)
{
    if (number == 0)
        absorb_seed(stream->memory, 1, stream, NULL);
    stream->backend->keccak(stream->memory);
}

/* X4(seed) of docs/keys.md. */
static void fourfold_block(const ng_stream *stream, uint32_t number)
{
    for (uint8_t j = 0; number == 0 && j < 4; j++)
        absorb_seed(stream->memory + j, 4, stream, &j);
    stream->backend->keccak_x4(stream->memory);
}

/* Our chacha8, under the seed cut or padded with zeros to 32 bytes. */
static void padded_block(const ng_stream *stream, uint32_t number)
{
    uint8_t key[32] = {0};
    ng_copy(key, stream->key, stream->key_size < sizeof key ? stream->key_size : sizeof key);
    ng_kernels(stream->backend, 16)->chacha8((uint8_t *)stream->memory, key, number);
    ntrugen_wipe(key, sizeof key);
}

const ng_expander NG_PLAIN_SHAKE256 = {
    .block_size = NG_SHAKE_RATE, .make_block = plain_block, .chained = true};
const ng_expander NG_FOURFOLD_SHAKE256 = {
    .block_size = 4 * NG_SHAKE_RATE, .make_block = fourfold_block, .chained = true};
const ng_expander NG_PADDED_CHACHA8 = {.block_size = NG_CHACHA_GROUP, .make_block = padded_block};

#endif
