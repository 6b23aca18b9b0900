/* The layout of text that may hold secrets. These functions make public where the white space and the
 * markers are, and nothing about the characters between them. */
#ifndef NG_TEXT_H
#define NG_TEXT_H

#include "lib/base/ct.h"
#include "ntrugen/text.h"

/* A mask: whether low <= c <= high. */
NG_INLINE uint32_t ct_between(uint32_t c, uint32_t low, uint32_t high)
{
    return ~ct_negative((int32_t)((c - low) | (high - c)));
}

/* A mask. */
NG_INLINE uint32_t ct_equal(uint32_t a, uint32_t b)
{
    return ~ct_nonzero(a ^ b);
}

/* A mask: whether c is a space, a tab, or one of the characters that end a line or a page. */
NG_INLINE uint32_t ct_space(uint32_t c)
{
    return ct_equal(c, ' ') | ct_between(c, '\t', '\r');
}

/* Public, like every place of white space. */
NG_INLINE bool ng_is_space(uint32_t c)
{
    return ct_reveal(ct_space(c)) != 0;
}

/* Drops the first count bytes, which must be there. */
NG_INLINE ntrugen_span ng_span_after(ntrugen_span span, size_t count)
{
    return (ntrugen_span){span.data + count, span.size - count};
}

#define NG_TEXT_TAKE(text, literal) ntrugen_text_take(text, literal, sizeof(literal) - 1)

/* The line that the byte at this offset is on, and its place in that line, both from 1. */
size_t ng_text_line_number(ntrugen_span text, size_t offset);
size_t ng_text_column_number(ntrugen_span text, size_t offset);
/* The number of bytes that are not white space. */
size_t ng_text_characters(ntrugen_span text);

/* Whether all after a byte order mark is printable ASCII or white space. */
bool ng_text_is_ascii(ntrugen_span text);
/* Whether it starts as ASCII does in UTF-16, of either byte order, with or without a mark. */
bool ng_text_is_utf16(ntrugen_span text);

#endif
