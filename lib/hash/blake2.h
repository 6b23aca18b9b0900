/* BLAKE2s and BLAKE2b (RFC 7693) of the one shape of message that BAT hashes: a label and a number, as
 * 64-bit little-endian words, and then 32 bytes of seed. */
#ifndef NG_BLAKE2_H
#define NG_BLAKE2_H

#include <stdint.h>

void ng_blake2s_block(uint8_t out[32], uint32_t label, uint32_t number, const uint8_t seed[32]);
/* The first half of the 64-byte digest. */
void ng_blake2b_block(uint8_t out[32], uint32_t label, uint32_t number, const uint8_t seed[32]);

#endif
