/* Both dialects pack lowest bit first. fn-dsa-0.4 also stores h as its NTT, and ends a private key with a
 * hash of that public key. */
#include "formats/wire/dialects.h"

#include "formats/wire/falcon.h"
#include "formats/wire/wire.h"
#include "lib/base/ct.h"
#include "lib/base/secret.h"
#include "lib/hash/shake.h"
#include "lib/ntrugen/ring/values.h"

#define HASH_SIZE 64

size_t ng_raw_size(const ntrugen_scheme *scheme, ntrugen_kind kind, ntrugen_dialect dialect)
{
    size_t size = ntrugen_wire_size(scheme, kind);
    if (size == 0 || dialect == NTRUGEN_DIALECT_DEFAULT)
        return size;
    if (ng_is_standard_falcon(scheme) && dialect == NTRUGEN_DIALECT_FN_DSA_0_4)
        return kind == NTRUGEN_PRIVATE ? size + HASH_SIZE : size;
    return ng_is_standard_falcon(scheme) && dialect == NTRUGEN_DIALECT_ITZMEANJAN ? size : 0;
}

#if NTRUGEN_WITH_FALCON

static NG_NOINLINE void write_fn_dsa_public(uint8_t *out, const ntrugen_key *key)
{
    uint16_t values[NG_MAX_DEGREE];
    ng_values_of(values, key->h, key->scheme->logn);
    ng_falcon_write_public(out, key->scheme, values, NG_LOW_FIRST);
}

static NG_NOINLINE void hash_public(uint8_t out[HASH_SIZE], const ntrugen_key *key)
{
    uint8_t public_key[NTRUGEN_PUBLIC_MAX];
    write_fn_dsa_public(public_key, key);
    ng_shake256(out, HASH_SIZE, public_key, ntrugen_wire_size(key->scheme, NTRUGEN_PUBLIC), NULL);
}

/* The frames above hold nothing secret of their own, but they save their callers' registers. */
static void write_fn_dsa_hash(uint8_t out[HASH_SIZE], const ntrugen_key *key)
{
    NG_SECRET_SCOPE(NTRUGEN_PUBLIC_MAX + sizeof(uint16_t) * NG_MAX_DEGREE + NG_VALUES_STACK);
    hash_public(out, key);
}

void ng_dialect_write(uint8_t *out, const ntrugen_key *key, ntrugen_kind kind, ntrugen_dialect dialect)
{
    if (kind == NTRUGEN_PRIVATE) {
        ng_falcon_write_private(out, key, NG_LOW_FIRST);
        if (dialect == NTRUGEN_DIALECT_FN_DSA_0_4)
            write_fn_dsa_hash(out + ntrugen_wire_size(key->scheme, kind), key);
    } else if (dialect == NTRUGEN_DIALECT_FN_DSA_0_4) {
        write_fn_dsa_public(out, key);
    } else {
        ng_falcon_write_public(out, key->scheme, key->h, NG_LOW_FIRST);
    }
}

/* In the wrong order of bits, each coefficient of h is below q with a chance of about 3/4, so the order can
 * be told. Coefficients and values of h are both uniform, so the two dialects cannot. */
static ntrugen_status read_public(ntrugen_key *key, ntrugen_key_info *info, const uint8_t *body,
                                  ntrugen_dialect told)
{
    ntrugen_status status = ng_falcon_read_body(key, NTRUGEN_PUBLIC, body, NG_HIGH_FIRST, NULL, NULL);
    if (status == NTRUGEN_OK || info->headerless ||
        ng_falcon_read_body(key, NTRUGEN_PUBLIC, body, NG_LOW_FIRST, NULL, NULL) != NTRUGEN_OK)
        return status;
    if (told != NTRUGEN_DIALECT_FN_DSA_0_4 && told != NTRUGEN_DIALECT_ITZMEANJAN)
        return NTRUGEN_ERR_AMBIGUOUS;
    if (told == NTRUGEN_DIALECT_FN_DSA_0_4)
        ng_values_to_coefficients(key->h, key->h, key->scheme->logn);
    info->format.dialect = told;
    return NTRUGEN_OK;
}

static ntrugen_status read_private(ntrugen_key *key, ntrugen_key_info *info, ntrugen_span body,
                                   const ntrugen_backend *backend, void *work)
{
    if (info->format.dialect == NTRUGEN_DIALECT_FN_DSA_0_4) {
        ntrugen_status status =
            ng_falcon_read_body(key, NTRUGEN_PRIVATE, body.data, NG_LOW_FIRST, backend, work);
        if (status != NTRUGEN_OK)
            return status;
        uint8_t hash[HASH_SIZE];
        write_fn_dsa_hash(hash, key);
        /* Public: it is zero for every valid key. */
        return ct_reveal(ct_differ(body.data + body.size - HASH_SIZE, hash, HASH_SIZE))
                   ? NTRUGEN_ERR_PUBLIC_MISMATCH
                   : NTRUGEN_OK;
    }
    /* The full check tells round 3 from itzmeanjan. If both fail, the error is that of round 3. */
    ntrugen_status status =
        ng_falcon_read_body(key, NTRUGEN_PRIVATE, body.data, NG_HIGH_FIRST, backend, work);
    if (status == NTRUGEN_OK || info->headerless ||
        ng_falcon_read_body(key, NTRUGEN_PRIVATE, body.data, NG_LOW_FIRST, backend, work) != NTRUGEN_OK)
        return status;
    info->format.dialect = NTRUGEN_DIALECT_ITZMEANJAN;
    return NTRUGEN_OK;
}

ntrugen_status ng_dialect_read(ntrugen_key *key, ntrugen_key_info *info, ntrugen_span bytes,
                               const ntrugen_decode_options *options, void *work, size_t work_size)
{
    size_t header = info->headerless ? 0 : 1;
    ntrugen_span body = {bytes.data + header, bytes.size - header};
    ntrugen_status status = ng_wire_open(key, info->scheme, info->format.kind, work, work_size);
    if (status != NTRUGEN_OK)
        return status;
    if (info->format.kind == NTRUGEN_PRIVATE)
        return read_private(key, info, body, options->backend, work);
    NG_DECLASSIFY(body.data, body.size); /* It is a public key. */
    return read_public(key, info, body.data, options->dialect);
}

#endif
