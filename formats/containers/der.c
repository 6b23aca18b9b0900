/* The object identifiers, and writing DER. */
#include "formats/containers/der.h"

#include "formats/wire/falcon.h"

/* 1.3.9999.3, of Open Quantum Safe, and 1.3.6.1.4.1.22554.2.15, of Bouncy Castle. */
static const uint8_t FALCON[] = {0x2B, 0xCE, 0x0F, 0x03};
static const uint8_t HAWK[] = {0x2B, 0x06, 0x01, 0x04, 0x01, 0x81, 0xB0, 0x1A, 0x02, 0x0F};

/* The writer takes the first that suits. */
static const ng_oid OIDS[] = {
    {"falcon-512", {FALCON, sizeof FALCON}, 11, false, NTRUGEN_DIALECT_OPENSSL},
    {"falcon-1024", {FALCON, sizeof FALCON}, 14, false, NTRUGEN_DIALECT_OPENSSL},
    {"falcon-512", {FALCON, sizeof FALCON}, 16, false, NTRUGEN_DIALECT_OPENSSL_PADDED},
    {"falcon-1024", {FALCON, sizeof FALCON}, 19, false, NTRUGEN_DIALECT_OPENSSL_PADDED},
    {"hawk-256", {HAWK, sizeof HAWK}, 1, false, NTRUGEN_DIALECT_BOUNCYCASTLE},
    {"hawk-512", {HAWK, sizeof HAWK}, 2, false, NTRUGEN_DIALECT_BOUNCYCASTLE},
    {"hawk-1024", {HAWK, sizeof HAWK}, 3, false, NTRUGEN_DIALECT_BOUNCYCASTLE},
    {"falcon-512", {FALCON, sizeof FALCON}, 6, true, NTRUGEN_DIALECT_OPENSSL},
    {"falcon-1024", {FALCON, sizeof FALCON}, 9, true, NTRUGEN_DIALECT_OPENSSL},
    {"falcon-512", {FALCON, sizeof FALCON}, 1, true, NTRUGEN_DIALECT_OPENSSL},
    {"falcon-1024", {FALCON, sizeof FALCON}, 4, true, NTRUGEN_DIALECT_OPENSSL},
};

const ng_oid *ng_oid_at(size_t index)
{
    return index < NG_COUNT(OIDS) ? &OIDS[index] : NULL;
}

bool ng_oid_is_hybrid(ntrugen_span identifier)
{
    /* Open Quantum Safe numbers each Falcon key's hybrids after it, so these are the gaps in the table. */
    static const uint8_t HYBRIDS[] = {2, 3, 5, 7, 8, 10, 12, 13, 15, 17, 18, 20};
    if (!ntrugen_text_take(&identifier, FALCON, sizeof FALCON) || identifier.size != 1)
        return false;
    for (size_t i = 0; i < sizeof HYBRIDS; i++)
        if (ntrugen_text_take(&identifier, &HYBRIDS[i], 1))
            return true;
    return false;
}

static const ng_oid *oid_to_write(const ntrugen_scheme *scheme, ntrugen_format format)
{
    /* Bouncy Castle shares OpenSSL's identifiers for Falcon. */
    bool takes_first =
        format.dialect == NTRUGEN_DIALECT_DEFAULT || format.dialect == NTRUGEN_DIALECT_BOUNCYCASTLE;
    for (size_t i = 0; i < NG_COUNT(OIDS) && format.kind != NTRUGEN_COMPACT; i++)
        if (ng_same_text(OIDS[i].scheme, scheme->name) && (takes_first || OIDS[i].dialect == format.dialect))
            return &OIDS[i];
    return NULL;
}

/* Writes from the end backwards, so that each length is known before its header. With no end it only counts,
 * and then reads no key. */
typedef struct {
    uint8_t *end;
    size_t size;
} der_writer;

/* Prepends size bytes, from this offset on. */
static void prepend(der_writer *der, const uint8_t *bytes, size_t offset, size_t size)
{
    der->size += size;
    if (der->end != NULL)
        ng_copy(der->end - der->size, bytes + offset, size);
}

