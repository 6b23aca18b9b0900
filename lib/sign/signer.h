/* The expanded private key. */
#ifndef NG_SIGN_SIGNER_H
#define NG_SIGN_SIGNER_H

#include "lib/sign/kernels.h"
#include "lib/verify/verify.h"

#define NG_DIGEST_SIZE 64

/* Its arrays follow it in the same memory. */
struct ntrugen_signer {
    const ntrugen_scheme *scheme;
    size_t size; /* with the arrays */
    ng_tree tree;
    const ng_base_table *table;     /* always NG_BASE_TABLE, but for the tests that plant a wrong entry */
    uint32_t *f, *F, *h;            /* spectra modulo q */
    uint8_t digest[NG_DIGEST_SIZE]; /* of f, g and F, to hedge the caller's randomness */
};

/* What a signer takes from an arena, and what expanding one takes from the scratch. */
size_t ng_signer_bytes(unsigned logn);
size_t ng_signer_scratch_bytes(unsigned logn);

/* Expands and checks the key {f, g, F} at the start of memory. Constant-time but for the status.
 * The caller wipes the scratch and the stack, and on error the memory. */
NTRUGEN_MUST_USE ntrugen_status ng_signer_expand(ntrugen_signer **out, const ntrugen_scheme *scheme,
                                                 const int8_t *const key[3], const ntrugen_backend *backend,
                                                 ng_arena memory, ng_arena scratch);

/* What the walk over the tree adds to the ordinary depth of the stack, for NG_SECRET_SCOPE. */
#define NG_SIGNER_STACK 4096

/* Whether floating point rounds to nearest. In any other mode the sampler's distribution would be wrong. */
bool ng_rounds_to_nearest(void);

#endif
