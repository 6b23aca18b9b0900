#include "cmd/keys/unicode.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "cmd/os/system.h"
#include "formats/containers/text.h"

/* Returns the size of the character at text, or 0 if it is not well-formed UTF-8. Needs size > 0. */
static size_t decode(uint32_t *character, const uint8_t *text, size_t size)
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

/* Combining accents, Hangul jamo and kana voicing marks. The set is fixed for ever: a wider one would
 * refuse passphrases that once worked. */
static bool is_decomposed(uint32_t c)
{
    return (c >= 0x300 && c <= 0x36F) || (c >= 0x1100 && c <= 0x11FF) || c == 0x3099 || c == 0x309A;
}

const char *text_objection(const uint8_t *text, size_t size)
{
    for (size_t at = 0, length; at < size; at += length) {
        uint32_t c;
        length = decode(&c, text + at, size - at);
        /* Nobody types a zero byte, but UTF-16 is full of them. */
        if (length == 0 || c == 0)
            return "is not UTF-8 text; save or type it as UTF-8";
        if (is_decomposed(c))
            return "is in decomposed Unicode form, which differs between systems; use the composed form "
                   "(NFC)";
    }
    return NULL;
}

/* Not a control character, a line separator or a change of direction. */
static bool is_printable(uint32_t c)
{
    return c >= 0x20 && !(c >= 0x7F && c <= 0x9F) && !(c >= 0x2028 && c <= 0x202E) &&
           !(c >= 0x2066 && c <= 0x2069);
}

/* Looks like a plain space, or like nothing. The joiners are left out, as emoji and some scripts need them.
 */
static bool is_invisible(uint32_t c)
{
    return c == 0xA0 || c == 0xAD || (c >= 0x2000 && c <= 0x200B) || c == 0x200E || c == 0x200F ||
           c == 0x202F || c == 0x2060 || c == 0xFEFF;
}

const char *text_doubt(const uint8_t *text, size_t size)
{
    if (ng_text_trimmed((ng_span){text, size}).size != size)
        return "starts or ends with white space, which counts as part of it";
    for (size_t at = 0, length = 1; at < size && length > 0; at += length) {
        uint32_t c;
        length = decode(&c, text + at, size - at);
        if (is_invisible(c) || !is_printable(c))
            return "has a no-break space, a tab or another invisible character, which counts as part of it";
    }
    return NULL;
}

char *escape_unprintable(char *out, const char *text, const char *also)
{
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t c;
        size_t length = decode(&c, (const uint8_t *)text, (size_t)(end - text));
        if (length > 0 && is_printable(c) && strchr(also, *text) == NULL) {
            out = mempcpy(out, text, length);
            text += length;
        } else {
            out += snprintf(out, ESCAPE_GROWTH + 1, "\\x%02x", (uint8_t)*text++);
        }
    }
    *out = '\0';
    return out;
}

const char *shell_quote(const char *text)
{
    char *word = allocate(ESCAPE_GROWTH * strlen(text) + sizeof "$''");
    char *end = escape_unprintable(word, text, "");
    if ((size_t)(end - word) != strlen(text)) {
        end = escape_unprintable(stpcpy(word, "$'"), text, "\\'");
    } else {
        end = stpcpy(word, "'");
        for (; *text != '\0'; text++)
            end = *text == '\'' ? stpcpy(end, "'\\''") : mempcpy(end, text, 1);
    }
    memcpy(end, "'", sizeof "'");
    return word;
}
