/* The attempts at signing one message. docs/signing.md explains the nonces and the hedging. */
#ifndef NG_SIGN_ATTEMPTS_H
#define NG_SIGN_ATTEMPTS_H

#include "lib/ntrugen/stream.h"
#include "lib/sign/signer.h"
#include "lib/sign/sponges.h"

#define NG_SEED_SIZE 48
#define NG_KEPT_SIZE 4096

/* The sampler's random bytes: the SHAKE256 x4 stream, under a key that serves one attempt. */
typedef struct {
    uint8_t key[32];
    ng_stream bytes;
    uint8_t memory[NG_ALIGNMENT + NG_STREAM_BYTES];
} ng_sampler_stream;

typedef struct {
    /* The result of the last attempt. */
    const uint8_t *nonce;
    int32_t *point, *s2;

    const ntrugen_signer *signer;
    ntrugen_message message;
    const ntrugen_sign_options *options;
    ng_field field;
    ng_arena scratch; /* free between attempts */
    unsigned count;

    /* A message that cannot be read again is hashed under every nonce at once. Any other uses entry 0. */
    uint8_t nonces[NG_SPONGES][NG_NONCE_SIZE], seeds[NG_SPONGES][NG_SEED_SIZE];
    ng_sponges hashes;
    /* If such a message is short, this copy serves for any further attempts. */
    uint8_t kept[NG_KEPT_SIZE];
    size_t kept_size; /* SIZE_MAX if it was too long */

    ng_sampler_stream stream;
    ng_sampler sampler;
} ng_attempts;

size_t ng_attempts_bytes(unsigned logn);

/* The result lives in the arena. The caller wipes that, and the stack. */
ng_attempts *ng_attempts_open(const ntrugen_signer *signer, const ntrugen_message *message,
                              const ntrugen_sign_options *options, ng_arena arena);

/* Attempts, each under a new nonce, until the signature is short. Its nonce, point and s2 are then public. */
NTRUGEN_MUST_USE ntrugen_status ng_attempts_next(ng_attempts *attempts);

/* Empties a sampler, and has it draw on a stream whose key is the hash of a seed. The caller sets its table.
 */
void ng_sampler_open(ng_sampler *sampler, ng_sampler_stream *stream, const uint8_t *seed, size_t seed_size,
                     const ntrugen_backend *backend);

#endif
