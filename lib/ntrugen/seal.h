/* Telling whether a key's work buffer still holds that key. */
#ifndef NG_SEAL_H
#define NG_SEAL_H

#include "lib/ntrugen/schemes/key.h"

/* The last step of every call that makes or reads a key: seals it if the status is NTRUGEN_OK, and otherwise
 * wipes it. Returns the status. A private key needs a secret scope around it. */
ntrugen_status ng_key_hand_over(ntrugen_key *key, ntrugen_status status);

/* The first step of every call that takes a key, whose scheme is not NULL. NTRUGEN_ERR_STALE_KEY if the
 * arrays that the call is about to read have changed. With `secrets` those are all of them, and it needs a
 * secret scope around it; without, it reads only the public ones. */
NTRUGEN_MUST_USE ntrugen_status ng_key_check(const ntrugen_key *key, bool secrets);

#endif
