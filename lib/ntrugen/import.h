/* The mathematics that completes and validates a key that was read.
 *
 * A decoder calls ng_key_open, fills in the arrays that its format stores, and calls the family's import
 * function on the same buffer. That fills in the rest, or names the first test that failed. All of them
 * are constant-time but for the status, and take a NULL backend. They wipe their scratch; on error the
 * caller wipes the key. */
#ifndef NG_IMPORT_H
#define NG_IMPORT_H

#include "lib/ntrugen/schemes/key.h"

/* Hawk and BAT. In: kgseed. Out: the canonical key of that seed. */
NTRUGEN_MUST_USE ntrugen_status ng_import_kgseed(ntrugen_key *key, const ntrugen_backend *backend,
                                                 void *work);

/* In: f, g and F. Out: G and h. */
NTRUGEN_MUST_USE ntrugen_status ng_import_falcon(ntrugen_key *key, const ntrugen_backend *backend,
                                                 void *work);

/* In: kgseed, and F and G modulo 2 (as 0 or 1). Out: all the rest, F and G in full, and no_compact_form.
 * The caller compares the public key's hash. */
NTRUGEN_MUST_USE ntrugen_status ng_import_hawk(ntrugen_key *key, const ntrugen_backend *backend, void *work);

/* In: kgseed and F. Out: all the rest, with the canonical w for that (F, G). */
NTRUGEN_MUST_USE ntrugen_status ng_import_short_bat(ntrugen_key *key, const ntrugen_backend *backend,
                                                    void *work);

/* In: kgseed, f, g, F, G and w. Out: h. No entry of w may be more than 1 from the canonical one. The
 * caller compares h and rr. */
NTRUGEN_MUST_USE ntrugen_status ng_import_long_bat(ntrugen_key *key, const ntrugen_backend *backend,
                                                   void *work);

#endif
