/* ChaCha20-Poly1305 (RFC 8439), in constant time. A key and a nonce must never seal two messages. These
 * functions leave secrets on the stack, for the caller to wipe. */
#ifndef NG_AEAD_H
#define NG_AEAD_H

#include <stdbool.h>

#include "ntrugen/ntrugen.h"

#define NG_AEAD_KEY_SIZE 32
#define NG_AEAD_NONCE_SIZE 12
#define NG_AEAD_TAG_SIZE 16

/* Writes size bytes of ciphertext and then the tag. out may be plaintext. size is below 2^32. */
void ng_aead_seal(uint8_t *out, const uint8_t *plaintext, size_t size, const uint8_t *associated,
                  size_t associated_size, const uint8_t key[NG_AEAD_KEY_SIZE],
                  const uint8_t nonce[NG_AEAD_NONCE_SIZE]);

/* sealed has size bytes of ciphertext and then the tag. Returns whether the tag is right, and writes the
 * plaintext only if so. out may be sealed. */
NTRUGEN_MUST_USE bool ng_aead_open(uint8_t *out, const uint8_t *sealed, size_t size,
                                   const uint8_t *associated, size_t associated_size,
                                   const uint8_t key[NG_AEAD_KEY_SIZE],
                                   const uint8_t nonce[NG_AEAD_NONCE_SIZE]);

#endif
