/* Three steps: take each character apart, sort each run of accents by class, and put together what has a
 * composed form. A starter is a character of class 0. ASCII never reaches the tables. */
#include "cmd/keys/nfc.h"

#include <stdlib.h>

#include "cmd/io/process.h"

/* The class of every character from this one up to the next row's. */
typedef struct {
    uint32_t from;
    uint8_t class;
} class_run;

/* whole is first and then second, or first alone if second is 0. The rows are in the order of whole. */
typedef struct {
    uint32_t whole, first, second;
    bool composes;
} mapping;

#include "cmd/keys/nfc_tables.h"

#define UNASSIGNED 255
#define ASCII_END 0x80

/* A Hangul syllable is SYLLABLE + (lead * VOWELS + vowel) * TAILS + tail, where tail 0 is none. Its letters
 * are LEAD + lead, VOWEL + vowel and TAIL + tail (the Unicode Standard, section 3.12). */
enum {
    SYLLABLE = 0xAC00,
    LEAD = 0x1100,
    VOWEL = 0x1161,
    TAIL = 0x11A7,
    LEADS = 19,
    VOWELS = 21,
    TAILS = 28
};

static uint8_t class_in_table(uint32_t c)
{
    if (c < ASCII_END)
        return 0;
    size_t low = 0, high = COUNT_OF(class_runs);
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(class_runs[middle].from <= c ? &low : &high) = middle;
    }
    return class_runs[low].class;
}

bool nfc_is_assigned(uint32_t c)
{
    return class_in_table(c) != UNASSIGNED;
}

static uint8_t class_of(uint32_t c)
{
    uint8_t class = class_in_table(c);
    return class == UNASSIGNED ? 0 : class;
}

static int compare_whole(const void *key, const void *row)
{
    uint32_t c = *(const uint32_t *)key, whole = ((const mapping *)row)->whole;
    return (c > whole) - (c < whole);
}

/* Adds the parts of c to the count characters of out, each accent at its place, and returns the new count.
 * Hangul syllables stay whole, since the last step would only put them together again. */
static size_t add_parts(uint32_t *out, size_t count, uint32_t c)
{
    const mapping *row =
        c < ASCII_END ? NULL : bsearch(&c, mappings, COUNT_OF(mappings), sizeof *mappings, compare_whole);
    if (row != NULL) {
        count = add_parts(out, count, row->first);
        return row->second != 0 ? add_parts(out, count, row->second) : count;
    }
    size_t place = count;
    for (uint8_t class = class_of(c); class != 0 && place > 0 && class_of(out[place - 1]) > class; place--)
        out[place] = out[place - 1];
    out[place] = c;
    return count + 1;
}

/* The character that the two make, or 0. */
static uint32_t composed(uint32_t first, uint32_t second)
{
    /* A character below the start of a range wraps round to a large number. */
    uint32_t lead = first - LEAD, vowel = second - VOWEL, syllable = first - SYLLABLE, tail = second - TAIL;
    if (lead < LEADS && vowel < VOWELS)
        return SYLLABLE + (lead * VOWELS + vowel) * TAILS;
    if (syllable < LEADS * VOWELS * TAILS && syllable % TAILS == 0 && tail > 0 && tail < TAILS)
        return first + tail;
    for (size_t i = 0; second >= ASCII_END && i < COUNT_OF(mappings); i++)
        if (mappings[i].first == first && mappings[i].second == second && mappings[i].composes)
            return mappings[i].whole;
    return 0;
}

size_t nfc_normalize(uint32_t *out, const uint32_t *text, size_t count)
{
    size_t parts = 0, kept = 0;
    for (size_t i = 0; i < count; i++)
        parts = add_parts(out, parts, text[i]);

    uint32_t *starter = NULL;
    for (size_t i = 0; i < parts; i++) {
        uint32_t c = out[i];
        /* It reaches the last starter only past accents of lower classes, and those are in order. */
        bool reaches =
            starter != NULL && (starter == &out[kept - 1] || class_of(out[kept - 1]) < class_of(c));
        uint32_t whole = reaches ? composed(*starter, c) : 0;
        if (whole != 0) {
            *starter = whole;
            continue;
        }
        if (class_of(c) == 0)
            starter = &out[kept];
        out[kept++] = c;
    }
    return kept;
}