static void prepend_byte(der_writer *der, size_t value)
{
    uint8_t byte = (uint8_t)value;
    prepend(der, &byte, 0, 1);
}

/* Makes one element of all that was prepended since the size was `mark`. */
static void wrap(der_writer *der, uint8_t tag, size_t mark)
{
    size_t length = der->size - mark;
    prepend_byte(der, length);
    if (length >= 256)
        prepend_byte(der, length >> 8);
    if (length >= 128)
        prepend_byte(der, length >= 256 ? 0x82 : 0x81);
    prepend_byte(der, tag);
}

static void prepend_octets(der_writer *der, const uint8_t *bytes, size_t offset, size_t size)
{
    prepend(der, bytes, offset, size);
    wrap(der, NG_DER_OCTET_STRING, der->size - size);
}

static void prepend_version(der_writer *der)
{
    prepend_byte(der, 0);
    wrap(der, NG_DER_INTEGER, der->size - 1);
}

static void prepend_algorithm(der_writer *der, const ng_oid *oid)
{
    size_t mark = der->size;
    prepend_byte(der, oid->last);
    prepend(der, oid->prefix.data, 0, oid->prefix.size);
    wrap(der, NG_DER_OID, mark);
    wrap(der, NG_DER_SEQUENCE, mark);
}

/* What PKCS#8's privateKey holds. It is the last field, so all its marks are 0. */
static void prepend_private(der_writer *der, const ntrugen_scheme *scheme, ntrugen_dialect dialect,
                            const uint8_t *private_key, const uint8_t *public_key)
{
    size_t private_size = ntrugen_wire_size(scheme, NTRUGEN_PRIVATE);
    size_t public_size = ntrugen_wire_size(scheme, NTRUGEN_PUBLIC);
    if (scheme->family == NTRUGEN_FALCON && dialect == NTRUGEN_DIALECT_BOUNCYCASTLE) {
        size_t fg_size = ng_falcon_fg_size(scheme);
        prepend_octets(der, public_key, 1, public_size - 1);
        wrap(der, NG_DER_SEQUENCE, 0);
        prepend_octets(der, private_key, 1 + 2 * fg_size, (size_t)1 << scheme->logn);
        prepend_octets(der, private_key, 1 + fg_size, fg_size);
        prepend_octets(der, private_key, 1, fg_size);
        prepend_version(der);
        wrap(der, NG_DER_SEQUENCE, 0);
        return;
    }
    if (scheme->family == NTRUGEN_FALCON)
        prepend(der, public_key, 0, public_size);
    prepend(der, private_key, 0, private_size);
    wrap(der, NG_DER_OCTET_STRING, 0);
}

static size_t write_key(uint8_t *end, const ntrugen_scheme *scheme, ntrugen_format format,
                        const uint8_t *private_key, const uint8_t *public_key)
{
    const ng_oid *oid = oid_to_write(scheme, format);
    if (oid == NULL)
        return 0;
    der_writer der = {end, 0};
    if (format.kind == NTRUGEN_PUBLIC) {
        prepend(&der, public_key, 0, ntrugen_wire_size(scheme, NTRUGEN_PUBLIC));
        if (scheme->family == NTRUGEN_HAWK)
            wrap(&der, NG_DER_OCTET_STRING, 0);
        prepend_byte(&der, 0); /* unused bits */
        wrap(&der, NG_DER_BIT_STRING, 0);
        prepend_algorithm(&der, oid);
    } else {
        prepend_private(&der, scheme, format.dialect, private_key, public_key);
        wrap(&der, NG_DER_OCTET_STRING, 0);
        prepend_algorithm(&der, oid);
        prepend_version(&der);
    }
    wrap(&der, NG_DER_SEQUENCE, 0);
    return der.size;
}

size_t ng_der_size(const ntrugen_scheme *scheme, ntrugen_format format)
{
    return write_key(NULL, scheme, format, NULL, NULL);
}

void ng_der_write(uint8_t *out, const ntrugen_scheme *scheme, ntrugen_format format,
                  const uint8_t *private_key, const uint8_t *public_key)
{
    write_key(out + ng_der_size(scheme, format), scheme, format, private_key, public_key);
}
