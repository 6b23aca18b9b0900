/* PKCS#8 and SubjectPublicKeyInfo around wire keys. */
#ifndef NG_DER_H
#define NG_DER_H

#include "formats/containers/text.h"
#include "ntrugen/formats.h"

enum {
    NG_DER_INTEGER = 0x02,
    NG_DER_BIT_STRING = 0x03,
    NG_DER_OCTET_STRING = 0x04,
    NG_DER_OID = 0x06,
    NG_DER_SEQUENCE = 0x30,
    NG_DER_PKCS8_PUBLIC_KEY = 0x81
};

/* No private wire key that has a DER form is longer. */
#define NG_DER_PRIVATE_MAX 2305

/* An object identifier: a family's prefix, and one more byte. */
typedef struct {
    const char *scheme;
    ng_span prefix;
    uint8_t last;
    bool old;
    ntrugen_dialect dialect; /* of its public keys */
} ng_oid;

/* For index = 0, 1, ..., and then NULL. */
const ng_oid *ng_oid_at(size_t index);

/* 0 if the scheme has no DER of this kind and dialect. */
size_t ng_der_size(const ntrugen_scheme *scheme, ntrugen_format format);
/* Writes ng_der_size bytes, which is not 0. A public format needs no private_key. */
void ng_der_write(uint8_t *out, const ntrugen_scheme *scheme, ntrugen_format format,
                  const uint8_t *private_key, const uint8_t *public_key);

/* The copies of its public key that a private key carries, for the caller to check. Each is the wire key, or
 * for Falcon may be its body without the header. An absent one has no data. */
typedef struct {
    ng_span inner, outer;
} ng_der_copies;

/* Takes the wire key out, and fills in the scheme, kind, dialect and old_oid of *info. wire has room for
 * NTRUGEN_WIRE_MAX bytes. Only the structure is checked, and only the structure is made public. */
NTRUGEN_MUST_USE ntrugen_status ng_der_read(uint8_t *wire, ng_der_copies *copies, ntrugen_key_info *info,
                                            ng_span der);

#endif
