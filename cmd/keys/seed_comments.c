/* People retype these files, and add comments of their own. A typo in a label must not turn a note into one
 * of those, for then the key would change, or its check would be off. */
#include "cmd/keys/seed_comments.h"

#include <ctype.h>
#include <string.h>

#include "cmd/io/report.h"
#include "cmd/keys/schemes.h"

/* A scheme's name, a generator's or an index fits. */
#define VALUE_MAX 32
/* So many hex digits in a row are meant as a fingerprint, even if some of its 64 are missing. */
#define DIGEST_DIGITS_MIN 48

typedef enum {
    FIELD_SCHEME,
    FIELD_RNG,
    FIELD_INDEX,
    FIELD_FINGERPRINT,
    FIELD_COUNT
} field;

typedef struct {
    const char *name;
    field field;
    unsigned typos; /* a label with up to this many is taken for an attempt at the name */
} label;

static const label labels[] = {{"scheme", FIELD_SCHEME, 2},
                               {"rng", FIELD_RNG, 2},
                               {"generator", FIELD_RNG, 2},
                               {"index", FIELD_INDEX, 2},
                               {"fingerprint", FIELD_FINGERPRINT, 3}};

typedef struct {
    const char *file_name;
    size_t line;
    seed_notes notes;
    bool seen[FIELD_COUNT];

    /* Of the comments that have no exact label: */
    size_t mistyped_line[FIELD_COUNT]; /* one with nearly the label, and a value that suits it */
    seed_notes mistyped;               /* those values */
    size_t digest_line;                /* one that ends in something like a fingerprint */
    fingerprint digest;                /* that fingerprint, if it is a valid one */
} reader;

static ntrugen_span after(ntrugen_span text, size_t count)
{
    return (ntrugen_span){text.data + count, text.size - count};
}

/* Whether at most `typos` added, dropped or changed letters turn the text, in any case, into the name. */
static bool is_near(ntrugen_span text, const char *name, unsigned typos)
{
    for (; text.size > 0 && *name != '\0' && tolower(text.data[0]) == *name; name++)
        text = after(text, 1);
    if (text.size == 0 || *name == '\0')
        return text.size + strlen(name) <= typos;
    return typos > 0 && (is_near(after(text, 1), name, typos - 1) || is_near(text, name + 1, typos - 1) ||
                         is_near(after(text, 1), name + 1, typos - 1));
}

static bool set_field(seed_notes *notes, field which, ntrugen_span span)
{
    if (which == FIELD_FINGERPRINT)
        return fingerprint_parse(&notes->fingerprint, span);
    char value[VALUE_MAX + 1] = {0};
    if (span.size > VALUE_MAX || memchr(span.data, 0, span.size) != NULL)
        return false;
    memcpy(value, span.data, span.size);
    if (which == FIELD_INDEX)
        return parse_number(&notes->name.index, value);
    if (which == FIELD_RNG)
        return notes->has_rng = rng_by_name(&notes->name.rng, value);
    notes->name.scheme = scheme_by_name(value, 0);
    return notes->name.scheme != NULL;
}

/* The hex digits and colons that a comment ends in, from the first digit on. */
static ntrugen_span hex_at_end(ntrugen_span comment)
{
    size_t start = comment.size;
    while (start > 0 && (isxdigit(comment.data[start - 1]) || comment.data[start - 1] == ':'))
        start--;
    while (start < comment.size && comment.data[start] == ':')
        start++;
    return after(comment, start);
}

static bool read_exact(reader *r, ntrugen_span comment)
{
    const uint8_t *colon = memchr(comment.data, ':', comment.size);
    if (colon == NULL)
        return false;
    size_t name_size = (size_t)(colon - comment.data);
    ntrugen_span name = ntrugen_text_trimmed((ntrugen_span){comment.data, name_size});
    for (const label *each = labels; each < labels + COUNT_OF(labels); each++) {
        if (!is_near(name, each->name, 0))
            continue;
        if (r->seen[each->field])
            fail(EXIT_INVALID, "%s, line %zu: a second %s; a file holds one seed", r->file_name, r->line,
                 each->name);
        r->seen[each->field] = true;
        if (!set_field(&r->notes, each->field, ntrugen_text_trimmed(after(comment, name_size + 1))))
            fail(EXIT_INVALID, "%s, line %zu: not a valid %s", r->file_name, r->line, each->name);
        return true;
    }
    return false;
}

static bool is_in_word(uint8_t c)
{
    return isalnum(c) || c == '-' || c == '_';
}

