/* SHAKE256 (FIPS 202). */
#ifndef NG_SHAKE_H
#define NG_SHAKE_H

#include "lib/kernels/rounds/sponge.h"
#include "ntrugen/ntrugen.h"

/* Holds secrets if its input did: the owner wipes it. */
typedef struct {
    uint64_t state[25]; /* little-endian words */
    size_t position;
    void (*permute)(uint64_t state[25]);
} ng_shake;

/* backend may be NULL. */
void ng_shake_init(ng_shake *shake, const ntrugen_backend *backend);
void ng_shake_absorb(ng_shake *shake, const void *data, size_t size);
/* Ends the input. Call it once, between absorbing and squeezing. */
void ng_shake_finish(ng_shake *shake);
void ng_shake_squeeze(ng_shake *shake, void *out, size_t size);
/* Squeezes the next NG_SHAKE_RATE bytes, with no copy. All that was squeezed before is whole blocks. */
const uint8_t *ng_shake_block(ng_shake *shake);

/* All four in one call. It wipes its state. */
void ng_shake256(void *out, size_t out_size, const void *data, size_t size, const ntrugen_backend *backend);

#endif
