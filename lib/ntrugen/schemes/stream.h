/* The byte streams that candidates are drawn from. docs/keys.md defines them. */
#ifndef NG_STREAM_H
#define NG_STREAM_H

#include <stdbool.h>

#include "lib/base/arena.h"
#include "ntrugen/ntrugen.h"

/* What a stream takes from the arena: four Keccak states of 200 bytes. */
#define NG_STREAM_BYTES NG_ALIGNED(800)

typedef struct ng_stream ng_stream;

/* One way to expand a key, a block at a time. */
typedef struct {
    const char *name;
    size_t block_size;
    /* Leaves that block at the start of the stream's memory. */
    void (*make_block)(const ng_stream *stream, uint32_t number);
    bool chained; /* make_block needs the memory as the block before left it */
} ng_expander;

struct ng_stream {
    ntrugen_generator *generator; /* if not NULL, it stands in for all that follows */
    void *context;
    bool failed; /* the generator gave up; what was read since then is zero */

    const ng_expander *expander;
    const ntrugen_backend *backend;
    const uint8_t *key;
    size_t key_size;
    uint64_t *memory;
    uint32_t blocks; /* made so far */
    size_t left;     /* unread bytes of the last one */
};

/* The key must outlive the stream. backend may be NULL. */
void ng_stream_expand(ng_stream *stream, const ng_expander *expander, const uint8_t *key, size_t key_size,
                      const ntrugen_backend *backend, ng_arena *arena);

/* The same for a generator of ours. ChaCha8 takes 32 bytes, and SHAKE256 a multiple of 8 up to 120. */
void ng_stream_open(ng_stream *stream, ntrugen_rng rng, const uint8_t *key, size_t key_size,
                    const ntrugen_backend *backend, ng_arena *arena);

void ng_stream_read(ng_stream *stream, void *out, size_t size);

/* Recomputes the stream's memory after it was lent to something else. */
void ng_stream_restore(ng_stream *stream);

/* The key of the stream that a seed gives for one scheme, generator and index. */
void ng_stream_key(uint8_t key[32], const uint8_t *seed, size_t seed_size, const char *scheme,
                   const ntrugen_options *options);

#endif
