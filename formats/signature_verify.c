/* The entry points for verifying. Everything that they handle is public. */
#include "formats/signature.h"
#include "formats/wire/falcon.h"
#include "lib/base/bytes.h"
#include "lib/ntrugen/seal.h"

size_t ntrugen_verify_work_size(const ntrugen_scheme *scheme)
{
    if (ng_require_falcon(scheme) != NTRUGEN_OK)
        return 0;
    /* h, s2, the point, and ng_is_short's scratch. */
    return NG_ALIGNMENT + NG_FIELD_BYTES(scheme->logn) + 4 * NG_POLYNOMIAL_BYTES(scheme->logn);
}

static ntrugen_status check_call(const ntrugen_scheme *scheme, const uint8_t *signature,
                                 size_t signature_size, const ntrugen_message *message, const void *work,
                                 size_t work_size)
{
    ntrugen_status status = ng_require_falcon(scheme);
    if (status != NTRUGEN_OK)
        return status;
    if ((!signature && signature_size > 0) || !ng_message_is_valid(message) || !work ||
        ng_overlap(signature, signature_size, work, work_size) ||
        ng_overlap(message->data, message->size, work, work_size))
        return NTRUGEN_ERR_ARGUMENT;
    return work_size < ntrugen_verify_work_size(scheme) ? NTRUGEN_ERR_WORK_SIZE : NTRUGEN_OK;
}

/* The public key may lie in the arena, after its first polynomial. */
static ntrugen_status verify(unsigned logn, const uint16_t *public_key, const uint8_t *signature,
                             size_t signature_size, const ntrugen_message *message,
                             const ntrugen_backend *backend, ng_arena arena)
{
    size_t n = (size_t)1 << logn;
    uint32_t *h = NG_TAKE(&arena, uint32_t, n);
    for (size_t i = 0; i < n; i++)
        h[i] = public_key[i];

    int32_t *s2 = NG_TAKE(&arena, int32_t, n), *point = NG_TAKE(&arena, int32_t, n);
    if (!ng_signature_decode(s2, logn, signature, signature_size))
        return NTRUGEN_ERR_SIGNATURE_ENCODING;
    ng_shake shake;
    if (!ng_hash_message(&shake, signature + NG_SIGNATURE_NONCE_OFFSET, message, backend))
        return NTRUGEN_ERR_MESSAGE_READ;
    ng_hash_to_point(point, &shake, logn);

    ng_field field;
    ng_field_open(&field, &NG_PRIME_FALCON, logn, backend, &arena);
    ng_spectrum_of(&field, h, (const int32_t *)h);
    return ng_is_short(&field, h, point, s2, arena) ? NTRUGEN_OK : NTRUGEN_ERR_SIGNATURE;
}

ntrugen_status ntrugen_verify(const ntrugen_key *key, const uint8_t *signature, size_t signature_size,
                              const ntrugen_message *message, const ntrugen_backend *backend, void *work,
                              size_t work_size)
{
    if (!key)
        return NTRUGEN_ERR_ARGUMENT;
    ntrugen_status status = check_call(key->scheme, signature, signature_size, message, work, work_size);
    if (status != NTRUGEN_OK)
        return status;
    if (!key->h || ng_overlap(key->h, sizeof *key->h << key->scheme->logn, work, work_size))
        return NTRUGEN_ERR_ARGUMENT;
    status = ng_key_check(key, false);
    if (status != NTRUGEN_OK)
        return status;
    return verify(key->scheme->logn, key->h, signature, signature_size, message, backend,
                  ng_arena_over(work, work_size));
}

ntrugen_status ntrugen_verify_encoded(const ntrugen_scheme *scheme, const uint8_t *public_key,
                                      size_t public_key_size, const uint8_t *signature, size_t signature_size,
                                      const ntrugen_message *message, const ntrugen_backend *backend,
                                      void *work, size_t work_size)
{
    ntrugen_status status = check_call(scheme, signature, signature_size, message, work, work_size);
    if (status != NTRUGEN_OK)
        return status;
    if (!public_key || ng_overlap(public_key, public_key_size, work, work_size))
        return NTRUGEN_ERR_ARGUMENT;
    ng_arena arena = ng_arena_over(work, work_size);
    uint16_t *h = (uint16_t *)(arena.next + NG_POLYNOMIAL_BYTES(scheme->logn));
    if (!NTRUGEN_WITH_FALCON || !ng_falcon_unpack_public(h, scheme, public_key, public_key_size))
        return NTRUGEN_ERR_ENCODING;
    return verify(scheme->logn, h, signature, signature_size, message, backend, arena);
}
