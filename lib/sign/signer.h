/* The expanded private key. */
#ifndef NG_SIGN_SIGNER_H
#define NG_SIGN_SIGNER_H

#include "lib/sign/kernels.h"
#include "lib/verify/verify.h"

#define NG_DIGEST_SIZE 32

/* Its arrays follow it in the same memory. */
struct ntrugen_signer {
    const ntrugen_scheme *scheme;
    size_t size; /* with the arrays */
    ng_tree tree;
    const ng_modq *modq;            /* the kernels whose order the spectra are in */
    int16_t *f, *minus_F, *h;       /* spectra modulo q */
    uint8_t digest[NG_DIGEST_SIZE]; /* of f, g, F and the tree; it enters into every nonce */
};

/* What an array of n entries modulo q takes from an arena. */
#define NG_POLYNOMIAL_BYTES(logn) NG_ALIGNED(sizeof(int16_t) << (logn))

/* What a signer takes from an arena, and what expanding one takes from the scratch. */
size_t ng_signer_bytes(unsigned logn);
size_t ng_signer_scratch_bytes(unsigned logn);

/* Expands and checks a key at the start of memory. `key` has f, g and F, one after the other. Constant-time
 * but for the status. The caller wipes the scratch and the stack, and on error the memory. */
NTRUGEN_MUST_USE ntrugen_status ng_signer_expand(ntrugen_signer **out, const ntrugen_scheme *scheme,
                                                 const int8_t *key, const ntrugen_backend *backend,
                                                 ng_arena memory, ng_arena scratch);

#endif
