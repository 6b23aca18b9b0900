/* Falcon round-3 signatures, for falcon-4 to falcon-1024. See docs/signing.md.
 *
 * Nothing here allocates, keeps state or does I/O, and no buffer needs alignment. A Hawk or BAT scheme or
 * key gives NTRUGEN_ERR_UNSUPPORTED, and a size of 0. Encoded keys are in the raw round-3 form.
 * No input may lie in the work buffer. */
#ifndef NTRUGEN_SIGN_H
#define NTRUGEN_SIGN_H

#include "ntrugen.h"

#ifdef __cplusplus
extern "C" {
#endif

/* No signature of any degree is longer. */
#define NTRUGEN_SIGNATURE_MAX 1462

/* A message is the size bytes at data, followed by whatever read gives. For one in memory, write
 * (ntrugen_message){.data = bytes, .size = count}.
 *
 * The callbacks return 0, or anything else to end the call with NTRUGEN_ERR_MESSAGE_READ. */
typedef struct {
    const void *data;
    size_t size;
    /* May be NULL. Points *piece at the next *size bytes, which last until the next call; 0 bytes is the end.
     */
    int (*read)(void *context, const uint8_t **piece, size_t *size);
    /* Makes read start again, for another attempt at signing. NULL if it cannot, as with a pipe: the signer
     * then hashes under four nonces in one pass. */
    int (*rewind)(void *context);
    void *context;
} ntrugen_message;

/* ---- Verifying, which needs no floating point ---- */

NTRUGEN_API size_t ntrugen_verify_work_size(const ntrugen_scheme *scheme);

/* NTRUGEN_OK if, and only if, the signature (compressed or padded) is good.
 *
 * NTRUGEN_ERR_SIGNATURE_ENCODING: it is malformed or of another degree. The message was not read.
 * NTRUGEN_ERR_SIGNATURE: it does not match.
 * backend may be NULL. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_verify(const ntrugen_key *key, const uint8_t *signature,
                                                           size_t signature_size,
                                                           const ntrugen_message *message,
                                                           const ntrugen_backend *backend, void *work,
                                                           size_t work_size);

/* The same from an encoded public key. NTRUGEN_ERR_ENCODING unless it is one of this scheme. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status
ntrugen_verify_encoded(const ntrugen_scheme *scheme, const uint8_t *public_key, size_t public_key_size,
                       const uint8_t *signature, size_t signature_size, const ntrugen_message *message,
                       const ntrugen_backend *backend, void *work, size_t work_size);

/* ---- Signing, which gives NTRUGEN_ERR_ROUNDING unless floating point rounds to nearest ---- */

typedef struct {
    size_t size; /* 0 after an error */
    uint8_t bytes[NTRUGEN_SIGNATURE_MAX];
} ntrugen_signature;

typedef enum {
    NTRUGEN_SIGNATURE_COMPRESSED, /* of varying size */
    NTRUGEN_SIGNATURE_PADDED      /* of fixed size: 666 bytes for falcon-512, and 1280 for falcon-1024 */
} ntrugen_signature_format;

/* Only the generator must be set. It gives fresh bytes from the system, as getrandom does. */
typedef struct {
    ntrugen_generator *generator;
    void *generator_context;
    ntrugen_signature_format format;
    const ntrugen_backend *backend;
} ntrugen_sign_options;

/* An expanded private key: the basis and the Falcon tree. It lives in the caller's memory and cannot be
 * moved. Signing only reads it, so threads with their own work buffers can share one. */
typedef struct ntrugen_signer ntrugen_signer;

/* The bytes of memory that a signer lives in. */
NTRUGEN_API size_t ntrugen_signer_size(const ntrugen_scheme *scheme);
/* The bytes of work buffer for any one call below. On return it holds no secret. */
NTRUGEN_API size_t ntrugen_sign_work_size(const ntrugen_scheme *scheme);

/* Expands a private key, which may then be wiped. On success *signer points into memory; call
 * ntrugen_signer_wipe when done. On error *signer is NULL and memory holds no secret.
 * NTRUGEN_ERR_SIGNING_KEY: signatures by this key would leak it. backend may be NULL. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_signer_from_key(ntrugen_signer **signer,
                                                                    const ntrugen_key *key,
                                                                    const ntrugen_backend *backend,
                                                                    void *memory, size_t memory_size,
                                                                    void *work, size_t work_size);

/* The same from an encoded private key. NTRUGEN_ERR_ENCODING unless it is one of this scheme. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status
ntrugen_signer_from_encoded(ntrugen_signer **signer, const ntrugen_scheme *scheme, const uint8_t *private_key,
                            size_t private_key_size, const ntrugen_backend *backend, void *memory,
                            size_t memory_size, void *work, size_t work_size);

/* Zeroes the signer's memory. NULL is fine. */
NTRUGEN_API void ntrugen_signer_wipe(ntrugen_signer *signer);

/* Signs a message. The signature has been verified.
 *
 * NTRUGEN_ERR_GENERATOR: the generator failed.
 * NTRUGEN_ERR_ATTEMPTS: a message of over 4096 bytes, without rewind, used up its four attempts; sign it
 *   again. From degree 256 up, the chance is below 10^-12.
 * NTRUGEN_ERR_SIGNATURE: the result did not verify, so the signer's memory or the machine is faulty. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_sign(ntrugen_signature *signature,
                                                         const ntrugen_signer *signer,
                                                         const ntrugen_message *message,
                                                         const ntrugen_sign_options *options, void *work,
                                                         size_t work_size);

/* Expands an encoded private key in work, signs one message, and wipes the key. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status
ntrugen_sign_encoded(ntrugen_signature *signature, const ntrugen_scheme *scheme, const uint8_t *private_key,
                     size_t private_key_size, const ntrugen_message *message,
                     const ntrugen_sign_options *options, void *work, size_t work_size);

#ifdef __cplusplus
}
#endif
#endif
