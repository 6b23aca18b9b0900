/* The byte streams that candidates are drawn from. docs/keys.md defines them. */
#ifndef NG_STREAM_H
#define NG_STREAM_H

#include <stdbool.h>

#include "lib/base/arena.h"
#include "ntrugen/ntrugen.h"

/* What ng_stream_open takes from the arena. */
#define NG_STREAM_BYTES NG_ALIGNED(800)

typedef struct {
    ntrugen_generator *generator; /* if not NULL, it stands in for all that follows */
    void *context;
    bool failed; /* the generator gave up; what was read since then is zero */

    ntrugen_rng rng;
    const ntrugen_backend *backend;
    const uint8_t *key;
    size_t key_size;
    uint64_t *memory;
    uint32_t blocks; /* made so far */
    size_t left;     /* unread bytes of the last one */
} ng_stream;

/* The key must outlive the stream. ChaCha8 takes 32 bytes, and SHAKE256 a multiple of 8 up to 120.
 * backend may be NULL. */
void ng_stream_open(ng_stream *stream, ntrugen_rng rng, const uint8_t *key, size_t key_size,
                    const ntrugen_backend *backend, ng_arena *arena);

void ng_stream_read(ng_stream *stream, void *out, size_t size);

/* Recomputes the stream's memory after it was lent to something else. */
void ng_stream_restore(ng_stream *stream);

/* The key of the stream that a seed gives for one scheme, generator and index. */
void ng_stream_key(uint8_t key[32], const uint8_t *seed, size_t seed_size, const char *scheme,
                   const ntrugen_options *options);

#endif
