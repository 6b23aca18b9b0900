/* Where a key lives in its work buffer: kgseed, f, g, F, G, and then its family's arrays, widest first.
 * Until an array is filled in, its place is scratch. */
#ifndef NG_KEY_H
#define NG_KEY_H

#include "lib/ntrugen/scheme.h"

/* The first byte after the key's arrays. */
uint8_t *ng_key_end(const ntrugen_key *key);

#endif
