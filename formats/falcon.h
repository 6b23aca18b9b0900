/* Falcon's round-3 wire keys. */
#ifndef NG_FORMATS_FALCON_H
#define NG_FORMATS_FALCON_H

#include "formats/family.h"

/* The polynomials alone, into arrays of n entries, with no test beyond the encoding. Each returns whether the
 * size, the header and every coefficient are allowed. scheme is one of Falcon's.
 * The first is constant-time; the caller wipes its arrays, whatever it returns. */
NTRUGEN_MUST_USE bool ng_falcon_unpack_private(int8_t *f, int8_t *g, int8_t *F, const ntrugen_scheme *scheme,
                                               const uint8_t *bytes, size_t size);
NTRUGEN_MUST_USE bool ng_falcon_unpack_public(uint16_t *h, const ntrugen_scheme *scheme, const uint8_t *bytes,
                                              size_t size);

#define NG_FALCON_H_BITS 14

/* The bytes that each of f and g takes. */
NG_INLINE size_t ng_falcon_fg_size(const ntrugen_scheme *scheme)
{
    return ((size_t)scheme->falcon.fg_bits << scheme->logn) >> 3;
}

#endif
