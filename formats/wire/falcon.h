/* Falcon's round-3 wire keys. */
#ifndef NG_FORMATS_FALCON_H
#define NG_FORMATS_FALCON_H

#include "formats/wire/bits.h"
#include "formats/wire/family.h"

/* The polynomials alone, into arrays of n entries, with no test beyond the encoding. Returns whether the
 * size, the header and every coefficient are allowed. scheme is one of Falcon's. It is constant-time; the
 * caller wipes the arrays, whatever it returns. */
NTRUGEN_MUST_USE bool ng_falcon_unpack_private(int8_t *f, int8_t *g, int8_t *F, const ntrugen_scheme *scheme,
                                               const uint8_t *bytes, size_t size);

/* The same layouts in either order of bits, for the dialects. A body is a key without its header byte. */
void ng_falcon_write_private(uint8_t *out, const ntrugen_key *key, ng_bit_order order);
void ng_falcon_write_public(uint8_t *out, const ntrugen_scheme *scheme, const uint16_t *h,
                            ng_bit_order order);
NTRUGEN_MUST_USE ntrugen_status ng_falcon_read_body(ntrugen_key *key, ntrugen_kind kind, const uint8_t *body,
                                                    ng_bit_order order, const ntrugen_backend *backend,
                                                    void *work);

/* Whether this is falcon-512 or falcon-1024, the two that other software has containers and dialects for. */
NG_INLINE bool ng_is_standard_falcon(const ntrugen_scheme *scheme)
{
    return NTRUGEN_WITH_FALCON && scheme->family == NTRUGEN_FALCON && scheme->logn >= 9;
}

/* The bytes that each of f and g takes. */
NG_INLINE size_t ng_falcon_fg_size(const ntrugen_scheme *scheme)
{
    return ((size_t)scheme->falcon.fg_bits << scheme->logn) >> 3;
}

#endif
