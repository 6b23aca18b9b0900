#include "formats/containers/text.h"

#include "lib/base/bytes.h"

bool ntrugen_text_take(ntrugen_span *text, const void *marker, size_t size)
{
    /* Public: only whether the whole marker is there. */
    if (text->size < size || ct_reveal(ct_differ(text->data, marker, size)))
        return false;
    *text = ng_span_after(*text, size);
    return true;
}

ntrugen_span ntrugen_text_without_bom(ntrugen_span text)
{
    (void)NG_TEXT_TAKE(&text, "\xEF\xBB\xBF");
    return text;
}

ntrugen_span ntrugen_text_trimmed(ntrugen_span text)
{
    while (text.size > 0 && ng_is_space(text.data[0]))
        text = ng_span_after(text, 1);
    while (text.size > 0 && ng_is_space(text.data[text.size - 1]))
        text.size--;
    return text;
}

/* Drops a line ending, if the text starts with one. */
static bool take_line_ending(ntrugen_span *text)
{
    bool carriage_return = NG_TEXT_TAKE(text, "\r");
    return NG_TEXT_TAKE(text, "\n") || carriage_return;
}

ntrugen_span ntrugen_text_next_line(ntrugen_span *text)
{
    ntrugen_span line = {text->data, 0};
    for (; text->size > 0 && !take_line_ending(text); line.size++)
        *text = ng_span_after(*text, 1);
    return ntrugen_text_trimmed(line);
}

size_t ng_text_line_number(ntrugen_span text, size_t offset)
{
    size_t line = 1;
    for (text.size = offset; text.size > 0;) {
        if (take_line_ending(&text))
            line++;
        else
            text = ng_span_after(text, 1);
    }
    return line;
}

size_t ng_text_column_number(ntrugen_span text, size_t offset)
{
    size_t column = 1;
    text.size = offset;
    for (text = ntrugen_text_without_bom(text); text.size > 0;) {
        if (take_line_ending(&text)) {
            column = 1;
            continue;
        }
        /* Public: only whether it continues a character of UTF-8, which no digit does. */
        column += !ct_reveal(ct_between(text.data[0], 0x80, 0xBF));
        text = ng_span_after(text, 1);
    }
    return column;
}

size_t ng_text_characters(ntrugen_span text)
{
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        count += !ng_is_space(text.data[i]);
    return count;
}

bool ng_text_is_ascii(ntrugen_span text)
{
    uint32_t ascii = UINT32_MAX;
    text = ntrugen_text_without_bom(text);
    for (size_t i = 0; i < text.size; i++)
        ascii &= ct_between(text.data[i], ' ', '~') | ct_space(text.data[i]);
    /* Public: one bit, which is the same for all but 2^-22 of the keys in any one format. */
    return ct_reveal(ascii) != 0;
}

bool ng_text_is_utf16(ntrugen_span text)
{
    /* Six characters after the place of a mark, so that random bytes pass with a chance of 2^-47. */
    if (text.size < 14)
        return false;
    uint32_t even = 0;
    uint32_t odd = 0;
    uint32_t nulls = 0;
    for (size_t i = 2; i < 14; i += 2) {
        even |= text.data[i];
        odd |= text.data[i + 1];
        nulls |= ~ct_nonzero((uint32_t)text.data[i] | text.data[i + 1]);
    }
    /* Public: it is false for all that is then read as a key. */
    return ct_reveal(~nulls & ~(ct_nonzero(even) & ct_nonzero(odd))) != 0;
}
