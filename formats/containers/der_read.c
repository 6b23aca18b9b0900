/* Reading DER: definite lengths in their shortest form, and nothing left over in any element. */
#include "formats/containers/der.h"

#include "formats/wire/falcon.h"

#define VERSION_0 "\x02\x01\x00"
#define VERSION_1 "\x02\x01\x01"
#define NULL_PARAMETERS "\x05\x00"
#define NO_UNUSED_BITS "\x00"

/* Takes an element with this tag off the input, and gives its contents. No key needs more than 65535 bytes.
 */
static bool take(ng_span *input, uint8_t tag, ng_span *contents)
{
    ng_span rest = *input;
    if (!ng_text_take(&rest, &tag, 1) || rest.size == 0)
        return false;
    /* Public: the bytes after a tag are a length. */
    size_t length = ct_reveal(rest.data[0]);
    rest = ng_span_after(rest, 1);
    if (length >= 0x80) {
        size_t count = length - 0x80;
        if (count < 1 || count > 2 || rest.size < count)
            return false;
        length = ct_reveal(count == 1 ? rest.data[0] : (uint32_t)rest.data[0] << 8 | rest.data[1]);
        if (length < 128 * count)
            return false;
        rest = ng_span_after(rest, count);
    }
    if (rest.size < length)
        return false;
    *contents = (ng_span){rest.data, length};
    *input = ng_span_after(rest, length);
    return true;
}

/* Replaces the input by the contents of the one element that it is. */
static bool enter(ng_span *input, uint8_t tag)
{
    ng_span rest = *input;
    return take(&rest, tag, input) && rest.size == 0;
}

static ntrugen_status take_algorithm(ng_span *input, ntrugen_key_info *info)
{
    ng_span algorithm;
    ng_span identifier;
    if (!take(input, NG_DER_SEQUENCE, &algorithm) || !take(&algorithm, NG_DER_OID, &identifier))
        return NTRUGEN_ERR_DER;
    const ng_oid *oid;
    for (size_t i = 0; (oid = ng_oid_at(i)) != NULL; i++) {
        ng_span rest = identifier;
        if (ng_text_take(&rest, oid->prefix.data, oid->prefix.size) && ng_text_take(&rest, &oid->last, 1) &&
            rest.size == 0)
            break;
    }
    if (oid == NULL || (info->scheme = ntrugen_scheme_find(oid->scheme)) == NULL)
        return NTRUGEN_ERR_ALGORITHM;
    info->format.dialect = oid->dialect;
    info->old_oid = oid->old;
    (void)NG_TEXT_TAKE(&algorithm, NULL_PARAMETERS);
    return algorithm.size == 0 ? NTRUGEN_OK : NTRUGEN_ERR_DER;
}

/* Takes the bit string that holds a public key, under this tag. */
static bool take_public(ng_span *input, uint8_t tag, const ntrugen_scheme *scheme, ng_span *key)
{
    return take(input, tag, key) && NG_TEXT_TAKE(key, NO_UNUSED_BITS) &&
           (scheme->family != NTRUGEN_HAWK || enter(key, NG_DER_OCTET_STRING));
}

static ntrugen_status copy_exactly(uint8_t *out, size_t size, ng_span bytes)
{
    if (bytes.size != size)
        return NTRUGEN_ERR_KEY_SIZE;
    ng_copy(out, bytes.data, size);
    return NTRUGEN_OK;
}

/* Bouncy Castle's form of a Falcon key: f, g, F and h apart, without headers. */
static ntrugen_status read_parts(uint8_t *wire, ng_span *public_key, const ntrugen_scheme *scheme,
                                 ng_span input)
{
    const size_t sizes[] = {ng_falcon_fg_size(scheme), ng_falcon_fg_size(scheme), (size_t)1 << scheme->logn};
    if (!NG_TEXT_TAKE(&input, VERSION_0))
        return NTRUGEN_ERR_DER;
    *wire++ = (uint8_t)ng_writer_of(scheme)->header(scheme, NTRUGEN_PRIVATE);
    for (size_t i = 0; i < NG_COUNT(sizes); wire += sizes[i++]) {
        ng_span part;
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

/* What PKCS#8's privateKey holds. */
static ntrugen_status read_private(uint8_t *wire, ng_span *public_key, ntrugen_key_info *info, ng_span input)
{
    const ntrugen_scheme *scheme = info->scheme;
    bool falcon = scheme->family == NTRUGEN_FALCON;
    ng_span parts = input;
    if (falcon && enter(&parts, NG_DER_SEQUENCE)) {
        info->format.dialect = NTRUGEN_DIALECT_BOUNCYCASTLE;
        return read_parts(wire, public_key, scheme, parts);
    }
    if (!enter(&input, NG_DER_OCTET_STRING))
        return NTRUGEN_ERR_DER;
    /* oqs-provider appends the public key, unless it was built not to. */
    size_t size = ntrugen_wire_size(scheme, NTRUGEN_PRIVATE);
    if (falcon && input.size == size + ntrugen_wire_size(scheme, NTRUGEN_PUBLIC)) {
        *public_key = ng_span_after(input, size);
        input.size = size;
    }
    return copy_exactly(wire, size, input);
}

ntrugen_status ng_der_read(uint8_t *wire, ng_der_copies *copies, ntrugen_key_info *info, ng_span der)
{
    *copies = (ng_der_copies){{NULL, 0}, {NULL, 0}};
    if (!enter(&der, NG_DER_SEQUENCE))
        return NTRUGEN_ERR_DER;
    bool may_carry_public = NG_TEXT_TAKE(&der, VERSION_1);
    bool is_private = may_carry_public || NG_TEXT_TAKE(&der, VERSION_0);
    info->format.kind = is_private ? NTRUGEN_PRIVATE : NTRUGEN_PUBLIC;
    ntrugen_status status = take_algorithm(&der, info);
    if (status != NTRUGEN_OK)
        return status;

    ng_span key;
    if (!is_private) {
        if (!take_public(&der, NG_DER_BIT_STRING, info->scheme, &key) || der.size != 0)
            return NTRUGEN_ERR_DER;
        return copy_exactly(wire, ntrugen_wire_size(info->scheme, NTRUGEN_PUBLIC), key);
    }
    if (!take(&der, NG_DER_OCTET_STRING, &key) ||
        (may_carry_public && !take_public(&der, NG_DER_PKCS8_PUBLIC_KEY, info->scheme, &copies->outer)) ||
        der.size != 0)
        return NTRUGEN_ERR_DER;
    return read_private(wire, &copies->inner, info, key);
}
