#include "cmd/io/utf8.h"

#include <stdio.h>
#include <string.h>

size_t utf8_decode(uint32_t *character, const uint8_t *text, size_t size)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    *character = text[0];
    if (text[0] < 0x80)
        return 1;
    size_t length = 2 + (size_t)(text[0] >= 0xE0) + (size_t)(text[0] >= 0xF0);
    if (text[0] < 0xC0 || text[0] > 0xF4 || length > size)
        return 0;
    uint32_t c = text[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80)
            return 0;
        c = c << 6 | (text[i] & 0x3FU);
    }
    *character = c;
    bool surrogate = c >= 0xD800 && c <= 0xDFFF;
    return c < least[length] || c > 0x10FFFF || surrogate ? 0 : length;
}

size_t utf8_encode(uint8_t out[UTF8_SIZE_MAX], uint32_t c)
{
    static const uint8_t first_bits[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t length = c < 0x80 ? 1 : c < 0x800 ? 2 : c < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, c >>= 6)
        out[i] = (uint8_t)(0x80 | (c & 0x3F));
    out[0] = (uint8_t)(first_bits[length] | c);
    return length;
}

bool is_printable(uint32_t c)
{
    return c >= 0x20 && !(c >= 0x7F && c <= 0x9F) && !(c >= 0x2028 && c <= 0x202E) &&
           !(c >= 0x2066 && c <= 0x2069);
}

char *escape_unprintable(char *out, const char *text, const char *also)
{
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t c;
        size_t length = utf8_decode(&c, (const uint8_t *)text, (size_t)(end - text));
        if (length > 0 && is_printable(c) && strchr(also, *text) == NULL) {
            memcpy(out, text, length);
            out += length;
            text += length;
        } else {
            out += snprintf(out, ESCAPE_GROWTH + 1, "\\x%02x", (uint8_t)*text++);
        }
    }
    *out = '\0';
    return out;
}
