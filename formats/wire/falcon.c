/* Public key: the header, then h. Private key: the header, then f, g and F. */
#include "formats/wire/falcon.h"

#include "formats/wire/wire.h"
#include "lib/base/ct.h"
#include "lib/ntrugen/import.h"

#if NTRUGEN_WITH_FALCON

#define H_BITS 14
#define F_BITS 8
#define PRIVATE_HEADER 0x50

static size_t wire_size(const ntrugen_scheme *scheme, ntrugen_kind kind)
{
    size_t n = (size_t)1 << scheme->logn;
    if (kind == NTRUGEN_PUBLIC)
        return 1 + (n * H_BITS >> 3);
    return kind == NTRUGEN_PRIVATE ? 1 + 2 * ng_falcon_fg_size(scheme) + n : 0;
}

static int header(const ntrugen_scheme *scheme, ntrugen_kind kind)
{
    return (kind == NTRUGEN_PUBLIC ? 0 : PRIVATE_HEADER) + scheme->logn;
}

void ng_falcon_write_public(uint8_t *out, const ntrugen_scheme *scheme, const uint16_t *h, ng_bit_order order)
{
    *out++ = (uint8_t)header(scheme, NTRUGEN_PUBLIC);
    ng_pack_words(out, h, (size_t)1 << scheme->logn, H_BITS, order);
}

void ng_falcon_write_private(uint8_t *out, const ntrugen_key *key, ng_bit_order order)
{
    const ntrugen_scheme *scheme = key->scheme;
    size_t n = (size_t)1 << scheme->logn;
    *out++ = (uint8_t)header(scheme, NTRUGEN_PRIVATE);
    out = ng_pack_small(out, key->f, n, scheme->falcon.fg_bits, order);
    out = ng_pack_small(out, key->g, n, scheme->falcon.fg_bits, order);
    ng_pack_small(out, key->F, n, F_BITS, order);
}

static bool write_public(uint8_t *out, const ntrugen_key *key)
{
    ng_falcon_write_public(out, key->scheme, key->h, NG_HIGH_FIRST);
    return true;
}

static void write_private(uint8_t *out, const ntrugen_key *key, ntrugen_kind kind, const uint8_t *public_key)
{
    (void)kind;
    (void)public_key;
    ng_falcon_write_private(out, key, NG_HIGH_FIRST);
}

const ng_wire_writer ng_falcon_writer = {wire_size, header, write_public, write_private};

static bool unpack_basis(int8_t *f, int8_t *g, int8_t *F, const ntrugen_scheme *scheme, const uint8_t *body,
                         ng_bit_order order)
{
    size_t n = (size_t)1 << scheme->logn;
    size_t fg_size = ng_falcon_fg_size(scheme);
    uint32_t forbidden = ng_unpack_small(f, body, n, scheme->falcon.fg_bits, order);
    forbidden |= ng_unpack_small(g, body + fg_size, n, scheme->falcon.fg_bits, order);
    forbidden |= ng_unpack_small(F, body + 2 * fg_size, n, F_BITS, order);
    /* Public: it is zero for every valid key. */
    return !ct_reveal(forbidden);
}

static bool unpack_h(uint16_t *h, const ntrugen_scheme *scheme, const uint8_t *body, ng_bit_order order)
{
    return !ng_unpack_words(h, body, (size_t)1 << scheme->logn, H_BITS, order, NG_FALCON_Q);
}

bool ng_falcon_unpack_private(int8_t *f, int8_t *g, int8_t *F, const ntrugen_scheme *scheme,
                              const uint8_t *bytes, size_t size)
{
    return ng_wire_fits(scheme, NTRUGEN_PRIVATE, bytes, size) == NTRUGEN_OK &&
           unpack_basis(f, g, F, scheme, bytes + 1, NG_HIGH_FIRST);
}

ntrugen_status ng_falcon_read_body(ntrugen_key *key, ntrugen_kind kind, const uint8_t *body,
                                   ng_bit_order order, const ntrugen_backend *backend, void *work)
{
    if (kind == NTRUGEN_PUBLIC)
        return unpack_h(key->h, key->scheme, body, order) ? NTRUGEN_OK : NTRUGEN_ERR_RANGE;
    if (!unpack_basis(key->f, key->g, key->F, key->scheme, body, order))
        return NTRUGEN_ERR_RANGE;
    return ng_import_falcon(key, backend, work);
}

ntrugen_status ng_falcon_read(ntrugen_key *key, ntrugen_kind kind, const uint8_t *bytes,
                              const ntrugen_file_options *options, void *work)
{
    return ng_falcon_read_body(key, kind, bytes + 1, NG_HIGH_FIRST, options->decode.backend, work);
}

#endif
