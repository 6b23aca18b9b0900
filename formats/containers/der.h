/* PKCS#8 and SubjectPublicKeyInfo around wire keys, and the latter inside certificates and requests. */
#ifndef NG_DER_H
#define NG_DER_H

#include "formats/containers/text.h"
#include "ntrugen/files.h"

enum {
    NG_DER_INTEGER = 0x02,
    NG_DER_BIT_STRING = 0x03,
    NG_DER_OCTET_STRING = 0x04,
    NG_DER_OID = 0x06,
    NG_DER_SEQUENCE = 0x30,
    NG_DER_PKCS8_PUBLIC_KEY = 0x81,
    NG_DER_FIELD_0 = 0xA0 /* PKCS#8's attributes, and a certificate's version */
};

/* No private wire key that has a DER form is longer. */
#define NG_DER_PRIVATE_MAX 2305

/* An object identifier: a family's prefix, and one more byte. */
typedef struct {
    const char *scheme;
    ntrugen_span prefix;
    uint8_t last;
    bool old;
    ntrugen_dialect dialect; /* of its public keys */
} ng_oid;

/* For index = 0, 1, ..., and then NULL. */
const ng_oid *ng_oid_at(size_t index);

/* Whether the identifier is that of a Falcon key joined to a classical one. */
bool ng_oid_is_hybrid(ntrugen_span identifier);

/* 0 if the scheme has no DER of this kind and dialect. */
size_t ng_der_size(const ntrugen_scheme *scheme, ntrugen_format format);
/* Writes ng_der_size bytes, which is not 0. A public format needs no private_key. */
void ng_der_write(uint8_t *out, const ntrugen_scheme *scheme, ntrugen_format format,
                  const uint8_t *private_key, const uint8_t *public_key);

/* The copies of its public key that a private key carries, for the caller to check. Each is the wire key, or
 * for Falcon may be its body without the header. An absent one has no data. */
typedef struct {
    ntrugen_span inner, outer;
} ng_der_copies;

/* Whether der starts as a sequence of 131 to 65539 bytes does, with a length that agrees with size. Random
 * bytes do so with a chance of 2^-24 at most. */
bool ng_der_states_size(ntrugen_span der, size_t size);

/* Takes the wire key out, and fills in what the DER tells of *info. wire has room for NTRUGEN_WIRE_MAX bytes.
 * Only the structure is checked, and only the structure is made public.
 *
 * The DER has info->key.size bytes, and der may be only their start. That is enough to find the key in a
 * certificate, and to name the algorithm of a key. */
NTRUGEN_MUST_USE ntrugen_status ng_der_read(uint8_t *wire, ng_der_copies *copies, ntrugen_file_info *info,
                                            ntrugen_span der);

#endif
