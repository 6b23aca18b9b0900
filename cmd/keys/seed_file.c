#include "cmd/keys/seed_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "cmd/io/report.h"
#include "cmd/keys/schemes.h"
#include "formats/containers/hex.h"
#include "formats/containers/text.h"

#define COMMENTS_MAX 512
/* A fingerprint with colons fits. */
#define VALUE_MAX 128

typedef enum {
    FIELD_SCHEME,
    FIELD_RNG,
    FIELD_INDEX,
    FIELD_FINGERPRINT,
    FIELD_NONE
} field;

bytes seed_file_write(bytes value, key_name name, const fingerprint *first)
{
    char *text = allocate(COMMENTS_MAX + 2 * value.size + 1);
    (void)snprintf(text, COMMENTS_MAX,
                   "# A secret seed. To make its key again: ntrugen keygen --seed-file FILE\n"
                   "# scheme: %s\n# rng: %s\n# index: %" PRIu64 "\n# fingerprint: %s\n",
                   ntrugen_scheme_name(name.scheme), ntrugen_rng_name(name.rng), name.index, first->hex);
    size_t size = strlen(text);
    ng_hex_encode(text + size, value.data, value.size);
    size += 2 * value.size;
    text[size++] = '\n';
    return (bytes){(uint8_t *)text, size};
}

static field field_named(ng_span name)
{
    static const struct {
        const char *name;
        field field;
    } fields[] = {{"scheme", FIELD_SCHEME},
                  {"rng", FIELD_RNG},
                  {"generator", FIELD_RNG},
                  {"index", FIELD_INDEX},
                  {"fingerprint", FIELD_FINGERPRINT}};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        if (strlen(fields[i].name) == name.size &&
            strncasecmp(fields[i].name, (const char *)name.data, name.size) == 0)
            return fields[i].field;
    return FIELD_NONE;
}

static bool set_field(seed_notes *notes, field which, ng_span span)
{
    char value[VALUE_MAX + 1] = {0};
    if (span.size > VALUE_MAX || memchr(span.data, 0, span.size) != NULL)
        return false;
    memcpy(value, span.data, span.size);
    switch (which) {
    case FIELD_SCHEME:
        notes->name.scheme = scheme_by_name(value, 0);
        return notes->name.scheme != NULL;
    case FIELD_RNG:
        notes->has_rng = true;
        return rng_by_name(&notes->name.rng, value);
    case FIELD_INDEX:
        return parse_number(&notes->name.index, value);
    default:
        return fingerprint_parse(&notes->fingerprint, value);
    }
}

seed_notes seed_file_take_notes(bytes text, const char *file_name)
{
    seed_notes notes = {0};
    bool seen[FIELD_NONE] = {false};
    ng_span rest = ng_text_without_bom((ng_span){text.data, text.size});
    for (size_t number = 1; rest.size > 0; number++) {
        ng_span line = ng_text_next_line(&rest), comment = line;
        if (!NG_TEXT_TAKE(&comment, "#"))
            continue;

        const uint8_t *colon = memchr(comment.data, ':', comment.size);
        ng_span name = {comment.data, colon != NULL ? (size_t)(colon - comment.data) : 0};
        field which = field_named(ng_text_trimmed(name));
        if (which != FIELD_NONE) {
            name = ng_text_trimmed(name);
            if (seen[which])
                fail(EXIT_INVALID, "%s, line %zu: a second %.*s; a file holds one seed", file_name, number,
                     (int)name.size, name.data);
            seen[which] = true;
            ng_span value = ng_span_after(comment, (size_t)(colon + 1 - comment.data));
            if (!set_field(&notes, which, ng_text_trimmed(value)))
                fail(EXIT_INVALID, "%s, line %zu: not a valid %.*s", file_name, number, (int)name.size,
                     name.data);
        }
        memset(text.data + (line.data - text.data), ' ', line.size);
    }
    return notes;
}
