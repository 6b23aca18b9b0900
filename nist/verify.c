#include "lib/base/bytes.h"
#include "lib/verify/code.h"
#include "nist/variants.h"

static int verify(const ng_nist_variant *variant, const uint8_t *sig, size_t siglen, const uint8_t *m,
                  size_t mlen, const uint8_t *pk)
{
    const ntrugen_message message = {.data = m, .size = mlen};
    size_t degree = (size_t)1 << variant->logn, work_size = NTRUGEN_VERIFY_WORK_SIZE(degree);
    void *work = __builtin_alloca(work_size);
    ntrugen_status status =
        ntrugen_verify_falcon(degree, pk, variant->public_size, sig, siglen, &message, work, work_size);
    return status == NTRUGEN_OK ? 0 : -1;
}

/* Joins the two parts of a compressed signature, which lie around the message. Returns its size, or 0. */
static size_t join(uint8_t *signature, const ng_nist_variant *variant, const uint8_t *sm, size_t smlen)
{
    size_t tail = (size_t)sm[0] << 8 | sm[1];
    if (tail == 0 || tail > smlen - NG_SIGNED_MESSAGE_OFFSET ||
        NG_NONCE_SIZE + tail > variant->signature_size ||
        sm[smlen - tail] != NG_SIGNED_HEADER + variant->logn)
        return 0;
    signature[0] = (uint8_t)(NG_SIGNATURE_HEADER + variant->logn);
    ng_copy(signature + NG_NONCE_OFFSET, sm + 2, NG_NONCE_SIZE);
    ng_copy(signature + NG_CODE_OFFSET, sm + smlen - tail + 1, tail - 1);
    return NG_NONCE_SIZE + tail;
}

static int open_message(const ng_nist_variant *variant, uint8_t *m, size_t *mlen, const uint8_t *sm,
                        size_t smlen, const uint8_t *pk)
{
    bool padded = variant->format == NTRUGEN_SIGNATURE_PADDED;
    size_t offset = padded ? variant->signature_size : NG_SIGNED_MESSAGE_OFFSET;
    *mlen = 0;
    if (smlen < offset)
        return -1;
    uint8_t *joined = padded ? NULL : __builtin_alloca(variant->signature_size);
    size_t siglen = padded ? offset : join(joined, variant, sm, smlen);
    size_t size = smlen - siglen - (padded ? 0 : 2);
    if (siglen == 0 || verify(variant, padded ? sm : joined, siglen, sm + offset, size, pk) != 0)
        return -1;
    if (size > 0)
        ng_move(m, sm + offset, size);
    *mlen = size;
    return 0;
}

#define DEFINE(name, NAME, logn, format)                                                                     \
    int name##_crypto_sign_verify(const uint8_t *sig, size_t siglen, const uint8_t *m, size_t mlen,          \
                                  const uint8_t *pk)                                                         \
    {                                                                                                        \
        return verify(NG_NIST_VARIANT(NAME, logn, format), sig, siglen, m, mlen, pk);                        \
    }                                                                                                        \
    int name##_crypto_sign_open(uint8_t *m, size_t *mlen, const uint8_t *sm, size_t smlen,                   \
                                const uint8_t *pk)                                                           \
    {                                                                                                        \
        return open_message(NG_NIST_VARIANT(NAME, logn, format), m, mlen, sm, smlen, pk);                    \
    }
NG_NIST_VARIANTS(DEFINE)
