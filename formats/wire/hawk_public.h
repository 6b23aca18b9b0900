/* Hawk's public key: half of q00 and all of q01 in Golomb-Rice codes, padded with zeros to a fixed size.
 * Its coefficients are public, and the time depends on them. */
#ifndef NG_HAWK_PUBLIC_H
#define NG_HAWK_PUBLIC_H

#include "formats/wire/family.h"

/* False, with out zeroed, if the code does not fit. */
bool ng_hawk_write_public(uint8_t *out, const ntrugen_key *key);
NTRUGEN_MUST_USE ntrugen_status ng_hawk_read_public(ntrugen_key *key, const uint8_t *bytes);

#endif
