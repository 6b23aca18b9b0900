/* Reading wire keys. */
#include "formats/wire/wire.h"

#include "lib/base/ct.h"
#include "lib/base/secret.h"
#include "lib/ntrugen/seal.h"

static ng_wire_reader *const READERS[] = {
#if NTRUGEN_WITH_FALCON
    [NTRUGEN_FALCON] = ng_falcon_read,
#endif
#if NTRUGEN_WITH_HAWK
    [NTRUGEN_HAWK] = ng_hawk_read,
#endif
#if NTRUGEN_WITH_BAT
    [NTRUGEN_BAT] = ng_bat_read,
#endif
};

ntrugen_status ng_wire_open(ntrugen_key *key, const ntrugen_scheme *scheme, ntrugen_kind kind, void *work,
                            size_t work_size)
{
    ntrugen_status status = ng_key_open(key, scheme, work, work_size);
    if (status == NTRUGEN_OK && kind == NTRUGEN_PUBLIC)
        *key = ng_public_part(key);
    return status;
}

NG_NOINLINE ntrugen_status ng_wire_read(ntrugen_key *key, const ntrugen_scheme *scheme, ntrugen_kind kind,
                                        const uint8_t *bytes, size_t size,
                                        const ntrugen_file_options *options, void *work, size_t work_size)
{
    ntrugen_status status = ng_wire_fits(scheme, kind, bytes, size);
    if (status == NTRUGEN_OK)
        status = ng_wire_open(key, scheme, kind, work, work_size);
    if (status != NTRUGEN_OK)
        return status;
    if (kind == NTRUGEN_PUBLIC)
        NG_DECLASSIFY(bytes, size); /* It is a public key. */
    return READERS[scheme->family](key, kind, bytes, options, work);
}

ntrugen_status ntrugen_decode_wire(ntrugen_key *key, const ntrugen_scheme *scheme, ntrugen_kind kind,
                                   const uint8_t *bytes, size_t size, const ntrugen_backend *backend,
                                   void *work, size_t work_size)
{
    NG_SECRET_SCOPE(0);
    if (key == NULL)
        return NTRUGEN_ERR_ARGUMENT;
    *key = (ntrugen_key){0};
    if (scheme == NULL || bytes == NULL || work == NULL || ng_overlap(bytes, size, work, work_size))
        return NTRUGEN_ERR_ARGUMENT;
    if (ntrugen_wire_size(scheme, kind) == 0)
        return NTRUGEN_ERR_UNSUPPORTED;

    const ntrugen_file_options options = {.decode.backend = backend};
    return ng_key_hand_over(key, ng_wire_read(key, scheme, kind, bytes, size, &options, work, work_size));
}
