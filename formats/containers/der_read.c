/* Reading DER: definite lengths in their shortest form, and nothing left over in any element. */
#include "formats/containers/der.h"

#include "formats/wire/falcon.h"

#define VERSION_0 "\x02\x01\x00"
#define VERSION_1 "\x02\x01\x01"
#define NULL_PARAMETERS "\x05\x00"
#define NO_UNUSED_BITS "\x00"

/* Takes this tag and the length after it off the input. Nothing that we read needs more than 65535 bytes. */
static bool take_header(ntrugen_span *input, uint8_t tag, size_t *length)
{
    ntrugen_span rest = *input;
    if (!ntrugen_text_take(&rest, &tag, 1) || rest.size == 0)
        return false;
    /* Public: the bytes after a tag are a length. */
    *length = ct_reveal(rest.data[0]);
    rest = ng_span_after(rest, 1);
    if (*length >= 0x80) {
        size_t count = *length - 0x80;
        if (count < 1 || count > 2 || rest.size < count)
            return false;
        *length = ct_reveal(count == 1 ? rest.data[0] : (uint32_t)rest.data[0] << 8 | rest.data[1]);
        if (*length < 128 * count)
            return false;
        rest = ng_span_after(rest, count);
    }
    *input = rest;
    return true;
}

/* Takes an element with this tag off the input, and gives its contents. */
static bool take(ntrugen_span *input, uint8_t tag, ntrugen_span *contents)
{
    ntrugen_span rest = *input;
    size_t length;
    if (!take_header(&rest, tag, &length) || rest.size < length)
        return false;
    *contents = (ntrugen_span){rest.data, length};
    *input = ng_span_after(rest, length);
    return true;
}

static bool skip(ntrugen_span *input, uint8_t tag)
{
    ntrugen_span ignored;
    return take(input, tag, &ignored);
}

/* Replaces the input by the contents of the one element that it is. */
static bool enter(ntrugen_span *input, uint8_t tag)
{
    ntrugen_span rest = *input;
    return take(&rest, tag, input) && rest.size == 0;
}

static ntrugen_status take_algorithm(ntrugen_span *input, ntrugen_key_info *info)
{
    ntrugen_span algorithm;
    ntrugen_span identifier;
    if (!take(input, NG_DER_SEQUENCE, &algorithm) || !take(&algorithm, NG_DER_OID, &identifier))
        return NTRUGEN_ERR_DER;
    const ng_oid *oid;
    for (size_t i = 0; (oid = ng_oid_at(i)) != NULL; i++) {
        ntrugen_span rest = identifier;
        if (ntrugen_text_take(&rest, oid->prefix.data, oid->prefix.size) &&
            ntrugen_text_take(&rest, &oid->last, 1) && rest.size == 0)
            break;
    }
    if (oid == NULL && ng_oid_is_hybrid(identifier))
        return NTRUGEN_ERR_HYBRID;
    if (oid == NULL || (info->scheme = ntrugen_scheme_find(oid->scheme)) == NULL)
        return NTRUGEN_ERR_ALGORITHM;
    info->format.dialect = oid->dialect;
    info->old_oid = oid->old;
    (void)NG_TEXT_TAKE(&algorithm, NULL_PARAMETERS);
    return algorithm.size == 0 ? NTRUGEN_OK : NTRUGEN_ERR_DER;
}

/* Takes the bit string that holds a public key, under this tag. */
static bool take_public(ntrugen_span *input, uint8_t tag, const ntrugen_scheme *scheme, ntrugen_span *key)
{
    return take(input, tag, key) && NG_TEXT_TAKE(key, NO_UNUSED_BITS) &&
           (scheme->family != NTRUGEN_HAWK || enter(key, NG_DER_OCTET_STRING));
}

static ntrugen_status copy_exactly(uint8_t *out, size_t size, ntrugen_span bytes)
{
    if (bytes.size != size)
        return NTRUGEN_ERR_KEY_SIZE;
    ng_copy(out, bytes.data, size);
    return NTRUGEN_OK;
}

