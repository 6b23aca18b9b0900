/* Text that is hex or base64. */
#ifndef NG_FORMATS_DIGITS_H
#define NG_FORMATS_DIGITS_H

#include "formats/containers/text.h"

/* ntrugen_text_decode, for a caller that has checked its arguments and will wipe out and the stack. */
NTRUGEN_MUST_USE ntrugen_status ng_digits_decode(uint8_t *out, size_t capacity, ntrugen_text_info *info,
                                                 ntrugen_span text);

#endif
