/* Base64 (RFC 4648), in time that depends on the layout of the text but not on its digits. */
#ifndef NG_BASE64_H
#define NG_BASE64_H

#include "formats/containers/text.h"

/* The number of characters, and the size of lines of 64 of them, each with its newline. size is below 2^15.
 */
size_t ng_base64_length(size_t size);
size_t ng_base64_size(size_t size);

/* Writes those lines and returns their end. bytes may lie in the same buffer, if they end no earlier. */
uint8_t *ng_base64_encode(uint8_t *out, const uint8_t *bytes, size_t size);

/* Reads digits, padding and white space off the text, up to its end or any other character. There it calls
 * skip, unless that is NULL, and goes on if skip has taken something off the text. *size becomes the number
 * of bytes, of which at most capacity are written. Returns whether the digits came in whole groups, rightly
 * padded and with no spare bit set. */
NTRUGEN_MUST_USE bool ng_base64_decode(uint8_t *out, size_t capacity, size_t *size, ntrugen_span *text,
                                       bool (*skip)(ntrugen_span *text));

#endif
