/* Four SHAKE256 hashes side by side, whose inputs differ only in a prefix. */
#ifndef NG_SIGN_SPONGES_H
#define NG_SIGN_SPONGES_H

#include "lib/hash/shake.h"

#define NG_SPONGES 4

/* For a message that can be read only once. */
typedef struct {
    uint64_t states[25 * NG_SPONGES]; /* little-endian word i of sponge j is at 4 i + j */
    size_t position;
    const ntrugen_backend *backend;
} ng_sponges;

/* Sponge j starts with the size bytes at prefixes + j size. Needs size <= NG_SHAKE_RATE. */
void ng_sponges_init(ng_sponges *sponges, const uint8_t *prefixes, size_t size,
                     const ntrugen_backend *backend);
/* All four take the same data. */
void ng_sponges_absorb(ng_sponges *sponges, const void *data, size_t size);
/* Copies one of them out, still absorbing. */
void ng_sponges_extract(ng_shake *shake, const ng_sponges *sponges, size_t index);

#endif
