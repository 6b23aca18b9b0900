#include <stdlib.h>
#include <string.h>

#include "lib/verify/code.h"
#include "nist/variants.h"

static int generate(void *context, uint8_t *out, size_t size)
{
    (void)context;
    return randombytes(out, size);
}

/* The work buffer would not fit a thread's stack. The library leaves no secret in it. */
static bool sign(ntrugen_signature *signature, const ng_nist_variant *variant, const uint8_t *m, size_t mlen,
                 const uint8_t *sk)
{
    const ntrugen_scheme *scheme = ng_nist_scheme(variant);
    const ntrugen_message message = {.data = m, .size = mlen};
    const ntrugen_sign_options options = {.generator = generate, .format = variant->format};
    size_t work_size = ntrugen_sign_work_size(scheme);
    void *work = malloc(work_size);
    ntrugen_status status = ntrugen_sign_encoded(signature, scheme, sk, variant->private_size, &message,
                                                 &options, work, work_size);
    free(work);
    return status == NTRUGEN_OK;
}

static int sign_detached(const ng_nist_variant *variant, uint8_t *sig, size_t *siglen, const uint8_t *m,
                         size_t mlen, const uint8_t *sk)
{
    ntrugen_signature signature;
    bool was_signed = sign(&signature, variant, m, mlen, sk);
    memcpy(sig, signature.bytes, signature.size);
    *siglen = signature.size;
    return was_signed ? 0 : -1;
}

/* A padded signature goes before the message. A compressed one is split around it, as code.h says, and grows
 * by two bytes. It still fits CRYPTO_BYTES: a short s2 has at most sqrt(n bound)/128 zeros in its code, which
 * makes 746 bytes at degree 512, and 1455 at 1024. */
static int sign_message(const ng_nist_variant *variant, uint8_t *sm, size_t *smlen, const uint8_t *m,
                        size_t mlen, const uint8_t *sk)
{
    ntrugen_signature signature;
    *smlen = 0;
    if (!sign(&signature, variant, m, mlen, sk))
        return -1;
    bool padded = variant->format == NTRUGEN_SIGNATURE_PADDED;
    size_t offset = padded ? signature.size : NG_SIGNED_MESSAGE_OFFSET;
    size_t tail = padded ? 0 : signature.size - NG_NONCE_SIZE;
    if (mlen > 0)
        memmove(sm + offset, m, mlen);
    if (padded) {
        memcpy(sm, signature.bytes, signature.size);
    } else {
        sm[0] = (uint8_t)(tail >> 8);
        sm[1] = (uint8_t)tail;
        memcpy(sm + 2, signature.bytes + NG_NONCE_OFFSET, NG_NONCE_SIZE);
        sm[offset + mlen] = (uint8_t)(NG_SIGNED_HEADER + variant->logn);
        memcpy(sm + offset + mlen + 1, signature.bytes + NG_CODE_OFFSET, tail - 1);
    }
    *smlen = offset + mlen + tail;
    return 0;
}

#define DEFINE(name, NAME, logn, format)                                                                     \
    int name##_crypto_sign_signature(uint8_t *sig, size_t *siglen, const uint8_t *m, size_t mlen,            \
                                     const uint8_t *sk)                                                      \
    {                                                                                                        \
        return sign_detached(NG_NIST_VARIANT(NAME, logn, format), sig, siglen, m, mlen, sk);                 \
    }                                                                                                        \
    int name##_crypto_sign(uint8_t *sm, size_t *smlen, const uint8_t *m, size_t mlen, const uint8_t *sk)     \
    {                                                                                                        \
        return sign_message(NG_NIST_VARIANT(NAME, logn, format), sm, smlen, m, mlen, sk);                    \
    }
NG_NIST_VARIANTS(DEFINE)
