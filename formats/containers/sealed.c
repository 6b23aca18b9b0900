#include "formats/containers/sealed.h"

#include "formats/containers/pem.h"
#include "formats/wire/wire.h"
#include "lib/base/bytes.h"
#include "lib/base/secret.h"
#include "lib/cipher/aead.h"
#include "lib/hash/shake.h"

#define VERSION 1
#define NAME_SIZE 16

/* Where the fields of the header start. The kind and the dialect are stored as their public numbers. */
enum {
    AT_VERSION = 0,
    AT_KIND = 1,
    AT_DIALECT = 2,
    AT_LANES = 3,
    AT_SCHEME = 4,
    AT_MEMORY = 20,
    AT_PASSES = 24,
    AT_SALT = 28,
    AT_NONCE = 44,
    AT_FINGERPRINT = 56
};

_Static_assert(AT_FINGERPRINT + NTRUGEN_FINGERPRINT_SIZE == NG_SEALED_HEADER_SIZE, "the header ends there");
_Static_assert(NTRUGEN_PRIVATE == 1 && NTRUGEN_COMPACT == 2 && NTRUGEN_DIALECT_BOUNCYCASTLE == 3,
               "stored keys hold these numbers");

static const ng_pem_label LABEL = {NG_PEM_SEALED, NTRUGEN_PRIVATE, NULL};

static bool costs_allowed(const ng_sealed_kdf *kdf)
{
    return kdf->memory_mib >= 1 && kdf->memory_mib <= NG_SEALED_MAX_MEMORY_MIB && kdf->passes >= 1 &&
           kdf->passes <= NG_SEALED_MAX_PASSES;
}

static bool format_allowed(const ntrugen_scheme *scheme, ntrugen_format format)
{
    return format.kind != NTRUGEN_PUBLIC && format.container == NTRUGEN_PEM &&
           ntrugen_encoded_size(scheme, format) != 0;
}

static size_t sealed_size(const ntrugen_scheme *scheme, ntrugen_kind kind)
{
    return NG_SEALED_HEADER_SIZE + ntrugen_wire_size(scheme, kind) + NG_AEAD_TAG_SIZE;
}

static void write_name(uint8_t out[NAME_SIZE], const ntrugen_scheme *scheme)
{
    ng_zero(out, NAME_SIZE);
    for (size_t i = 0; i < NAME_SIZE && scheme->name[i] != '\0'; i++)
        out[i] = (uint8_t)scheme->name[i];
}

static NG_NOINLINE ntrugen_status seal(uint8_t *out, const ntrugen_key *key, ntrugen_format format,
                                       const ng_sealed_kdf *kdf, const uint8_t *cipher_key, uint64_t serial)
{
    uint8_t public_key[NTRUGEN_PUBLIC_MAX];
    uint8_t *wire = out + NG_SEALED_HEADER_SIZE;
    size_t wire_size = ntrugen_wire_size(key->scheme, format.kind);
    ntrugen_status status = ng_wire_write(wire, public_key, key, format.kind);
    if (status != NTRUGEN_OK)
        return status;

    out[AT_VERSION] = VERSION;
    out[AT_KIND] = (uint8_t)format.kind;
    out[AT_DIALECT] = (uint8_t)format.dialect;
    out[AT_LANES] = NG_SEALED_LANES;
    write_name(out + AT_SCHEME, key->scheme);
    ng_store32(out + AT_MEMORY, kdf->memory_mib);
    ng_store32(out + AT_PASSES, kdf->passes);
    ng_copy(out + AT_SALT, kdf->salt, NG_SEALED_SALT_SIZE);
    ng_store64(out + AT_NONCE, serial);
    ng_store32(out + AT_NONCE + 8, 0);
    ng_shake256(out + AT_FINGERPRINT, NTRUGEN_FINGERPRINT_SIZE, public_key,
                ntrugen_wire_size(key->scheme, NTRUGEN_PUBLIC), NULL);
    ng_aead_seal(wire, wire, wire_size, out, NG_SEALED_HEADER_SIZE, cipher_key, out + AT_NONCE);
    return NTRUGEN_OK;
}

