/* The ChaCha20 stream cipher of RFC 8439. */
#ifndef NG_CHACHA20_H
#define NG_CHACHA20_H

#include <stddef.h>
#include <stdint.h>

/* XORs the stream, from block `counter` on, into size bytes. out may be in. */
void ng_chacha20(uint8_t *out, const uint8_t *in, size_t size, const uint8_t key[32], const uint8_t nonce[12],
                 uint32_t counter);

#endif
