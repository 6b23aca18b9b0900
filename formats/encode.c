/* Writing a key in any format. Text is made in place, from bytes that are first written at its end. */
#include "formats/containers/base64.h"
#include "formats/containers/der.h"
#include "formats/containers/pem.h"
#include "formats/wire/dialects.h"
#include "formats/wire/wire.h"
#include "lib/base/bytes.h"
#include "lib/base/secret.h"
#include "lib/hash/shake.h"

const char *ntrugen_kind_name(ntrugen_kind kind)
{
    static const char *const NAMES[] = {"public", "private", "compact"};
    return (size_t)kind < NG_COUNT(NAMES) ? NAMES[kind] : NULL;
}

const char *ntrugen_container_name(ntrugen_container container)
{
    static const char *const NAMES[] = {"raw", "hex", "der", "pem", "base64"};
    return (size_t)container < NG_COUNT(NAMES) ? NAMES[container] : NULL;
}

const char *ntrugen_dialect_name(ntrugen_dialect dialect)
{
    static const char *const NAMES[] = {"default",      "openssl",    "openssl-padded",
                                        "bouncycastle", "fn-dsa-0.4", "itzmeanjan"};
    return (size_t)dialect < NG_COUNT(NAMES) ? NAMES[dialect] : NULL;
}

typedef struct {
    size_t size; /* of the output; 0 if there is no such format */
    size_t binary_size;
    bool der;
    ng_pem_label label;
} layout;

static layout layout_of(const ntrugen_scheme *scheme, ntrugen_format format)
{
    layout out = {0};
    if (ntrugen_wire_size(scheme, format.kind) == 0 || ntrugen_container_name(format.container) == NULL)
        return out;
    if (format.container != NTRUGEN_DER && format.container != NTRUGEN_PEM) {
        out.binary_size = ng_raw_size(scheme, format.kind, format.dialect);
    } else {
        out.binary_size = ng_der_size(scheme, format);
        out.der = out.binary_size != 0;
        if (!out.der && format.container == NTRUGEN_PEM && format.dialect == NTRUGEN_DIALECT_DEFAULT)
            out.binary_size = ntrugen_wire_size(scheme, format.kind);
    }
    if (out.binary_size == 0)
        return out;
    out.label = (ng_pem_label){out.der ? NG_PEM_DER : NG_PEM_WIRE, format.kind, scheme};
    out.size = format.container == NTRUGEN_PEM      ? ng_pem_size(out.label, out.binary_size)
               : format.container == NTRUGEN_HEX    ? 2 * out.binary_size + 1
               : format.container == NTRUGEN_BASE64 ? ng_base64_length(out.binary_size) + 1
                                                    : out.binary_size;
    return out;
}

size_t ntrugen_encoded_size(const ntrugen_scheme *scheme, ntrugen_format format)
{
    return layout_of(scheme, format).size;
}

/* The wire key, bare or in DER. */
static NG_NOINLINE ntrugen_status write_standard(uint8_t *out, const ntrugen_key *key, ntrugen_format format,
                                                 bool der)
{
    uint8_t private_key[NG_DER_PRIVATE_MAX];
    uint8_t public_key[NTRUGEN_PUBLIC_MAX];
    bool secret = format.kind != NTRUGEN_PUBLIC;
    ntrugen_status status =
        ng_wire_write(der ? private_key : out, der || secret ? public_key : out, key, format.kind);
    if (status == NTRUGEN_OK && der)
        ng_der_write(out, key->scheme, format, private_key, public_key);
    return status;
}

static ntrugen_status write_binary(uint8_t *out, const ntrugen_key *key, ntrugen_format format, bool der)
{
#if NTRUGEN_WITH_FALCON
    if (!der && format.dialect != NTRUGEN_DIALECT_DEFAULT) {
        ng_dialect_write(out, key, format.kind, format.dialect);
        return NTRUGEN_OK;
    }
#endif
    return write_standard(out, key, format, der);
}

static NG_NOINLINE ntrugen_status write_key(uint8_t *out, const ntrugen_key *key, ntrugen_format format,
                                            const layout *plan)
{
    uint8_t *binary = out + plan->size - plan->binary_size;
    ntrugen_status status = write_binary(binary, key, format, plan->der);
    if (status != NTRUGEN_OK || format.container == NTRUGEN_RAW || format.container == NTRUGEN_DER)
        return status;
    if (format.container == NTRUGEN_PEM)
        ng_pem_wrap(out, plan->label, plan->binary_size);
    else if (format.container == NTRUGEN_HEX)
        ntrugen_hex_encode((char *)out, binary, plan->binary_size);
    else
        (void)ntrugen_base64_encode((char *)out, binary, plan->binary_size);
    out[plan->size - 1] = '\n';
    return status;
}

ntrugen_status ntrugen_encode(void *out, size_t capacity, size_t *size, const ntrugen_key *key,
                              ntrugen_format format)
{
    NG_SECRET_SCOPE(NG_DER_PRIVATE_MAX + NTRUGEN_PUBLIC_MAX);
    if (size != NULL)
        *size = 0;
    if (out == NULL || key == NULL || key->scheme == NULL)
        return NTRUGEN_ERR_ARGUMENT;
    layout plan = layout_of(key->scheme, format);
    if (plan.size == 0)
        return NTRUGEN_ERR_UNSUPPORTED;
    if (capacity < plan.size)
        return NTRUGEN_ERR_OUTPUT_SIZE;

    ntrugen_status status = ng_wire_allowed(key, format.kind);
    if (status == NTRUGEN_OK)
        status = write_key(out, key, format, &plan);
    if (status == NTRUGEN_OK && size != NULL)
        *size = plan.size;
    return status;
}

void ntrugen_fingerprint_wire(uint8_t out[NTRUGEN_FINGERPRINT_SIZE], const uint8_t *public_key, size_t size)
{
    ng_shake256(out, NTRUGEN_FINGERPRINT_SIZE, public_key, size, NULL);
}

ntrugen_status ntrugen_fingerprint(uint8_t out[NTRUGEN_FINGERPRINT_SIZE], const ntrugen_key *key)
{
    if (out == NULL || key == NULL || key->scheme == NULL)
        return NTRUGEN_ERR_ARGUMENT;
    uint8_t public_key[NTRUGEN_PUBLIC_MAX];
    ntrugen_status status = ng_wire_allowed(key, NTRUGEN_PUBLIC);
    if (status == NTRUGEN_OK)
        status = ng_wire_write(NULL, public_key, key, NTRUGEN_PUBLIC);
    if (status == NTRUGEN_OK)
        ntrugen_fingerprint_wire(out, public_key, ntrugen_wire_size(key->scheme, NTRUGEN_PUBLIC));
    return status;
}
