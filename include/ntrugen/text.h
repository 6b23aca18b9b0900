/* Bytes as text and back, for seeds, signatures and whatever else is not a key. See ntrugen(3).
 *
 * The text may be secret. The time that a call takes depends on where the white space and the punctuation
 * are, and not on the digits between them. */
#ifndef NTRUGEN_TEXT_H
#define NTRUGEN_TEXT_H

#include "formats.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Hex and base64 ---- */

/* Writes 2 size lower-case digits, and no NUL. bytes may lie in the same buffer, if they end no earlier. */
NTRUGEN_API void ntrugen_hex_encode(char *out, const uint8_t *bytes, size_t size);

/* The same in base64: one line with its padding, and no newline or NUL. Returns its length. */
NTRUGEN_API size_t ntrugen_base64_encode(char *out, const uint8_t *bytes, size_t size);
#define NTRUGEN_BASE64_SIZE(size) (((size) + 2) / 3 * 4)

typedef struct {
    ntrugen_container container; /* NTRUGEN_HEX or NTRUGEN_BASE64: what the text was taken for */
    size_t size;                 /* of the bytes, even if they did not fit; 0 after any other error */
    size_t line;                 /* where an error is, from 1; otherwise 0 */
} ntrugen_text_info;

/* Reads hex or base64, after a byte order mark if there is one. Text that could be both is hex, and so is hex
 * with a few typos, which is refused. Hex may be in either case, with white space anywhere, and with colons
 * and 0x between bytes. Base64 needs its padding, and may be wrapped; words are not taken for it.
 *
 * NTRUGEN_ERR_HEX_DIGIT, NTRUGEN_ERR_HEX_ODD, NTRUGEN_ERR_BASE64: info->line says where.
 * NTRUGEN_ERR_UTF16: the text is in UTF-16.
 * NTRUGEN_ERR_OUTPUT_SIZE: the text is good, but holds more than capacity bytes.
 * On error out holds nothing of the text. No digits at all is a success, with info->size = 0. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_text_decode(uint8_t *out, size_t capacity,
                                                                ntrugen_text_info *info, const void *text,
                                                                size_t size);

/* ---- Lines ---- */

typedef struct {
    const uint8_t *data;
    size_t size;
} ntrugen_span;

/* Without its UTF-8 byte order mark, if it has one. */
NTRUGEN_API ntrugen_span ntrugen_text_without_bom(ntrugen_span text);
/* Without white space at either end. */
NTRUGEN_API ntrugen_span ntrugen_text_trimmed(ntrugen_span text);
/* Cuts off the next line, which ends at LF, CRLF, CR or the end of the text, and returns it trimmed. */
NTRUGEN_API ntrugen_span ntrugen_text_next_line(ntrugen_span *text);
/* If the text starts with these size bytes, drops them and returns true. */
NTRUGEN_API bool ntrugen_text_take(ntrugen_span *text, const void *marker, size_t size);

#ifdef __cplusplus
}
#endif
#endif