/* The colon may be the typo, so the value is taken to be the last word. */
static void read_inexact(reader *r, ntrugen_span comment)
{
    while (comment.size > 0 && !isalnum(comment.data[comment.size - 1]))
        comment.size--;
    size_t start = comment.size;
    while (start > 0 && is_in_word(comment.data[start - 1]))
        start--;
    ntrugen_span value = after(comment, start), digest = hex_at_end(comment);
    bool has_digest = digest.size >= DIGEST_DIGITS_MIN;
    if (has_digest)
        start = comment.size - digest.size;
    while (start > 0 && !isalnum(comment.data[start - 1]))
        start--;

    for (const label *each = labels; each < labels + COUNT_OF(labels); each++) {
        if (r->mistyped_line[each->field] == 0 &&
            is_near((ntrugen_span){comment.data, start}, each->name, each->typos) &&
            (each->field == FIELD_FINGERPRINT ? has_digest : set_field(&r->mistyped, each->field, value)))
            r->mistyped_line[each->field] = r->line;
    }
    if (has_digest && (r->digest_line == 0 || r->mistyped_line[FIELD_FINGERPRINT] == r->line)) {
        r->digest_line = r->line;
        if (!fingerprint_parse(&r->digest, digest))
            r->digest = (fingerprint){0};
    }
}

/* Comments may have run together onto one line. Version 0.1.0 did not read those, so they raise doubts and
 * never name the key. */
static void read_pieces(reader *r, ntrugen_span comment)
{
    ntrugen_span rest = comment;
    for (const uint8_t *mark; (mark = memchr(rest.data, '#', rest.size)) != NULL;) {
        size_t size = (size_t)(mark - rest.data);
        read_inexact(r, ntrugen_text_trimmed((ntrugen_span){rest.data, size}));
        rest = after(rest, size + 1);
    }
    read_inexact(r, ntrugen_text_trimmed(rest));
    read_inexact(r, comment); /* as in "index #7" */
}

/* A fingerprint settles every doubt, since a wrong reading will not give it. */
static void settle_doubts(reader *r)
{
    if (r->seen[FIELD_FINGERPRINT])
        return;
    /* Every saved seed had a fingerprint, so in one of those it is known by its looks alone. */
    bool was_saved = r->seen[FIELD_SCHEME] && r->seen[FIELD_INDEX];
    if (r->digest_line > 0 && (was_saved || r->mistyped_line[FIELD_FINGERPRINT] > 0)) {
        r->notes.fingerprint = r->digest;
        if (!fingerprint_is_known(&r->digest))
            fail(EXIT_INVALID, "%s, line %zu: not a valid fingerprint", r->file_name, r->digest_line);
        return;
    }
    r->notes.doubtful = r->mistyped.name;
    r->notes.doubtful_scheme = r->seen[FIELD_SCHEME] ? 0 : r->mistyped_line[FIELD_SCHEME];
    r->notes.doubtful_rng = r->seen[FIELD_RNG] ? 0 : r->mistyped_line[FIELD_RNG];
    r->notes.doubtful_index = r->seen[FIELD_INDEX] ? 0 : r->mistyped_line[FIELD_INDEX];
}

/* Whether every line is a comment or empty, and one ends in what may be a seed. */
static bool is_all_in_comments(ntrugen_span rest)
{
    bool found = false;
    while (rest.size > 0) {
        ntrugen_span line = ntrugen_text_next_line(&rest);
        if (line.size > 0 && !ntrugen_text_take(&line, "#", 1))
            return false;
        found |= hex_at_end(line).size >= 2 * NTRUGEN_SEED_MIN;
    }
    return found;
}

seed_notes seed_take_comments(bytes text, const char *file_name)
{
    reader r = {.file_name = file_name};
    ntrugen_span rest = ntrugen_text_without_bom((ntrugen_span){text.data, text.size});
    if (is_all_in_comments(rest))
        fail(
            EXIT_INVALID,
            "%s: no seed outside the comments; if the file was pasted onto one line, start a new line before "
            "each # and before the seed, which comes last",
            file_name);
    for (r.line = 1; rest.size > 0; r.line++) {
        ntrugen_span line = ntrugen_text_next_line(&rest), comment = line;
        if (!ntrugen_text_take(&comment, "#", 1))
            continue;
        comment = ntrugen_text_trimmed(comment);
        if (!read_exact(&r, comment))
            read_pieces(&r, comment);
        memset(text.data + (line.data - text.data), ' ', line.size);
    }
    settle_doubts(&r);
    return r.notes;
}
