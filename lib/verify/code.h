/* The bytes of a Falcon signature: a header, the nonce, and s2 in a Golomb-Rice code. Signatures are public,
 * so nothing here is constant-time. */
#ifndef NG_VERIFY_CODE_H
#define NG_VERIFY_CODE_H

#include "ntrugen/sign.h"

#define NG_SIGNATURE_HEADER 0x30 /* plus log2(n) */
#define NG_NONCE_OFFSET 1
#define NG_NONCE_SIZE 40
#define NG_CODE_OFFSET (NG_NONCE_OFFSET + NG_NONCE_SIZE)

/* In NIST's signed message the code follows the message, under this header plus log2(n). Two bytes at the
 * very start, big-endian, count the header and the code. The nonce follows them. */
#define NG_SIGNED_HEADER 0x20
#define NG_SIGNED_MESSAGE_OFFSET (2 + NG_NONCE_SIZE)

/* Returns false, and writes nothing, if the format cannot hold s2. The compressed one holds any s2 that is
 * short enough to be valid and has no coefficient above 2047. */
NTRUGEN_MUST_USE bool ng_signature_encode(ntrugen_signature *signature, ntrugen_signature_format format,
                                          const uint8_t nonce[NG_NONCE_SIZE], const int16_t *s2,
                                          unsigned logn);

/* Reads the code of s2 at the start of the bytes, with no coefficient above 2047. Returns the bytes that it
 * takes, or 0 if it is malformed or anything but zero bits follows it. */
size_t ng_code_decode(int16_t *s2, unsigned logn, const uint8_t *bytes, size_t size);

/* Returns whether the bytes are the compressed or the padded encoding of some s2 of this degree. */
NTRUGEN_MUST_USE bool ng_signature_decode(int16_t *s2, unsigned logn, const uint8_t *bytes, size_t size);

#endif
