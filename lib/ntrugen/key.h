/* Where a key lives in its work buffer: kgseed, f, g, F, G, and then its family's arrays, widest first.
 * Until an array is filled in, its place is scratch. */
#ifndef NG_KEY_H
#define NG_KEY_H

#include "lib/ntrugen/schemes/scheme.h"

/* Points *key at zeroed arrays at the start of work. NTRUGEN_ERR_WORK_SIZE below ntrugen_work_size. */
NTRUGEN_MUST_USE ntrugen_status ng_key_open(ntrugen_key *key, const ntrugen_scheme *scheme, void *work,
                                            size_t work_size);

/* The first byte after the key's arrays. */
uint8_t *ng_key_end(const ntrugen_key *key);

#endif
