/* The entry points for signing, for a private key in any form. They check the call, and wipe. */
#ifndef NG_SIGN_SIGN_H
#define NG_SIGN_SIGN_H

#include "ntrugen/sign.h"

/* A private key as the caller gave it. */
typedef struct ng_private_key {
    const ntrugen_scheme *scheme;
    const void *data; /* NULL if there is no key */
    size_t size;
    /* Writes f, g and F, one after the other, or says why not. It runs in a secret scope. */
    ntrugen_status (*read)(int8_t *basis, const struct ng_private_key *key);
    const ntrugen_key *view; /* NULL for an encoded key */
} ng_private_key;

/* As ntrugen_signer_from_encoded and ntrugen_sign_encoded. */
NTRUGEN_MUST_USE ntrugen_status ng_make_signer(ntrugen_signer **signer, const ng_private_key *key,
                                               const ntrugen_backend *backend, void *memory,
                                               size_t memory_size, void *work, size_t work_size);
NTRUGEN_MUST_USE ntrugen_status ng_sign_once(ntrugen_signature *signature, const ng_private_key *key,
                                             const ntrugen_message *message,
                                             const ntrugen_sign_options *options, void *work,
                                             size_t work_size);

#endif
