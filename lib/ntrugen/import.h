/* What decoders need: a place for a key, and the mathematics that completes and validates it.
 *
 * A decoder calls ng_key_open, fills in the arrays that its format stores, and calls the family's import
 * function on the same buffer. That fills in the rest, or names the first test that failed. All of them
 * are constant-time but for the status, and take a NULL backend. They wipe their scratch; on error the
 * caller wipes the key. */
#ifndef NG_IMPORT_H
#define NG_IMPORT_H

#include <stdbool.h>

#include "ntrugen/ntrugen.h"

/* Points *key at zeroed arrays at the start of work. NTRUGEN_ERR_WORK_SIZE below ntrugen_work_size.
 * For a public key, the decoder sets the secret arrays' pointers to NULL afterwards. */
NTRUGEN_MUST_USE ntrugen_status ng_key_open(ntrugen_key *key, const ntrugen_scheme *scheme, void *work,
                                            size_t work_size);

/* Hawk and BAT. In: kgseed. Out: the canonical key of that seed. */
NTRUGEN_MUST_USE ntrugen_status ng_import_kgseed(ntrugen_key *key, const ntrugen_backend *backend,
                                                 void *work);

/* In: f, g and F. Out: G and h. */
NTRUGEN_MUST_USE ntrugen_status ng_import_falcon(ntrugen_key *key, const ntrugen_backend *backend,
                                                 void *work);

/* In: kgseed, and F and G modulo 2 (as 0 or 1). Out: all the rest, and F and G in full. *canonical says
 * whether this is the key that ng_import_kgseed gives. The caller compares the public key's hash. */
NTRUGEN_MUST_USE ntrugen_status ng_import_hawk(ntrugen_key *key, bool *canonical,
                                               const ntrugen_backend *backend, void *work);

/* Short form. In: kgseed and F. Out: all the rest, with the canonical w for that (F, G).
 * Long form. In: kgseed, f, g, F, G and w. Out: h. The caller compares h and rr. */
NTRUGEN_MUST_USE ntrugen_status ng_import_bat(ntrugen_key *key, bool long_form,
                                              const ntrugen_backend *backend, void *work);

/* BAT's rr, which the long form stores. */
void ng_bat_rr(uint8_t rr[32], const ntrugen_key *key);

#endif
