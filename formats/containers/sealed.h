/* The encrypted container, which docs/formats.md describes byte by byte: a header in the clear, then a wire
 * key or a seed line under ChaCha20-Poly1305. The callers wipe the stack. */
#ifndef NG_SEALED_H
#define NG_SEALED_H

#include "lib/cipher/aead.h"
#include "ntrugen/files.h"

#define NG_SEALED_HEADER_SIZE 88
#define NG_SEALED_OVERHEAD (NG_SEALED_HEADER_SIZE + NG_AEAD_TAG_SIZE)
#define NG_SEALED_MAX (NG_SEALED_OVERHEAD + NTRUGEN_WIRE_MAX)

/* The kind of a seed. A key's kind and dialect are stored as their public numbers. */
#define NG_SEALED_SEED 3
_Static_assert(NTRUGEN_PRIVATE == 1 && NTRUGEN_COMPACT == 2 && NTRUGEN_DIALECT_BOUNCYCASTLE == 3,
               "stored keys hold these numbers");

typedef struct {
    ntrugen_sealed_header clear;
    uint8_t kind, dialect;
} ng_sealed_fields;

bool ng_sealed_costs_allowed(const ntrugen_kdf *kdf);

/* Makes the container in place, around the size bytes at NG_SEALED_HEADER_SIZE. */
void ng_seal(uint8_t *bytes, size_t size, const ng_sealed_fields *header,
             const uint8_t cipher_key[NTRUGEN_CIPHER_KEY_SIZE]);

/* Checks the header, but for the kind and the dialect, and that the size leaves room for a tag. */
NTRUGEN_MUST_USE ntrugen_status ng_sealed_read_header(ng_sealed_fields *header, const uint8_t *bytes,
                                                      size_t size);
/* Decrypts bytes that passed that check, in place or to another buffer. It writes nothing unless they are
 * authentic. */
NTRUGEN_MUST_USE ntrugen_status ng_sealed_open(uint8_t *out, const uint8_t *bytes, size_t size,
                                               const uint8_t cipher_key[NTRUGEN_CIPHER_KEY_SIZE]);

#endif