/* Bouncy Castle's form of a Falcon key: f, g, F and h apart, without headers. */
static ntrugen_status read_parts(uint8_t *wire, ntrugen_span *public_key, const ntrugen_scheme *scheme,
                                 ntrugen_span input)
{
    const size_t sizes[] = {ng_falcon_fg_size(scheme), ng_falcon_fg_size(scheme), (size_t)1 << scheme->logn};
    if (!NG_TEXT_TAKE(&input, VERSION_0))
        return NTRUGEN_ERR_DER;
    *wire++ = (uint8_t)ng_writer_of(scheme)->header(scheme, NTRUGEN_PRIVATE);
    for (size_t i = 0; i < NG_COUNT(sizes); wire += sizes[i++]) {
        ntrugen_span part;
        if (!take(&input, NG_DER_OCTET_STRING, &part))
            return NTRUGEN_ERR_DER;
        if (copy_exactly(wire, sizes[i], part) != NTRUGEN_OK)
            return NTRUGEN_ERR_KEY_SIZE;
    }
    if (!enter(&input, NG_DER_SEQUENCE) || !enter(&input, NG_DER_OCTET_STRING))
        return NTRUGEN_ERR_DER;
    *public_key = input;
    return input.size == ntrugen_wire_size(scheme, NTRUGEN_PUBLIC) - 1 ? NTRUGEN_OK : NTRUGEN_ERR_KEY_SIZE;
}

/* oqs-provider appends the public key to a private Falcon key, unless it was built not to. */
static bool with_public(const ntrugen_scheme *scheme, ntrugen_span key)
{
    return scheme->family == NTRUGEN_FALCON &&
           key.size == ntrugen_wire_size(scheme, NTRUGEN_PRIVATE) + ntrugen_wire_size(scheme, NTRUGEN_PUBLIC);
}

/* What PKCS#8's privateKey holds. */
static ntrugen_status read_private(uint8_t *wire, ntrugen_span *public_key, ntrugen_key_info *info,
                                   ntrugen_span input)
{
    const ntrugen_scheme *scheme = info->scheme;
    size_t size = ntrugen_wire_size(scheme, NTRUGEN_PRIVATE);
    /* Some programs leave out the inner OCTET STRING. No other form has these sizes. */
    bool bare = input.size == size || with_public(scheme, input);
    ntrugen_span parts = input;
    if (!bare && scheme->family == NTRUGEN_FALCON && enter(&parts, NG_DER_SEQUENCE)) {
        info->format.dialect = NTRUGEN_DIALECT_BOUNCYCASTLE;
        return read_parts(wire, public_key, scheme, parts);
    }
    if (!bare && !enter(&input, NG_DER_OCTET_STRING))
        return NTRUGEN_ERR_DER;
    if (with_public(scheme, input)) {
        *public_key = ng_span_after(input, size);
        input.size = size;
    }
    return copy_exactly(wire, size, input);
}

/* The fields of PKCS#8 after the version. */
static ntrugen_status read_pkcs8(uint8_t *wire, ng_der_copies *copies, ntrugen_file_info *info,
                                 ntrugen_span fields, bool carries_public)
{
    info->key.format.kind = NTRUGEN_PRIVATE;
    ntrugen_status status = take_algorithm(&fields, &info->key);
    if (status != NTRUGEN_OK)
        return status;
    ntrugen_span key, attributes;
    if (!take(&fields, NG_DER_OCTET_STRING, &key))
        return NTRUGEN_ERR_DER;
    if (take(&fields, NG_DER_FIELD_0, &attributes) && attributes.size > 0)
        info->with_more = true;
    if ((carries_public &&
         !take_public(&fields, NG_DER_PKCS8_PUBLIC_KEY, info->key.scheme, &copies->outer)) ||
        fields.size != 0)
        return NTRUGEN_ERR_DER;
    return read_private(wire, &copies->inner, &info->key, key);
}

/* The fields of SubjectPublicKeyInfo. */
static ntrugen_status read_public(uint8_t *wire, ntrugen_key_info *info, ntrugen_span fields)
{
    info->format.kind = NTRUGEN_PUBLIC;
    ntrugen_status status = take_algorithm(&fields, info);
    if (status != NTRUGEN_OK)
        return status;
    ntrugen_span key;
    if (!take_public(&fields, NG_DER_BIT_STRING, info->scheme, &key) || fields.size != 0)
        return NTRUGEN_ERR_DER;
    return copy_exactly(wire, ntrugen_wire_size(info->scheme, NTRUGEN_PUBLIC), key);
}

