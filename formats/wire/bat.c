/* After a header byte, the long private key has kgseed, rr, f, g, F, G, w and h; the short (compact) one has
 * kgseed and F; and the public key has h. */
#include "lib/ntrugen/schemes/bat.h"
#include "formats/wire/bat_public.h"
#include "formats/wire/bits.h"
#include "lib/base/ct.h"
#include "lib/base/secret.h"
#include "lib/ntrugen/import.h"

#if NTRUGEN_WITH_BAT

#define SEED_SIZE 32
#define RR_SIZE 32
#define SHORT_BITS 4 /* f and g */
#define LONG_BITS 6  /* F and G */
#define W_BITS 17
#define W_MASK ((UINT32_C(1) << W_BITS) - 1)

/* Where the parts of a long key start. */
typedef struct {
    size_t rr, f, g, F, G, w, h;
} long_layout;

static long_layout layout_of(const ntrugen_scheme *scheme)
{
    size_t bytes_per_bit = ((size_t)1 << scheme->logn) / 8;
    long_layout at = {.rr = 1 + SEED_SIZE, .f = 1 + SEED_SIZE + RR_SIZE};
    at.g = at.f + SHORT_BITS * bytes_per_bit;
    at.F = at.g + SHORT_BITS * bytes_per_bit;
    at.G = at.F + LONG_BITS * bytes_per_bit;
    at.w = at.G + LONG_BITS * bytes_per_bit;
    at.h = at.w + W_BITS * bytes_per_bit;
    return at;
}

static size_t wire_size(const ntrugen_scheme *scheme, ntrugen_kind kind)
{
    if (kind == NTRUGEN_COMPACT)
        return 1 + SEED_SIZE + ((size_t)LONG_BITS << scheme->logn) / 8;
    return (kind == NTRUGEN_PUBLIC ? 1 : layout_of(scheme).h) + ng_bat_h_size(scheme);
}

static int header(const ntrugen_scheme *scheme, ntrugen_kind kind)
{
    return scheme->bat.tag + (kind == NTRUGEN_PUBLIC ? 0x80 : kind == NTRUGEN_COMPACT ? 0x40 : 0);
}

/* Eight values make two words and a byte, highest bit first. */
static void pack_w(uint8_t *out, const int32_t *w, size_t n)
{
    for (size_t i = 0; i < n; i += 8, out += W_BITS) {
        uint64_t v[8];
        NG_UNROLL
        for (size_t j = 0; j < 8; j++)
            v[j] = (uint32_t)w[i + j] & W_MASK;
        ng_store64(out, __builtin_bswap64(v[0] << 47 | v[1] << 30 | v[2] << 13 | v[3] >> 4));
        ng_store64(out + 8, __builtin_bswap64(v[3] << 60 | v[4] << 43 | v[5] << 26 | v[6] << 9 | v[7] >> 8));
        out[16] = (uint8_t)v[7];
    }
}

/* Returns a mask: whether some value is -2^16. Each value lies within three bytes. */
static uint32_t unpack_w(int32_t *w, const uint8_t *bytes, size_t n)
{
    const uint32_t sign = UINT32_C(1) << (W_BITS - 1);
    uint32_t forbidden = 0;
    for (size_t i = 0, bit = 0; i < n; i++, bit += W_BITS) {
        const uint8_t *at = bytes + (bit >> 3);
        uint32_t window = (uint32_t)at[0] << 16 | (uint32_t)at[1] << 8 | at[2];
        uint32_t biased = (window >> (7 - (bit & 7)) & W_MASK) ^ sign;
        forbidden |= ~ct_nonzero(biased);
        w[i] = (int32_t)biased - (int32_t)sign;
    }
    return forbidden;
}

static bool write_public(uint8_t *out, const ntrugen_key *key)
{
    out[0] = (uint8_t)header(key->scheme, NTRUGEN_PUBLIC);
    ng_bat_pack_h(out + 1, key->scheme, key->h);
    return true;
}

/* All of a private key but h. */
static void write_secrets(uint8_t *out, const ntrugen_key *key, ntrugen_kind kind)
{
    size_t n = (size_t)1 << key->scheme->logn;
    out[0] = (uint8_t)header(key->scheme, kind);
    ng_copy(out + 1, key->kgseed, SEED_SIZE);
    if (kind == NTRUGEN_COMPACT) {
        ng_pack_small(out + 1 + SEED_SIZE, key->F, n, LONG_BITS, NG_HIGH_FIRST);
        return;
    }
    long_layout at = layout_of(key->scheme);
    ng_bat_rr(out + at.rr, key);
    ng_pack_small(out + at.f, key->f, n, SHORT_BITS, NG_HIGH_FIRST);
    ng_pack_small(out + at.g, key->g, n, SHORT_BITS, NG_HIGH_FIRST);
    ng_pack_small(out + at.F, key->F, n, LONG_BITS, NG_HIGH_FIRST);
    ng_pack_small(out + at.G, key->G, n, LONG_BITS, NG_HIGH_FIRST);
    pack_w(out + at.w, key->w, n);
}