ntrugen_status ng_encode_sealed(void *out, size_t capacity, size_t *size, const ntrugen_key *key,
                                ntrugen_format format, const ng_sealed_kdf *kdf,
                                const uint8_t cipher_key[NG_SEALED_KEY_SIZE], uint64_t serial)
{
    NG_SECRET_SCOPE(NTRUGEN_PUBLIC_MAX);
    *size = 0;
    if (!format_allowed(key->scheme, format))
        return NTRUGEN_ERR_UNSUPPORTED;
    if (!costs_allowed(kdf))
        return NTRUGEN_ERR_COST;
    size_t binary_size = sealed_size(key->scheme, format.kind);
    size_t text_size = ng_pem_size(LABEL, binary_size);
    if (capacity < text_size)
        return NTRUGEN_ERR_OUTPUT_SIZE;

    ntrugen_status status = ng_wire_allowed(key, format.kind);
    if (status == NTRUGEN_OK)
        status = seal((uint8_t *)out + text_size - binary_size, key, format, kdf, cipher_key, serial);
    if (status == NTRUGEN_OK) {
        ng_pem_wrap(out, LABEL, binary_size);
        *size = text_size;
    }
    return status;
}

/* NULL unless the field is a name and then zeros. */
static const ntrugen_scheme *read_name(const uint8_t field[NAME_SIZE])
{
    const ntrugen_scheme *scheme;
    for (size_t i = 0; (scheme = ntrugen_scheme_at(i)) != NULL; i++) {
        uint8_t name[NAME_SIZE];
        write_name(name, scheme);
        if (!ct_differ(name, field, NAME_SIZE))
            break;
    }
    return scheme;
}

ntrugen_status ng_sealed_read_header(ng_sealed_header *header, const uint8_t *bytes, size_t size)
{
    if (size < NG_SEALED_HEADER_SIZE)
        return NTRUGEN_ERR_KEY_SIZE;
    NG_DECLASSIFY(bytes, NG_SEALED_HEADER_SIZE); /* The header is in the clear. */
    *header = (ng_sealed_header){
        .scheme = read_name(bytes + AT_SCHEME),
        .format = {(ntrugen_kind)bytes[AT_KIND], NTRUGEN_PEM, (ntrugen_dialect)bytes[AT_DIALECT]},
        .kdf = {.memory_mib = ng_load32(bytes + AT_MEMORY), .passes = ng_load32(bytes + AT_PASSES)},
    };
    ng_copy(header->kdf.salt, bytes + AT_SALT, NG_SEALED_SALT_SIZE);
    ng_copy(header->fingerprint, bytes + AT_FINGERPRINT, NTRUGEN_FINGERPRINT_SIZE);

    if (bytes[AT_VERSION] != VERSION || bytes[AT_LANES] != NG_SEALED_LANES ||
        !format_allowed(header->scheme, header->format))
        return NTRUGEN_ERR_VERSION;
    if (!costs_allowed(&header->kdf))
        return NTRUGEN_ERR_COST;
    return size == sealed_size(header->scheme, header->format.kind) ? NTRUGEN_OK : NTRUGEN_ERR_KEY_SIZE;
}

ntrugen_status ng_sealed_open(uint8_t *wire, const uint8_t *bytes, size_t size,
                              const uint8_t cipher_key[NG_SEALED_KEY_SIZE])
{
    bool authentic =
        ng_aead_open(wire, bytes + NG_SEALED_HEADER_SIZE, size - NG_SEALED_HEADER_SIZE - NG_AEAD_TAG_SIZE,
                     bytes, NG_SEALED_HEADER_SIZE, cipher_key, bytes + AT_NONCE);
    return authentic ? NTRUGEN_OK : NTRUGEN_ERR_PASSPHRASE;
}
