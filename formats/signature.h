/* The bytes of a Falcon signature: a header, the nonce, and s2 in a Golomb-Rice code. Signatures are public,
 * so nothing here is constant-time. */
#ifndef NG_FORMATS_SIGNATURE_H
#define NG_FORMATS_SIGNATURE_H

#include "lib/verify/verify.h"

#define NG_SIGNATURE_NONCE_OFFSET 1

/* Returns false, and writes nothing, if the format cannot hold s2. */
NTRUGEN_MUST_USE bool ng_signature_encode(ntrugen_signature *signature, ntrugen_signature_format format,
                                          const uint8_t nonce[NG_NONCE_SIZE], const int32_t *s2,
                                          unsigned logn);

/* Returns whether the bytes are the compressed or the padded encoding of some s2 of this degree. */
NTRUGEN_MUST_USE bool ng_signature_decode(int32_t *s2, unsigned logn, const uint8_t *bytes, size_t size);

#endif