/* Finds SubjectPublicKeyInfo in the fields of a certificate (RFC 5280) or a request (RFC 2986). The first of
 * those is the part that is signed, which starts like this:
 *
 *     certificate: [0] version unless it is 1, INTEGER serial, algorithm, issuer, validity, subject, key
 *     request:     INTEGER version, subject, key
 *
 * The unmarked fields are sequences. A key starts with another sequence, and a name does not. */
static ntrugen_carrier find_subject_key(ntrugen_span *key, ntrugen_span fields)
{
    size_t length;
    if (!take_header(&fields, NG_DER_SEQUENCE, &length))
        return NTRUGEN_CARRIER_NONE;
    fields.size = length < fields.size ? length : fields.size;
    (void)skip(&fields, NG_DER_FIELD_0);
    if (!skip(&fields, NG_DER_INTEGER) || !skip(&fields, NG_DER_SEQUENCE) ||
        !take(&fields, NG_DER_SEQUENCE, key))
        return NTRUGEN_CARRIER_NONE;
    /* A request goes on with its attributes or ends, where a certificate has its validity. */
    if (!skip(&fields, NG_DER_SEQUENCE))
        return skip(&(ntrugen_span){key->data, key->size}, NG_DER_SEQUENCE) ? NTRUGEN_CARRIER_REQUEST
                                                                            : NTRUGEN_CARRIER_NONE;
    return skip(&fields, NG_DER_SEQUENCE) && take(&fields, NG_DER_SEQUENCE, key) ? NTRUGEN_CARRIER_CERTIFICATE
                                                                                 : NTRUGEN_CARRIER_NONE;
}

/* EncryptedPrivateKeyInfo: the algorithm that encrypted it, which is one of PKCS#5 or PKCS#12, and octets. */
static bool is_encrypted_pkcs8(ntrugen_span fields)
{
    static const uint8_t PKCS[] = {0x2A, 0x86, 0x48, 0x86, 0xF7, 0x0D, 0x01}; /* 1.2.840.113549.1 */
    ntrugen_span algorithm, identifier;
    size_t length;
    return take(&fields, NG_DER_SEQUENCE, &algorithm) && take(&algorithm, NG_DER_OID, &identifier) &&
           ntrugen_text_take(&identifier, PKCS, sizeof PKCS) &&
           take_header(&fields, NG_DER_OCTET_STRING, &length);
}

bool ng_der_states_size(ntrugen_span der, size_t size)
{
    const uint8_t one_byte[] = {NG_DER_SEQUENCE, 0x81, (uint8_t)(size - 3)};
    const uint8_t two_bytes[] = {NG_DER_SEQUENCE, 0x82, (uint8_t)((size - 4) >> 8), (uint8_t)(size - 4)};
    if (size >= 3 + 128 && size < 3 + 256)
        return ntrugen_text_take(&der, one_byte, sizeof one_byte);
    return size >= 4 + 256 && size < 4 + 65536 && ntrugen_text_take(&der, two_bytes, sizeof two_bytes);
}

ntrugen_status ng_der_read(uint8_t *wire, ng_der_copies *copies, ntrugen_file_info *info, ntrugen_span der)
{
    *copies = (ng_der_copies){{NULL, 0}, {NULL, 0}};
    size_t missing = info->key.size - der.size, length;
    if (!take_header(&der, NG_DER_SEQUENCE, &length) || length != der.size + missing)
        return NTRUGEN_ERR_DER;
    if (is_encrypted_pkcs8(der))
        return NTRUGEN_ERR_PKCS8_ENCRYPTED;

    ntrugen_status status;
    ntrugen_span key;
    info->carrier = find_subject_key(&key, der);
    if (info->carrier != NTRUGEN_CARRIER_NONE) {
        info->with_more = true;
        status = read_public(wire, &info->key, key);
        return status == NTRUGEN_ERR_ALGORITHM ? NTRUGEN_ERR_CERTIFICATE_ALGORITHM : status;
    }
    bool carries_public = NG_TEXT_TAKE(&der, VERSION_1);
    status = carries_public || NG_TEXT_TAKE(&der, VERSION_0)
                 ? read_pkcs8(wire, copies, info, der, carries_public)
                 : read_public(wire, &info->key, der);
    return status == NTRUGEN_OK && missing > 0 ? NTRUGEN_ERR_DER : status;
}
