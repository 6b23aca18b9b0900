/* Recovery by fingerprint. It is here because a fingerprint is the hash of an encoding. */
#include "lib/ntrugen/recovery/recover.h"
#include "lib/base/bytes.h"
#include "lib/base/ct.h"
#include "lib/base/secret.h"
#include "ntrugen/formats.h"

static int has_fingerprint(void *wanted, const ntrugen_key *public_key)
{
    NG_SECRET_SCOPE(NTRUGEN_PUBLIC_MAX); /* The frames below may save registers that hold secrets. */
    uint8_t fingerprint[NTRUGEN_FINGERPRINT_SIZE];
    /* Public: both come from public keys. */
    return ntrugen_fingerprint(fingerprint, public_key) == NTRUGEN_OK &&
           !ct_reveal(ct_differ(fingerprint, wanted, sizeof fingerprint));
}

ntrugen_status ntrugen_recover_by_fingerprint(ntrugen_key *key, const ntrugen_source **found,
                                              const uint8_t *seed, size_t seed_size,
                                              const uint8_t fingerprint[NTRUGEN_FINGERPRINT_SIZE],
                                              const ntrugen_recover_options *options, void *work,
                                              size_t work_size)
{
    uint8_t copy[NTRUGEN_FINGERPRINT_SIZE];
    ng_wanted wanted = {0};
    if (fingerprint)
        wanted = (ng_wanted){.matches = has_fingerprint, .context = ng_copy(copy, fingerprint, sizeof copy)};
    return ng_recover(key, found, seed, seed_size, &wanted, options, work, work_size);
}
