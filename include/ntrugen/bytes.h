/* The main jobs as calls from bytes to bytes, for other languages. See ntrugen(3).
 *
 * They take only numbers, strings and buffers, and keep no pointer. Each wipes its work buffer, which has
 * ntrugen_bytes_work_size bytes and overlaps nothing else.
 *
 * A key that is given may be in any form that ntrugen_decode reads, and is checked as it does.
 *
 * A format is up to three words with spaces between them, such as "der" or "pem bouncycastle": the names of a
 * container, a dialect and a kind, in any order. The defaults, also for NULL, are "pem" and "default". Any
 * other word, or two of one sort, gives NTRUGEN_ERR_ARGUMENT.
 *
 * The size of an output is its capacity going in, and its length, or 0 on error, coming out. */
#ifndef NTRUGEN_BYTES_H
#define NTRUGEN_BYTES_H

#include "formats.h"

#ifdef __cplusplus
extern "C" {
#endif

NTRUGEN_API size_t ntrugen_bytes_work_size(void);
/* A capacity that is enough for any key in any format. */
NTRUGEN_API size_t ntrugen_bytes_capacity(void);

/* Makes the pair that `ntrugen keygen` makes of this scheme, such as "falcon-512", this secret seed of 32 to
 * 64 bytes, and this index. The kind is "private" unless the format says "compact". A scheme that this build
 * lacks gives NTRUGEN_ERR_UNSUPPORTED. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_bytes_keygen(
    void *private_key, size_t *private_size, void *public_key, size_t *public_size, const char *format,
    const char *scheme, const uint8_t *seed, size_t seed_size, uint64_t index, void *work, size_t work_size);

/* Writes the public key of a key. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_bytes_public(void *out, size_t *size, const char *format,
                                                                 const void *key, size_t key_size, void *work,
                                                                 size_t work_size);

/* Writes a key in another format. It keeps its kind unless the format names one. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_bytes_convert(void *out, size_t *size, const char *format,
                                                                  const void *key, size_t key_size,
                                                                  void *work, size_t work_size);

/* Checks a key. If it is valid and fingerprint is not NULL, writes the 32 bytes of its fingerprint. Two keys
 * belong together if theirs are equal. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_bytes_check(uint8_t *fingerprint, const void *key,
                                                                size_t key_size, void *work,
                                                                size_t work_size);

#ifdef __cplusplus
}
#endif
#endif
