#include "lib/ntrugen/schemes/stream.h"

#include "lib/base/bytes.h"
#include "lib/hash/shake.h"
#include "lib/kernels/backend.h"

/* Interleaved as the kernels have them, the rates of the four states are the block. */
static void shake256_block(const ng_stream *stream, uint32_t number)
{
    NG_CHECK(stream->key_size % 8 == 0 && stream->key_size < NG_SHAKE_RATE - 8);
    if (number == 0)
        stream->backend->shake_x4_start(stream->memory, stream->key, stream->key_size / 8);
    stream->backend->keccak_x4(stream->memory);
}

static void chacha8_block(const ng_stream *stream, uint32_t number)
{
    NG_CHECK(stream->key_size == 32);
    ng_kernels(stream->backend, 16)->chacha8((uint8_t *)stream->memory, stream->key, number);
}

static const ng_expander GENERATORS[] = {
    [NTRUGEN_RNG_SHAKE256] = {.name = "shake256",
                              .block_size = 4 * NG_SHAKE_RATE,
                              .make_block = shake256_block,
                              .chained = true},
    [NTRUGEN_RNG_CHACHA8] = {.name = "chacha8", .block_size = NG_CHACHA_GROUP, .make_block = chacha8_block},
};

const char *ntrugen_rng_name(ntrugen_rng rng)
{
    return (size_t)rng < NG_COUNT(GENERATORS) ? GENERATORS[rng].name : NULL;
}

void ng_stream_expand(ng_stream *stream, const ng_expander *expander, const uint8_t *key, size_t key_size,
                      const ntrugen_backend *backend, ng_arena *arena)
{
    *stream = (ng_stream){
        .expander = expander,
        .backend = ng_backend(backend),
        .key = key,
        .key_size = key_size,
        .memory = ng_take(arena, NG_STREAM_BYTES),
    };
}

void ng_stream_open(ng_stream *stream, ntrugen_rng rng, const uint8_t *key, size_t key_size,
                    const ntrugen_backend *backend, ng_arena *arena)
{
    ng_stream_expand(stream, &GENERATORS[rng], key, key_size, backend, arena);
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
    size_t block_size = stream->expander->block_size;
    while (size > 0) {
        if (stream->left == 0) {
            stream->expander->make_block(stream, stream->blocks++);
            stream->left = block_size;
        }
        size_t piece = size < stream->left ? size : stream->left;
        ng_copy(bytes, (const uint8_t *)stream->memory + block_size - stream->left, piece);
        stream->left -= piece;
        bytes += piece;
        size -= piece;
    }
}

void ng_stream_restore(ng_stream *stream)
{
    if (stream->blocks == 0)
        return;
    for (uint32_t i = stream->expander->chained ? 0 : stream->blocks - 1; i < stream->blocks; i++)
        stream->expander->make_block(stream, i);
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
