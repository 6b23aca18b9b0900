/* What the four headers <ntrugen/nist/NAME/api.h> share: NIST's signature API, as PQClean has it. Include one
 * of those, and link with -lntrugen-nist -lntrugen. See docs/signing.md.
 *
 * Each call returns 0, or -1 if it fails or the signature is not good; it then sets any length to 0.
 *
 *   crypto_sign_keypair    makes a key pair. It is not the pair that the reference code makes from the same
 *                          random bytes: `ntrugen recover` finds that one.
 *   crypto_sign_signature  writes a signature of up to CRYPTO_BYTES bytes.
 *   crypto_sign_verify     takes a compressed or a padded signature.
 *   crypto_sign            writes a signed message of up to mlen + CRYPTO_BYTES bytes. m may overlap sm.
 *   crypto_sign_open       writes the message, which is shorter than smlen, only if it is good. m may overlap
 *                          sm.
 *
 * To include several of the headers in one file, define NTRUGEN_NIST_LONG_NAMES first, and use names such as
 * ntrugen_falcon512_crypto_sign and NTRUGEN_FALCON512_CRYPTO_BYTES. */
#ifndef NTRUGEN_NIST_CALLS_H
#define NTRUGEN_NIST_CALLS_H

#include <stddef.h>
#include <stdint.h>

/* The program supplies  int randombytes(uint8_t *out, size_t size),  which returns 0 if it has filled out.
 * One that only verifies need not. */

#ifdef __cplusplus
#define NTRUGEN_NIST_CALL extern "C" int
#else
#define NTRUGEN_NIST_CALL int
#endif

#define NTRUGEN_NIST_DECLARE(name)                                                                           \
    NTRUGEN_NIST_CALL name##_crypto_sign_keypair(uint8_t *pk, uint8_t *sk);                                  \
    NTRUGEN_NIST_CALL name##_crypto_sign_signature(uint8_t *sig, size_t *siglen, const uint8_t *m,           \
                                                   size_t mlen, const uint8_t *sk);                          \
    NTRUGEN_NIST_CALL name##_crypto_sign_verify(const uint8_t *sig, size_t siglen, const uint8_t *m,         \
                                                size_t mlen, const uint8_t *pk);                             \
    NTRUGEN_NIST_CALL name##_crypto_sign(uint8_t *sm, size_t *smlen, const uint8_t *m, size_t mlen,          \
                                         const uint8_t *sk);                                                 \
    NTRUGEN_NIST_CALL name##_crypto_sign_open(uint8_t *m, size_t *mlen, const uint8_t *sm, size_t smlen,     \
                                              const uint8_t *pk)

#ifndef NTRUGEN_NIST_LONG_NAMES
/* The header that was included defines NTRUGEN_NIST_NAME and NTRUGEN_NIST_CONSTANT. */
#define CRYPTO_ALGNAME NTRUGEN_NIST_CONSTANT(CRYPTO_ALGNAME)
#define CRYPTO_SECRETKEYBYTES NTRUGEN_NIST_CONSTANT(CRYPTO_SECRETKEYBYTES)
#define CRYPTO_PUBLICKEYBYTES NTRUGEN_NIST_CONSTANT(CRYPTO_PUBLICKEYBYTES)
#define CRYPTO_BYTES NTRUGEN_NIST_CONSTANT(CRYPTO_BYTES)
#define crypto_sign_keypair NTRUGEN_NIST_NAME(crypto_sign_keypair)
#define crypto_sign_signature NTRUGEN_NIST_NAME(crypto_sign_signature)
#define crypto_sign_verify NTRUGEN_NIST_NAME(crypto_sign_verify)
#define crypto_sign NTRUGEN_NIST_NAME(crypto_sign)
#define crypto_sign_open NTRUGEN_NIST_NAME(crypto_sign_open)
#endif

#endif