static void write_private(uint8_t *out, const ntrugen_key *key, ntrugen_kind kind, const uint8_t *public_key)
{
    write_secrets(out, key, kind);
    if (kind == NTRUGEN_PRIVATE)
        ng_copy(out + layout_of(key->scheme).h, public_key + 1, ng_bat_h_size(key->scheme));
}

const ng_wire_writer ng_bat_writer = {wire_size, header, write_public, write_private};

static ntrugen_status read_short(ntrugen_key *key, const uint8_t *packed_F, const ntrugen_backend *backend,
                                 void *work)
{
    /* Public: it is zero for every valid key. */
    if (ct_reveal(
            ng_unpack_small(key->F, packed_F, (size_t)1 << key->scheme->logn, LONG_BITS, NG_HIGH_FIRST)))
        return NTRUGEN_ERR_RANGE;
    return ng_import_short_bat(key, backend, work);
}

/* Whether the key, written out in the long form, gives these bytes. Those of w may be left out. */
static NG_NOINLINE ntrugen_status compare_long(const ntrugen_key *key, const uint8_t *bytes, bool with_w)
{
    long_layout at = layout_of(key->scheme);
    uint8_t expected[NTRUGEN_WIRE_MAX];
    write_secrets(expected, key, NTRUGEN_PRIVATE);
    ng_bat_pack_h(expected + at.h, key->scheme, key->h);
    /* Public: these say only whether the key is valid, and whether it has a compact form. */
    uint32_t secrets_differ = ct_reveal(ct_differ(expected, bytes, with_w ? at.h : at.w));
    uint32_t h_differs = ct_reveal(ct_differ(expected + at.h, bytes + at.h, ng_bat_h_size(key->scheme)));
    return secrets_differ ? NTRUGEN_ERR_SEED_MISMATCH : h_differs ? NTRUGEN_ERR_PUBLIC_MISMATCH : NTRUGEN_OK;
}

static ntrugen_status read_long(ntrugen_key *key, const uint8_t *bytes, const ntrugen_backend *backend,
                                void *work)
{
    size_t n = (size_t)1 << key->scheme->logn;
    long_layout at = layout_of(key->scheme);
    uint32_t forbidden = ng_unpack_small(key->f, bytes + at.f, n, SHORT_BITS, NG_HIGH_FIRST);
    forbidden |= ng_unpack_small(key->g, bytes + at.g, n, SHORT_BITS, NG_HIGH_FIRST);
    forbidden |= ng_unpack_small(key->F, bytes + at.F, n, LONG_BITS, NG_HIGH_FIRST);
    forbidden |= ng_unpack_small(key->G, bytes + at.G, n, LONG_BITS, NG_HIGH_FIRST);
    forbidden |= unpack_w(key->w, bytes + at.w, n);
    /* Public: it is zero for every valid key. */
    if (ct_reveal(forbidden))
        return NTRUGEN_ERR_RANGE;
    ntrugen_status status = ng_import_long_bat(key, backend, work);
    return status == NTRUGEN_OK ? compare_long(key, bytes, true) : status;
}

ntrugen_status ng_bat_read(ntrugen_key *key, ntrugen_kind kind, const uint8_t *bytes,
                           const ntrugen_file_options *options, void *work)
{
    const ntrugen_backend *backend = options->decode.backend;
    if (kind == NTRUGEN_PUBLIC)
        return ng_bat_unpack_h(key->h, key->scheme, bytes + 1) ? NTRUGEN_OK : NTRUGEN_ERR_RANGE;
    ng_copy(key->kgseed, bytes + 1, SEED_SIZE);
    if (kind == NTRUGEN_COMPACT)
        return read_short(key, bytes + 1 + SEED_SIZE, backend, work);

    NG_SECRET_SCOPE(NTRUGEN_WIRE_MAX); /* for compare_long */
    /* Nearly every long key is just what its short form expands to. Any other has its own w, or is invalid.
     */
    ntrugen_status status = read_short(key, bytes + layout_of(key->scheme).F, backend, work);
    if (status == NTRUGEN_OK)
        status = compare_long(key, bytes, !options->recompute_w);
    if (status == NTRUGEN_OK || options->recompute_w)
        return status;
    ng_copy(key->kgseed, bytes + 1, SEED_SIZE);
    status = read_long(key, bytes, backend, work);
    if (status == NTRUGEN_OK)
        key->no_compact_form = true;
    return status;
}

#endif
