/* Both dialects pack lowest bit first. fn-dsa-0.4 also stores h as its NTT, and ends a private key with a
 * hash of that public key. */
#include "formats/wire/dialects.h"

#include "formats/wire/falcon.h"
#include "formats/wire/wire.h"
#include "lib/base/wipe.h"
#include "lib/hash/shake.h"
#include "lib/ntrugen/ring/field.h"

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

/* Sets the dialect and headerless if these bytes can be this kind of key. */
static ntrugen_status fits(ntrugen_key_info *info, const ntrugen_scheme *scheme, ntrugen_kind kind,
                           ng_span bytes)
{
    size_t size = ntrugen_wire_size(scheme, kind);
    bool other_forms = ng_is_standard_falcon(scheme) && size != 0;
    info->headerless = other_forms && bytes.size == size - 1;
    bool hashed = other_forms && kind == NTRUGEN_PRIVATE && bytes.size == size + HASH_SIZE;
    info->format.dialect = hashed ? NTRUGEN_DIALECT_FN_DSA_0_4 : NTRUGEN_DIALECT_DEFAULT;
    return info->headerless ? NTRUGEN_OK : ng_wire_fits(scheme, kind, bytes.data, hashed ? size : bytes.size);
}

ntrugen_status ng_raw_identify(ntrugen_key_info *info, ng_span bytes)
{
    ntrugen_status if_none = NTRUGEN_ERR_KEY_SIZE;
    const ntrugen_scheme *scheme;
    for (size_t i = 0; (scheme = ntrugen_scheme_at(i)) != NULL; i++) {
        for (ntrugen_kind kind = NTRUGEN_PUBLIC; kind <= NTRUGEN_COMPACT; kind++) {
            ntrugen_status status = fits(info, scheme, kind, bytes);
            if (status == NTRUGEN_OK) {
                info->scheme = scheme;
                info->format.kind = kind;
                return NTRUGEN_OK;
            }
            if (status == NTRUGEN_ERR_KEY_HEADER)
                if_none = status;
        }
    }
    return if_none;
}

#if NTRUGEN_WITH_FALCON

/* Between the coefficients of h and its values, both in [0, q). out may be in. */
static NG_NOINLINE void transform(uint16_t *out, const uint16_t *in, unsigned logn, bool to_values)
{
    size_t n = (size_t)1 << logn;
    uint8_t memory[NG_ALIGNMENT + NG_FIELD_BYTES(NG_MAX_LOGN) + sizeof(uint32_t) * NG_MAX_DEGREE];
    ng_arena arena = ng_arena_over(memory, sizeof memory);
    ng_field field;
    ng_field_open(&field, &NG_PRIME_FALCON, logn, NULL, &arena);
    uint32_t *a = NG_TAKE(&arena, uint32_t, n);
    for (size_t i = 0; i < n; i++)
        a[i] = to_values ? in[i] : ng_mod_from(in[i], &field.prime);
    if (to_values)
        ng_spectrum_of(&field, a, (const int32_t *)a);
    else
        ng_coefficients(&field, a);
    for (size_t i = 0; i < n; i++)
        out[i] = (uint16_t)(to_values ? ng_mod_mul(a[i], 1, &field.prime) : ng_mod_lift(a[i], NG_FALCON_Q));
}

static NG_NOINLINE void write_fn_dsa_public(uint8_t *out, const ntrugen_key *key)
{
    uint16_t values[NG_MAX_DEGREE];
    transform(values, key->h, key->scheme->logn, true);
    ng_falcon_write_public(out, key->scheme, values, NG_LOW_FIRST);
}

static NG_NOINLINE void write_fn_dsa_hash(uint8_t out[HASH_SIZE], const ntrugen_key *key)
{
    uint8_t public_key[NTRUGEN_PUBLIC_MAX];
    write_fn_dsa_public(public_key, key);
    ng_shake256(out, HASH_SIZE, public_key, ntrugen_wire_size(key->scheme, NTRUGEN_PUBLIC), NULL);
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
        transform(key->h, key->h, key->scheme->logn, false);
    info->format.dialect = told;
    return NTRUGEN_OK;
}

static ntrugen_status read_private(ntrugen_key *key, ntrugen_key_info *info, ng_span body,
                                   const ntrugen_backend *backend, void *work)
{
    if (info->format.dialect == NTRUGEN_DIALECT_FN_DSA_0_4) {
        ntrugen_status status =
            ng_falcon_read_body(key, NTRUGEN_PRIVATE, body.data, NG_LOW_FIRST, backend, work);
        if (status != NTRUGEN_OK)
            return status;
        uint8_t hash[HASH_SIZE];
        write_fn_dsa_hash(hash, key);
        ng_span stored = ng_span_after(body, body.size - HASH_SIZE);
        return ng_text_take(&stored, hash, HASH_SIZE) ? NTRUGEN_OK : NTRUGEN_ERR_PUBLIC_MISMATCH;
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

#endif

ntrugen_status ng_raw_read(ntrugen_key *key, ntrugen_key_info *info, ng_span bytes,
                           const ntrugen_decode_options *options, void *work, size_t work_size)
{
    ntrugen_kind kind = info->format.kind;
#if NTRUGEN_WITH_FALCON
    if (ng_is_standard_falcon(info->scheme)) {
        ng_span body = ng_span_after(bytes, info->headerless ? 0 : 1);
        ntrugen_status status = ng_wire_open(key, info->scheme, kind, work, work_size);
        if (status != NTRUGEN_OK)
            return status;
        if (kind == NTRUGEN_PRIVATE)
            return read_private(key, info, body, options->backend, work);
        NG_DECLASSIFY(body.data, body.size); /* It is a public key. */
        return read_public(key, info, body.data, options->dialect);
    }
#endif
    return ng_wire_read(key, info->scheme, kind, bytes.data, bytes.size, options->backend, work, work_size);
}
