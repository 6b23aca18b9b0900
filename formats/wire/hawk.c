/* Private key: kgseed, F and G modulo 2, and a hash of the public key. Compact key: kgseed alone. */
#include "formats/wire/bits.h"
#include "formats/wire/hawk_public.h"
#include "lib/base/ct.h"
#include "lib/base/secret.h"
#include "lib/hash/shake.h"
#include "lib/ntrugen/import.h"

#if NTRUGEN_WITH_HAWK

static size_t hash_size(const ntrugen_scheme *scheme)
{
    return ((size_t)1 << scheme->logn) / 16;
}

static size_t wire_size(const ntrugen_scheme *scheme, ntrugen_kind kind)
{
    if (kind == NTRUGEN_PUBLIC)
        return scheme->hawk.public_size;
    if (kind == NTRUGEN_COMPACT)
        return scheme->kgseed_size;
    return scheme->kgseed_size + ((size_t)2 << scheme->logn) / 8 + hash_size(scheme);
}

static int header(const ntrugen_scheme *scheme, ntrugen_kind kind)
{
    (void)scheme;
    (void)kind;
    return NG_NO_HEADER;
}

static void write_private(uint8_t *out, const ntrugen_key *key, ntrugen_kind kind, const uint8_t *public_key)
{
    const ntrugen_scheme *scheme = key->scheme;
    size_t n = (size_t)1 << scheme->logn;
    ng_copy(out, key->kgseed, scheme->kgseed_size);
    if (kind == NTRUGEN_COMPACT)
        return;
    out = ng_pack_small(out + scheme->kgseed_size, key->F, n, 1, NG_LOW_FIRST);
    out = ng_pack_small(out, key->G, n, 1, NG_LOW_FIRST);
    ng_shake256(out, hash_size(scheme), public_key, scheme->hawk.public_size, NULL);
}

const ng_wire_writer ng_hawk_writer = {wire_size, header, ng_hawk_write_public, write_private};

/* Returns the end of the n bits. */
static const uint8_t *unpack_parities(int8_t *a, const uint8_t *bytes, size_t n)
{
    for (size_t i = 0; i < n; i += 8)
        ng_store64(a + i, ng_scatter8(*bytes++, 1));
    return bytes;
}

static NG_NOINLINE ntrugen_status check_hash(const ntrugen_key *key, const uint8_t *stored,
                                             const ntrugen_backend *backend)
{
    const ntrugen_scheme *scheme = key->scheme;
    uint8_t public_key[NTRUGEN_PUBLIC_MAX];
    uint8_t hash[NG_MAX_DEGREE / 16];
    if (!ng_hawk_write_public(public_key, key))
        return NTRUGEN_ERR_PUBLIC_SIZE;
    ng_shake256(hash, hash_size(scheme), public_key, scheme->hawk.public_size, backend);
    /* Public: both are hashes of public keys. */
    return ct_reveal(ct_differ(hash, stored, hash_size(scheme))) ? NTRUGEN_ERR_PUBLIC_MISMATCH : NTRUGEN_OK;
}

ntrugen_status ng_hawk_read(ntrugen_key *key, ntrugen_kind kind, const uint8_t *bytes,
                            const ntrugen_file_options *options, void *work)
{
    const ntrugen_backend *backend = options->decode.backend;
    if (kind == NTRUGEN_PUBLIC)
        return ng_hawk_read_public(key, bytes);
    const ntrugen_scheme *scheme = key->scheme;
    ng_copy(key->kgseed, bytes, scheme->kgseed_size);
    if (kind == NTRUGEN_COMPACT)
        return ng_import_kgseed(key, backend, work);

    size_t n = (size_t)1 << scheme->logn;
    bytes = unpack_parities(key->F, bytes + scheme->kgseed_size, n);
    bytes = unpack_parities(key->G, bytes, n);
    ntrugen_status status = ng_import_hawk(key, backend, work);
    NG_SECRET_SCOPE(NTRUGEN_PUBLIC_MAX); /* for check_hash */
    return status == NTRUGEN_OK ? check_hash(key, bytes, backend) : status;
}

#endif
