/* Writing an encrypted private key. */
#include "formats/containers/pem.h"
#include "formats/containers/sealed.h"
#include "formats/wire/wire.h"
#include "lib/base/secret.h"

static const ng_pem_label LABEL = {NG_PEM_SEALED, NTRUGEN_PRIVATE, NULL};

static NG_NOINLINE ntrugen_status seal_key(uint8_t *bytes, const ntrugen_key *key, ntrugen_format format,
                                           const ntrugen_kdf *kdf, const uint8_t *cipher_key)
{
    uint8_t public_key[NTRUGEN_PUBLIC_MAX];
    ntrugen_status status = ng_wire_write(bytes + NG_SEALED_HEADER_SIZE, public_key, key, format.kind);
    if (status != NTRUGEN_OK)
        return status;
    ng_sealed_fields header = {
        {.scheme = key->scheme, .kdf = *kdf}, (uint8_t)format.kind, (uint8_t)format.dialect};
    ntrugen_fingerprint_wire(header.clear.fingerprint, public_key,
                             ntrugen_wire_size(key->scheme, NTRUGEN_PUBLIC));
    ng_seal(bytes, ntrugen_wire_size(key->scheme, format.kind), &header, cipher_key);
    return NTRUGEN_OK;
}

ntrugen_status ntrugen_encode_sealed(void *out, size_t capacity, size_t *size, const ntrugen_key *key,
                                     ntrugen_format format, const ntrugen_kdf *kdf,
                                     const uint8_t cipher_key[NTRUGEN_CIPHER_KEY_SIZE])
{
    NG_SECRET_SCOPE(NTRUGEN_PUBLIC_MAX);
    if (size != NULL)
        *size = 0;
    if (out == NULL || key == NULL || key->scheme == NULL || kdf == NULL || cipher_key == NULL)
        return NTRUGEN_ERR_ARGUMENT;
    if (format.kind == NTRUGEN_PUBLIC || format.container != NTRUGEN_PEM ||
        ntrugen_encoded_size(key->scheme, format) == 0)
        return NTRUGEN_ERR_UNSUPPORTED;
    if (!ng_sealed_costs_allowed(kdf))
        return NTRUGEN_ERR_COST;
    size_t binary_size = NG_SEALED_OVERHEAD + ntrugen_wire_size(key->scheme, format.kind);
    size_t text_size = ng_pem_size(LABEL, binary_size);
    if (capacity < text_size)
        return NTRUGEN_ERR_OUTPUT_SIZE;

    ntrugen_status status = ng_wire_allowed(key, format.kind);
    if (status == NTRUGEN_OK)
        status = seal_key((uint8_t *)out + text_size - binary_size, key, format, kdf, cipher_key);
    if (status != NTRUGEN_OK)
        return status;
    ng_pem_wrap(out, LABEL, binary_size);
    if (size != NULL)
        *size = text_size;
    return NTRUGEN_OK;
}
