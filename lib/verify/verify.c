#include "lib/verify/verify.h"

#include "lib/base/bytes.h"
#include "lib/base/ct.h"
#include "lib/ntrugen/seal.h"

uint64_t ng_multiply_s2(int16_t *product, int16_t *s2, const int16_t *h, const ng_modq *modq, unsigned logn)
{
    size_t n = (size_t)1 << logn;
    uint64_t squares = modq->squares(s2, n);
    modq->ntt(s2, logn);
    modq->mul(product, s2, h, n);
    modq->inverse_ntt(product, logn);
    return squares;
}

/* Every bound is below 2^31, so a sum that is not exact is too long anyway. */
uint32_t ng_is_short(int16_t *product, uint64_t s2_squares, const int16_t *point, const ng_modq *modq,
                     unsigned logn)
{
    size_t n = (size_t)1 << logn;
    modq->subtract(product, point, product, n);
    return ~ct_less64(NG_NORM_BOUND[logn], modq->squares(product, n) + s2_squares);
}

bool ng_claim_is_valid(const ng_claim *claim, const void *work, size_t work_size)
{
    return claim->key && (claim->signature || claim->signature_size == 0) &&
           !ng_overlap(claim->key, claim->key_size, work, work_size) &&
           !ng_overlap(claim->signature, claim->signature_size, work, work_size);
}

ntrugen_status ng_claim_open(int16_t *product, uint64_t *s2_squares, int16_t *spare, const ng_claim *claim,
                             const ng_modq *modq)
{
    int16_t *h = product, *s2 = spare;
    if (!claim->read_key(h, claim->key, claim->key_size, modq, claim->logn))
        return NTRUGEN_ERR_ENCODING;
    if (!ng_signature_decode(s2, claim->logn, claim->signature, claim->signature_size))
        return NTRUGEN_ERR_SIGNATURE_ENCODING;
    modq->ntt(h, claim->logn);
    *s2_squares = ng_multiply_s2(product, s2, h, modq, claim->logn);
    return NTRUGEN_OK;
}

ntrugen_status ng_verify(const ng_claim *claim, const ntrugen_message *message, void *work, size_t work_size)
{
    size_t n = (size_t)1 << claim->logn;
    if (!work || !ng_claim_is_valid(claim, work, work_size) || !ng_message_is_valid(message) ||
        ng_overlap(message->data, message->size, work, work_size))
        return NTRUGEN_ERR_ARGUMENT;
    if (work_size < NTRUGEN_VERIFY_WORK_SIZE(n))
        return NTRUGEN_ERR_WORK_SIZE;

    ng_arena arena = ng_arena_over(work, work_size);
    int16_t *product = NG_TAKE(&arena, int16_t, n + NG_POINT_ROOM(n)), *point = product + n;
    const ntrugen_backend *backend = NTRUGEN_SMALL ? NULL : ng_backend(claim->backend);
    const ng_modq *modq = ng_modq_for(backend, claim->logn);
    uint64_t s2_squares = 0;
    ntrugen_status status = ng_claim_open(product, &s2_squares, point, claim, modq);
    if (status != NTRUGEN_OK)
        return status;

    ng_shake shake;
    if (!ng_hash_message(&shake, claim->signature + NG_NONCE_OFFSET, message, backend))
        return NTRUGEN_ERR_MESSAGE_READ;
    ng_hash_to_point(point, &shake, modq, claim->logn);
    return ng_is_short(product, s2_squares, point, modq, claim->logn) ? NTRUGEN_OK : NTRUGEN_ERR_SIGNATURE;
}

size_t ntrugen_verify_work_size(const ntrugen_scheme *scheme)
{
    return ng_require_falcon(scheme) == NTRUGEN_OK ? NTRUGEN_VERIFY_WORK_SIZE(1U << scheme->logn) : 0;
}

static bool copy_public_key(int16_t *h, const void *key, size_t key_size, const ng_modq *modq, unsigned logn)
{
    ng_copy(h, key, key_size);
    modq->reduce_words(h, (size_t)1 << logn);
    return true;
}

ntrugen_status ntrugen_verify(const ntrugen_key *key, const uint8_t *signature, size_t signature_size,
                              const ntrugen_message *message, const ntrugen_backend *backend, void *work,
                              size_t work_size)
{
    ntrugen_status status = ng_require_falcon(key ? key->scheme : NULL);
    if (status == NTRUGEN_OK)
        status = key->h ? ng_key_check(key, false) : NTRUGEN_ERR_ARGUMENT;
    if (status != NTRUGEN_OK)
        return status;
    unsigned logn = key->scheme->logn;
    ng_claim claim = {logn,      backend,       copy_public_key, key->h, sizeof *key->h << logn,
                      signature, signature_size};
    return ng_verify(&claim, message, work, work_size);
}
