/* The search behind the calls of <ntrugen/recover.h>. */
#ifndef NG_RECOVER_H
#define NG_RECOVER_H

#include "ntrugen/recover.h"

/* What a search looks for. Exactly one of the three is set. */
typedef struct {
    const ntrugen_key *public_key;
    /* It gets the public key of each candidate that may be valid, and returns nonzero for the one to keep. */
    ntrugen_candidate_visitor *matches;
    /* It gets that of each one that is valid, and returns nonzero to stop. */
    ntrugen_candidate_visitor *visit;
    void *context;
} ng_wanted;

/* As ntrugen_recover. */
NTRUGEN_MUST_USE ntrugen_status ng_recover(ntrugen_key *key, const ntrugen_source **found,
                                           const uint8_t *seed, size_t seed_size, const ng_wanted *wanted,
                                           const ntrugen_recover_options *options, void *work,
                                           size_t work_size);

#endif
