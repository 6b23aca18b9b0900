/* Falcon keys from the seeds of other libraries. See ntrugen(3).
 *
 * A library draws candidates (f, g) from its seed, and keeps the first that its own solver can finish. That
 * is often not the first valid one, so a recovery must be told which key it is looking for.
 *
 * A build without NTRUGEN_WITH_RECOVERY has no sources, and gives NTRUGEN_ERR_UNSUPPORTED. */
#ifndef NTRUGEN_RECOVER_H
#define NTRUGEN_RECOVER_H

#include "ntrugen.h"

#ifdef __cplusplus
extern "C" {
#endif

#define NTRUGEN_RECOVER_SEED_MIN 1
#define NTRUGEN_RECOVER_SEED_MAX 1024

/* A way from a seed to candidates, which one or more libraries share. */
typedef struct ntrugen_source ntrugen_source;

/* By exact name, such as "reference" or "fn-dsa-0.4". NULL if there is none. */
NTRUGEN_API const ntrugen_source *ntrugen_source_find(const char *name);
/* The sources, for index = 0, 1, ..., and then NULL. */
NTRUGEN_API const ntrugen_source *ntrugen_source_at(size_t index);

/* These need a source that is not NULL. The second is a phrase for people, which lists its libraries. */
NTRUGEN_API const char *ntrugen_source_name(const ntrugen_source *source);
NTRUGEN_API const char *ntrugen_source_libraries(const ntrugen_source *source);

/* Where to search. All zero, or a NULL pointer, searches everywhere on the fastest back end. */
typedef struct {
    const ntrugen_source *source; /* NULL for all */
    const ntrugen_scheme *scheme; /* falcon-512 or falcon-1024; NULL for both */
    const ntrugen_backend *backend;
} ntrugen_recover_options;

/* The bytes of work buffer that the calls below need for a scheme, or for NULL, which stands for both.
 * 0 for a scheme that cannot be recovered. */
NTRUGEN_API size_t ntrugen_recover_work_size(const ntrugen_scheme *scheme);

/* Finds the private key that the seed gave, of which `wanted` is the public key. `wanted` must be in another
 * work buffer. *found, if found is not NULL, is the source that matched. The result and the work buffer are
 * as for ntrugen_keygen.
 *
 * NTRUGEN_ERR_NO_MATCH: no candidate is that key.
 * NTRUGEN_ERR_UNSUPPORTED: the scheme, or that of `wanted`, is neither falcon-512 nor falcon-1024. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_recover(ntrugen_key *key, const ntrugen_source **found,
                                                            const uint8_t *seed, size_t seed_size,
                                                            const ntrugen_key *wanted,
                                                            const ntrugen_recover_options *options,
                                                            void *work, size_t work_size);

/* The same, for the key that has this fingerprint, as ntrugen_fingerprint gives it. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_recover_by_fingerprint(
    ntrugen_key *key, const ntrugen_source **found, const uint8_t *seed, size_t seed_size,
    const uint8_t fingerprint[32], const ntrugen_recover_options *options, void *work, size_t work_size);

/* Takes a public key, which lasts until it returns. It returns 0 for the next, or anything else to stop. */
typedef int ntrugen_candidate_visitor(void *context, const ntrugen_key *public_key);

/* Gives `visit` the public key of each valid candidate in turn, for those who know only an address. The
 * options must name a source and a scheme. On return work holds no secret.
 *
 * NTRUGEN_OK: `visit` asked to stop.
 * NTRUGEN_ERR_EXHAUSTED: it has had every candidate that ntrugen_recover would try. Of those, 50 or more are
 *   nearly always valid. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_recover_candidates(const uint8_t *seed, size_t seed_size,
                                                                       ntrugen_candidate_visitor *visit,
                                                                       void *context,
                                                                       const ntrugen_recover_options *options,
                                                                       void *work, size_t work_size);

#ifdef __cplusplus
}
#endif
#endif
