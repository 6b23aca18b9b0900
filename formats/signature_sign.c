/* Signing by an encoded private key. All but the decoding is in lib/sign. */
#include "lib/base/config.h"

#if NTRUGEN_WITH_SIGNER
#include "formats/wire/falcon.h"
#include "lib/sign/sign.h"

static ntrugen_status unpack_private_key(int8_t *basis, const ng_private_key *key)
{
    size_t n = (size_t)1 << key->scheme->logn;
    bool valid = ng_falcon_unpack_private(basis, basis + n, basis + 2 * n, key->scheme, key->data, key->size);
    return valid ? NTRUGEN_OK : NTRUGEN_ERR_ENCODING;
}

ntrugen_status ntrugen_signer_from_encoded(ntrugen_signer **signer, const ntrugen_scheme *scheme,
                                           const uint8_t *private_key, size_t private_key_size,
                                           const ntrugen_backend *backend, void *memory, size_t memory_size,
                                           void *work, size_t work_size)
{
    ng_private_key key = {scheme, private_key, private_key_size, unpack_private_key, NULL};
    return ng_make_signer(signer, &key, backend, memory, memory_size, work, work_size);
}

ntrugen_status ntrugen_sign_encoded(ntrugen_signature *signature, const ntrugen_scheme *scheme,
                                    const uint8_t *private_key, size_t private_key_size,
                                    const ntrugen_message *message, const ntrugen_sign_options *options,
                                    void *work, size_t work_size)
{
    ng_private_key key = {scheme, private_key, private_key_size, unpack_private_key, NULL};
    return ng_sign_once(signature, &key, message, options, work, work_size);
}
#endif
