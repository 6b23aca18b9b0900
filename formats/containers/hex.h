/* Hexadecimal, in time that depends on the layout of the text but not on its digits. */
#ifndef NG_HEX_H
#define NG_HEX_H

#include "ntrugen/ntrugen.h"

/* Writes 2 size lower-case digits, and no NUL. bytes may lie in the same buffer, if they end no earlier. */
void ng_hex_encode(char *out, const uint8_t *bytes, size_t size);

/* Reads digits of either case. It skips a byte order mark, white space anywhere, and colons and 0x between
 * bytes. *size becomes the number of bytes, even if that is more than capacity.
 *
 * NTRUGEN_ERR_HEX_DIGIT: some other character. *line, unless line is NULL, says where, from 1.
 * NTRUGEN_ERR_HEX_ODD: half a byte at the end, or before a colon or 0x. *line says where.
 * NTRUGEN_ERR_UTF16: the text is in UTF-16.
 * NTRUGEN_ERR_OUTPUT_SIZE: the text is good, but holds more than capacity bytes.
 * On error out holds nothing of the text. No digits at all is a success, with *size = 0. */
NTRUGEN_MUST_USE ntrugen_status ng_hex_decode(uint8_t *out, size_t capacity, size_t *size, const void *text,
                                              size_t text_size, size_t *line);

#endif
