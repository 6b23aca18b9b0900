/* The sizes and headers of wire keys, and writing them. */
#include "formats/wire/wire.h"

#include "lib/base/ct.h"
#include "lib/base/secret.h"
#include "lib/ntrugen/seal.h"

const ng_wire_writer *ng_writer_of(const ntrugen_scheme *scheme)
{
    static const ng_wire_writer *const WRITERS[] = {
#if NTRUGEN_WITH_FALCON
        [NTRUGEN_FALCON] = &ng_falcon_writer,
#endif
#if NTRUGEN_WITH_HAWK
        [NTRUGEN_HAWK] = &ng_hawk_writer,
#endif
#if NTRUGEN_WITH_BAT
        [NTRUGEN_BAT] = &ng_bat_writer,
#endif
    };
    return WRITERS[scheme->family];
}

size_t ntrugen_wire_size(const ntrugen_scheme *scheme, ntrugen_kind kind)
{
    return scheme == NULL || (unsigned)kind > NTRUGEN_COMPACT ? 0 : ng_writer_of(scheme)->size(scheme, kind);
}

ntrugen_status ng_wire_fits(const ntrugen_scheme *scheme, ntrugen_kind kind, const uint8_t *bytes,
                            size_t size)
{
    if (size == 0 || size != ntrugen_wire_size(scheme, kind))
        return NTRUGEN_ERR_KEY_SIZE;
    int header = ng_writer_of(scheme)->header(scheme, kind);
    /* Public: every key of this size starts with a header, and none with a secret. */
    if (header != NG_NO_HEADER && ct_reveal(ct_nonzero(bytes[0] ^ (uint32_t)header)))
        return NTRUGEN_ERR_KEY_HEADER;
    return NTRUGEN_OK;
}

ntrugen_status ng_wire_allowed(const ntrugen_key *key, ntrugen_kind kind)
{
    if (kind != NTRUGEN_PUBLIC && key->f == NULL)
        return NTRUGEN_ERR_NOT_PRIVATE;
    if (kind == NTRUGEN_COMPACT && key->no_compact_form)
        return NTRUGEN_ERR_NO_COMPACT;
    return ng_key_check(key, kind != NTRUGEN_PUBLIC);
}

NG_NOINLINE ntrugen_status ng_wire_write(uint8_t *private_key, uint8_t *public_key, const ntrugen_key *key,
                                         ntrugen_kind kind)
{
    const ng_wire_writer *writer = ng_writer_of(key->scheme);
    if (!writer->write_public(public_key, key))
        return NTRUGEN_ERR_PUBLIC_SIZE;
    if (kind != NTRUGEN_PUBLIC)
        writer->write_private(private_key, key, kind, public_key);
    return NTRUGEN_OK;
}

ntrugen_status ntrugen_encode_pair(uint8_t *private_key, size_t private_capacity, uint8_t *public_key,
                                   size_t public_capacity, const ntrugen_key *key, ntrugen_kind kind)
{
    NG_SECRET_SCOPE(0);
    if (private_key == NULL || public_key == NULL || key == NULL || key->scheme == NULL ||
        kind == NTRUGEN_PUBLIC)
        return NTRUGEN_ERR_ARGUMENT;
    size_t private_size = ntrugen_wire_size(key->scheme, kind);
    if (private_size == 0)
        return NTRUGEN_ERR_UNSUPPORTED;
    if (private_capacity < private_size || public_capacity < ntrugen_wire_size(key->scheme, NTRUGEN_PUBLIC))
        return NTRUGEN_ERR_OUTPUT_SIZE;

    ntrugen_status status = ng_wire_allowed(key, kind);
    if (status == NTRUGEN_OK)
        status = ng_wire_write(private_key, public_key, key, kind);
    return status;
}
