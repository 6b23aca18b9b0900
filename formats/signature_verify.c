/* Verifying by an encoded public key. All but the decoding is in lib/verify. */
#include "lib/verify/verify.h"

/* The byte log2(n), and h in 14 bits each. It goes through no table of formats, so that a boot loader links
 * none. */
static bool unpack_public_key(int16_t *h, const void *key, size_t key_size, const ng_modq *modq,
                              unsigned logn)
{
    const uint8_t *bytes = key;
    size_t n = (size_t)1 << logn;
    return key_size == 1 + 14 * n / 8 && bytes[0] == logn && modq->unpack(h, bytes + 1, n);
}

ntrugen_status ntrugen_verify_encoded(const ntrugen_scheme *scheme, const uint8_t *public_key,
                                      size_t public_key_size, const uint8_t *signature, size_t signature_size,
                                      const ntrugen_message *message, const ntrugen_backend *backend,
                                      void *work, size_t work_size)
{
    ntrugen_status status = ng_require_falcon(scheme);
    if (status != NTRUGEN_OK)
        return status;
    ng_claim claim = {scheme->logn,    backend,   unpack_public_key, public_key,
                      public_key_size, signature, signature_size};
    return ng_verify(&claim, message, work, work_size);
}

ntrugen_status ntrugen_verify_falcon(size_t degree, const uint8_t *public_key, size_t public_key_size,
                                     const uint8_t *signature, size_t signature_size,
                                     const ntrugen_message *message, void *work, size_t work_size)
{
    if (degree != 512 && degree != 1024)
        return NTRUGEN_ERR_UNSUPPORTED;
    ng_claim claim = {degree == 512 ? 9 : 10, NULL,      unpack_public_key, public_key,
                      public_key_size,        signature, signature_size};
    return ng_verify(&claim, message, work, work_size);
}

ntrugen_status ntrugen_verify_many(ntrugen_status *verdicts, const ntrugen_scheme *scheme,
                                   const ntrugen_verify_item *items, size_t count,
                                   const ntrugen_backend *backend, void *work, size_t work_size)
{
    return ng_verify_many(verdicts, scheme, items, count, unpack_public_key, backend, work, work_size);
}
