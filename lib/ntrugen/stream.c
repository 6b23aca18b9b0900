#include "lib/ntrugen/stream.h"

#include "lib/base/bytes.h"
#include "lib/hash/shake.h"
#include "lib/kernels/backend.h"

const char *ntrugen_rng_name(ntrugen_rng rng)
{
    if (rng == NTRUGEN_RNG_SHAKE256)
        return "shake256";
    return rng == NTRUGEN_RNG_CHACHA8 ? "chacha8" : NULL;
}

static size_t block_size(const ng_stream *stream)
{
    return stream->rng == NTRUGEN_RNG_CHACHA8 ? NG_CHACHA_GROUP : 4 * NG_SHAKE_RATE;
}

/* SHAKE256 needs its blocks made in order. Interleaved as the kernels have them, the rates of its four
 * states are the block. */
static void make_block(const ng_stream *stream, uint32_t number)
{
    if (stream->rng == NTRUGEN_RNG_CHACHA8) {
        ng_kernels(stream->backend, 16)->chacha8((uint8_t *)stream->memory, stream->key, number);
        return;
    }
    if (number == 0)
        stream->backend->shake_x4_start(stream->memory, stream->key, stream->key_size / 8);
    stream->backend->keccak_x4(stream->memory);
}

void ng_stream_open(ng_stream *stream, ntrugen_rng rng, const uint8_t *key, size_t key_size,
                    const ntrugen_backend *backend, ng_arena *arena)
{
    NG_CHECK(key_size % 8 == 0 && key_size < NG_SHAKE_RATE - 8);
    *stream = (ng_stream){
        .rng = rng,
        .backend = ng_backend(backend),
        .key = key,
        .key_size = key_size,
        .memory = ng_take(arena, NG_STREAM_BYTES),
    };
}

void ng_stream_read(ng_stream *stream, void *out, size_t size)
{
    uint8_t *bytes = out;
    if (stream->generator) {
        stream->failed = stream->failed || stream->generator(stream->context, bytes, size) != 0;
        if (stream->failed)
            ng_zero(bytes, size);
        return;
    }
    while (size > 0) {
        if (stream->left == 0) {
            make_block(stream, stream->blocks++);
            stream->left = block_size(stream);
        }
        size_t piece = size < stream->left ? size : stream->left;
        ng_copy(bytes, (const uint8_t *)stream->memory + block_size(stream) - stream->left, piece);
        stream->left -= piece;
        bytes += piece;
        size -= piece;
    }
}

void ng_stream_restore(ng_stream *stream)
{
    if (stream->blocks == 0)
        return;
    for (uint32_t i = stream->rng == NTRUGEN_RNG_CHACHA8 ? stream->blocks - 1 : 0; i < stream->blocks; i++)
        make_block(stream, i);
}

/* With its terminating zero. */
static void absorb_text(ng_shake *shake, const char *text)
{
    do
        ng_shake_absorb(shake, text, 1);
    while (*text++);
}

void ng_stream_key(uint8_t key[32], const uint8_t *seed, size_t seed_size, const char *scheme,
                   const ntrugen_options *options)
{
    ng_shake shake;
    uint8_t index[8];
    ng_store64(index, options->index);
    ng_shake_init(&shake, options->backend);
    absorb_text(&shake, "ntrugen/1");
    absorb_text(&shake, scheme);
    absorb_text(&shake, ntrugen_rng_name(options->rng));
    ng_shake_absorb(&shake, index, sizeof index);
    ng_shake_absorb(&shake, seed, seed_size);
    ng_shake_finish(&shake);
    ng_shake_squeeze(&shake, key, 32);
    ntrugen_wipe(&shake, sizeof shake);
}
