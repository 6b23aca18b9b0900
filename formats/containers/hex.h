/* Hexadecimal, in time that depends on the layout of the text but not on its digits. */
#ifndef NG_HEX_H
#define NG_HEX_H

#include "formats/containers/text.h"

/* Reads digits of either case. It skips white space anywhere, and colons and 0x between bytes. *size becomes
 * the number of bytes, of which at most capacity are written. On error the text starts at the fault.
 *
 * NTRUGEN_ERR_HEX_DIGIT: some other character.
 * NTRUGEN_ERR_HEX_ODD: half a byte at the end, or before a colon or 0x. */
NTRUGEN_MUST_USE ntrugen_status ng_hex_read(uint8_t *out, size_t capacity, size_t *size, ntrugen_span *text);

#endif
