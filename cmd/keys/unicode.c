#include "cmd/keys/unicode.h"

#include <string.h>

#include "cmd/io/utf8.h"
#include "cmd/keys/nfc.h"
#include "ntrugen/text.h"

const char *text_objection(const uint8_t *text, size_t size)
{
    for (size_t at = 0, length; at < size; at += length) {
        uint32_t c;
        length = utf8_decode(&c, text + at, size - at);
        /* Nobody types a zero byte, but UTF-16 is full of them. */
        if (length == 0 || c == 0)
            return "is not UTF-8 text; save or type it as UTF-8";
    }
    return NULL;
}

bool text_normalize(bytes *normal, bytes text)
{
    uint32_t *typed = allocate((1 + NFC_PARTS_MAX) * text.size * sizeof *typed),
             *composed = typed + text.size;
    size_t count = 0;
    bool assigned = true;
    for (size_t at = 0, length = 1; at < text.size && length > 0; at += length) {
        length = utf8_decode(&typed[count], text.data + at, text.size - at);
        assigned &= nfc_is_assigned(typed[count++]);
    }
    count = nfc_normalize(composed, typed, count);
    *normal = (bytes){allocate(UTF8_SIZE_MAX * count + 1), 0};
    for (size_t i = 0; i < count; i++)
        normal->size += utf8_encode(normal->data + normal->size, composed[i]);
    return assigned;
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
    if (ntrugen_text_trimmed((ntrugen_span){text, size}).size != size)
        return "starts or ends with white space, which counts as part of it";
    for (size_t at = 0, length = 1; at < size && length > 0; at += length) {
        uint32_t c;
        length = utf8_decode(&c, text + at, size - at);
        if (is_invisible(c) || !is_printable(c))
            return "has a no-break space, a tab or another invisible character, which counts as part of it";
    }
    return NULL;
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
            end = stpcpy(end, *text == '\'' ? "'\\''" : (const char[]){*text, '\0'});
    }
    memcpy(end, "'", sizeof "'");
    return word;
}
