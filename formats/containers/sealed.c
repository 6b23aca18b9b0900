#include "formats/containers/sealed.h"

#include "lib/base/bytes.h"
#include "lib/base/ct.h"
#include "lib/hash/shake.h"

#define VERSION 1
#define NAME_SIZE 16

/* Where the fields of the header start. */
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

bool ng_sealed_costs_allowed(const ntrugen_kdf *kdf)
{
    return kdf->memory_mib >= 1 && kdf->memory_mib <= NTRUGEN_KDF_MAX_MEMORY_MIB && kdf->passes >= 1 &&
           kdf->passes <= NTRUGEN_KDF_MAX_PASSES;
}

static void write_name(uint8_t out[NAME_SIZE], const ntrugen_scheme *scheme)
{
    const char *name = ntrugen_scheme_name(scheme);
    ng_zero(out, NAME_SIZE);
    for (size_t i = 0; i < NAME_SIZE && name[i] != '\0'; i++)
        out[i] = (uint8_t)name[i];
}

/* The nonce is a keyed hash of all that is sealed, so no caller can use one for two messages. */
static void write_nonce(uint8_t *bytes, size_t size, const uint8_t cipher_key[NTRUGEN_CIPHER_KEY_SIZE])
{
    static const char PURPOSE[] = "ntrugen/nonce";
    ng_shake shake;
    ng_zero(bytes + AT_NONCE, NG_AEAD_NONCE_SIZE);
    ng_shake_init(&shake, NULL);
    ng_shake_absorb(&shake, PURPOSE, sizeof PURPOSE - 1);
    ng_shake_absorb(&shake, cipher_key, NTRUGEN_CIPHER_KEY_SIZE);
    ng_shake_absorb(&shake, bytes, NG_SEALED_HEADER_SIZE + size);
    ng_shake_finish(&shake);
    ng_shake_squeeze(&shake, bytes + AT_NONCE, NG_AEAD_NONCE_SIZE);
}

void ng_seal(uint8_t *bytes, size_t size, const ng_sealed_fields *header,
             const uint8_t cipher_key[NTRUGEN_CIPHER_KEY_SIZE])
{
    bytes[AT_VERSION] = VERSION;
    bytes[AT_KIND] = header->kind;
    bytes[AT_DIALECT] = header->dialect;
    bytes[AT_LANES] = NTRUGEN_KDF_LANES;
    write_name(bytes + AT_SCHEME, header->clear.scheme);
    ng_store32(bytes + AT_MEMORY, header->clear.kdf.memory_mib);
    ng_store32(bytes + AT_PASSES, header->clear.kdf.passes);
    ng_copy(bytes + AT_SALT, header->clear.kdf.salt, NTRUGEN_KDF_SALT_SIZE);
    ng_copy(bytes + AT_FINGERPRINT, header->clear.fingerprint, NTRUGEN_FINGERPRINT_SIZE);
    write_nonce(bytes, size, cipher_key);
    uint8_t *contents = bytes + NG_SEALED_HEADER_SIZE;
    ng_aead_seal(contents, contents, size, bytes, NG_SEALED_HEADER_SIZE, cipher_key, bytes + AT_NONCE);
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

ntrugen_status ng_sealed_read_header(ng_sealed_fields *header, const uint8_t *bytes, size_t size)
{
    if (size < NG_SEALED_OVERHEAD)
        return NTRUGEN_ERR_KEY_SIZE;
    NG_DECLASSIFY(bytes, NG_SEALED_HEADER_SIZE); /* The header is in the clear. */
    *header = (ng_sealed_fields){.kind = bytes[AT_KIND], .dialect = bytes[AT_DIALECT]};
    ntrugen_sealed_header *clear = &header->clear;
    clear->scheme = read_name(bytes + AT_SCHEME);
    clear->kdf.memory_mib = ng_load32(bytes + AT_MEMORY);
    clear->kdf.passes = ng_load32(bytes + AT_PASSES);
    ng_copy(clear->kdf.salt, bytes + AT_SALT, NTRUGEN_KDF_SALT_SIZE);
    ng_copy(clear->fingerprint, bytes + AT_FINGERPRINT, NTRUGEN_FINGERPRINT_SIZE);

    if (bytes[AT_VERSION] != VERSION || bytes[AT_LANES] != NTRUGEN_KDF_LANES || clear->scheme == NULL)
        return NTRUGEN_ERR_VERSION;
    return ng_sealed_costs_allowed(&clear->kdf) ? NTRUGEN_OK : NTRUGEN_ERR_COST;
}

ntrugen_status ng_sealed_open(uint8_t *out, const uint8_t *bytes, size_t size,
                              const uint8_t cipher_key[NTRUGEN_CIPHER_KEY_SIZE])
{
    bool authentic = ng_aead_open(out, bytes + NG_SEALED_HEADER_SIZE, size - NG_SEALED_OVERHEAD, bytes,
                                  NG_SEALED_HEADER_SIZE, cipher_key, bytes + AT_NONCE);
    return authentic ? NTRUGEN_OK : NTRUGEN_ERR_PASSPHRASE;
}
