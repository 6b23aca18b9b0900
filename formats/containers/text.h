/* The layout of text that may hold secrets. These functions make public where the white space and the
 * markers are, and nothing about the characters between them. */
#ifndef NG_TEXT_H
#define NG_TEXT_H

#include <stdbool.h>

#include "lib/base/ct.h"

typedef struct {
    const uint8_t *data;
    size_t size;
} ng_span;

/* A mask: whether low <= c <= high. */
NG_INLINE uint32_t ct_between(uint32_t c, uint32_t low, uint32_t high)
{
    return ~ct_negative((int32_t)((c - low) | (high - c)));
}

/* A mask: whether c is a space, a tab, or one of the characters that end a line or a page. */
NG_INLINE uint32_t ct_space(uint32_t c)
{
    return ct_between(c, ' ', ' ') | ct_between(c, '\t', '\r');
}

/* Drops the first count bytes, which must be there. */
NG_INLINE ng_span ng_span_after(ng_span span, size_t count)
{
    return (ng_span){span.data + count, span.size - count};
}

/* If the text starts with these size bytes, drops them and returns true. */
bool ng_text_take(ng_span *text, const void *marker, size_t size);
#define NG_TEXT_TAKE(text, literal) ng_text_take(text, literal, sizeof(literal) - 1)

/* Without its UTF-8 byte order mark, if it has one. */
ng_span ng_text_without_bom(ng_span text);
/* Without white space at either end. */
ng_span ng_text_trimmed(ng_span text);
/* Cuts off the next line, which ends at LF, CRLF, CR or the end of the text, and returns it trimmed. */
ng_span ng_text_next_line(ng_span *text);
/* The line that the byte at this offset is on, from 1. */
size_t ng_text_line_number(ng_span text, size_t offset);

/* Whether all after a byte order mark is printable ASCII or white space. */
bool ng_text_is_ascii(ng_span text);
/* Whether it starts as ASCII does in UTF-16, of either byte order, with or without a mark. */
bool ng_text_is_utf16(ng_span text);

#endif
