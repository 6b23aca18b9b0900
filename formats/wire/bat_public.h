/* BAT's h, packed within a fraction of a bit of log2(q) for each coefficient. h is public, and the time to
 * unpack it depends on it. */
#ifndef NG_BAT_PUBLIC_H
#define NG_BAT_PUBLIC_H

#include "formats/wire/family.h"

size_t ng_bat_h_size(const ntrugen_scheme *scheme);
void ng_bat_pack_h(uint8_t *out, const ntrugen_scheme *scheme, const uint16_t *h);
/* Returns whether every coefficient is below q. */
NTRUGEN_MUST_USE bool ng_bat_unpack_h(uint16_t *h, const ntrugen_scheme *scheme, const uint8_t *bytes);

#endif
