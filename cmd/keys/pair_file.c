/* A polynomial is a run of integers. A bracket, a semicolon or a name ends it, and so does the end of a line
 * outside all brackets. So lists may nest and wrap in any way, and nothing recurses. */
#include "cmd/keys/pair_file.h"

#include <inttypes.h>
#include <string.h>

#include "cmd/io/report.h"
#include "ntrugen/solve.h"
#include "ntrugen/text.h"

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
#define BLANKS " \t"
#define OPENERS "[({"
#define CLOSERS "])}"
#define MINUS_SIGN "\xE2\x88\x92"
#define NO_BREAK_SPACE "\xC2\xA0"

/* What stood before a list, as in f = [...] or "f": [...]. Its first two values are indexes. */
typedef enum {
    NAME_F,
    NAME_G,
    NAME_NONE,
    NAME_Q,
    NAME_OTHER
} name;

/* The text is read twice: to count, with the two arrays NULL, and then to fill them. */
typedef struct {
    const char *file_name;
    uint64_t q;
    const char *at, *end;
    size_t line, depth;
    name pending;       /* for the next run */
    size_t named_depth; /* of that name, counting the parentheses of a call after it */

    int32_t *entries;
    size_t entry_count;
    pair_list list;

    /* The pair that is being read: where f and g start among the entries, and their sizes, 0 until they are
     * read. */
    size_t start[2], size[2], first_line;
    bool named;
} reader;

#define REFUSE(in, format, ...)                                                                              \
    fail(EXIT_INVALID, "%s, line %zu: " format, (in)->file_name, (in)->line, __VA_ARGS__)

static bool is_in(const char *set, char c)
{
    return c != '\0' && strchr(set, c) != NULL;
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool take(reader *in, const char *word)
{
    bool found = *in->at == *word && strncmp(in->at, word, strlen(word)) == 0;
    in->at += found ? strlen(word) : 0;
    return found;
}

/* Passes blanks, commas, comments and, if it may, the ends of lines. */
static void skip_space(reader *in, bool across_lines)
{
    for (;;) {
        char c = *in->at;
        if (c == ' ' || c == ',' || c == '\t')
            in->at++;
        else if (c == '#')
            in->at += strcspn(in->at, "\r\n");
        else if (across_lines && (take(in, "\r\n") || take(in, "\n") || take(in, "\r")))
            in->line++;
        else if (!take(in, NO_BREAK_SPACE))
            return;
    }
}

/* ---- Integers and polynomials ---- */

/* False, having read nothing, unless an integer stands here by itself. One beyond 2^59 comes out as any such.
 */
static bool read_integer(reader *in, int64_t *value)
{
    const char *start = in->at;
    bool numpy = take(in, "np.int"); /* as in np.int64(3) */
    if (numpy) {
        in->at += strspn(in->at, DIGITS);
        numpy = take(in, "(");
    }
    bool negative = !take(in, "+") && (take(in, "-") || take(in, MINUS_SIGN));
    bool found = is_digit(*in->at) && (numpy || *start != 'n');
    for (*value = 0; is_digit(*in->at); in->at++)
        *value = *value >> 59 ? *value : 10 * *value + (*in->at - '0');
    *value = negative ? -*value : *value;
    found = found && (!numpy || take(in, ")"));
    if (found && (*in->at == ' ' || *in->at == ',' || in->at == in->end ||
                  is_in("\t\r\n#;" CLOSERS, *in->at) || take(in, NO_BREAK_SPACE)))
        return true;
    in->at = start;
    return false;
}

/* Which of the two the next polynomial is. */
static name next_member(const reader *in)
{
    return in->pending <= NAME_G ? in->pending : in->size[NAME_F] ? NAME_G : NAME_F;
}

static _Noreturn void refuse_entry(const reader *in, size_t entries_before)
{
    const char *advice = "";
    size_t length = strcspn(in->at, BLANKS ",\r\n");
    if (strncmp(in->at, "...", 3) == 0)
        advice = "; the list was shortened when it was printed";
    else if (memchr(in->at, '^', length) || memchr(in->at, '*', length) || (length == 1 && *in->at == 'x'))
        advice = "; give a list of coefficients, such as list(f) in Sage";
    REFUSE(in, "entry %zu of %c is not an integer%s", entries_before + 1, "fg"[next_member(in)], advice);
}

static void finish_pair(reader *in)
{
    size_t degree = in->size[NAME_F];
    if (degree != in->size[NAME_G] || degree < 2 || (degree & (degree - 1)) != 0)
        REFUSE(in, "f has %zu coefficients and g has %zu; both need the same power of two, from 2 to %d%s",
               degree, in->size[NAME_G], NTRUGEN_SOLVE64_MAX_DEGREE,
               degree == 1 ? "; put a polynomial on one line, with blanks or commas" : "");
    if (in->list.pairs != NULL)
        in->list.pairs[in->list.count] =
            (pair){in->entries + in->start[NAME_F], in->entries + in->start[NAME_G], degree, in->first_line};
    in->list.count++;
    in->size[NAME_F] = in->size[NAME_G] = 0;
}

/* From its first entry, which has been read. */
static void read_polynomial(reader *in, int64_t value)
{
    name which = next_member(in);
    bool is_first = in->size[NAME_F] + in->size[NAME_G] == 0;
    if (!is_first && (in->size[which] > 0 || in->named != (in->pending != NAME_NONE)))
        REFUSE(in, "%s", "each pair needs one f and one g, both with their names or both without");
    /* Beside pairs with names, other lists are something else, such as the rows of a basis. */
    if (in->list.count > 0 && in->named != (in->pending != NAME_NONE))
        REFUSE(in, "%s",
               "some pairs have the names f and g, and some do not; name all, or remove the other lists");
    in->named = in->pending != NAME_NONE;
    in->first_line = is_first ? in->line : in->first_line;
    in->start[which] = in->entry_count;
    size_t size = 0;
    do {
        if (value < -NTRUGEN_SOLVE64_MAX_COEFFICIENT || value > NTRUGEN_SOLVE64_MAX_COEFFICIENT)
            REFUSE(in, "entry %zu of %c is beyond the limit of %d in magnitude", size + 1, "fg"[which],
                   NTRUGEN_SOLVE64_MAX_COEFFICIENT);
        if (size++ == NTRUGEN_SOLVE64_MAX_DEGREE)
            REFUSE(in, "%c has more than %d coefficients", "fg"[which], NTRUGEN_SOLVE64_MAX_DEGREE);
        if (in->entries != NULL)
            in->entries[in->entry_count] = (int32_t)value;
        in->entry_count++;
        skip_space(in, in->depth > 0);
    } while (read_integer(in, &value));
    if (in->at < in->end && !is_in("\r\n;" CLOSERS, *in->at))
        refuse_entry(in, size);
    in->size[which] = size;
    if (!is_first)
        finish_pair(in);
}

/* A name before a list of lists is not that of a run. */
static void forget_outer_name(reader *in)
{
    if (in->pending > NAME_NONE && in->depth > in->named_depth + 1)
        in->pending = NAME_NONE;
}

/* Whether a bare name starts here, after a blank or a comma. It is never at the start of the text. */
static bool is_at_name(const char *at)
{
    if (!is_in(BLANKS ",", at[-1]) || !is_in(LETTERS, *at))
        return false;
    at += strspn(at, LETTERS DIGITS);
    return is_in(":=", at[strspn(at, BLANKS)]);
}

/* Passes the rest of a value that does not matter, such as F, h or null: to the end of its list, of its
 * field, or outside all brackets to the next name or the end of its line. */
static void skip_value(reader *in)
{
    const char *stops = in->depth == 0 ? "\r\n;#" : in->depth == in->named_depth ? "," CLOSERS : CLOSERS;
    for (; in->at < in->end && !is_in(stops, *in->at) && !(in->depth == 0 && is_at_name(in->at)); in->at++)
        in->line += *in->at == '\n';
    in->pending = NAME_NONE;
}

/* From its first integer, which has been read. */
static void read_run(reader *in, int64_t value)
{
    if (in->pending == NAME_Q && (uint64_t)value != in->q)
        REFUSE(in, "this q is not the %" PRIu64 " that the options give", in->q);
    if (in->pending > NAME_NONE)
        skip_value(in);
    else
        read_polynomial(in, value);
    in->pending = NAME_NONE;
}

/* ---- Names ---- */

/* Passes a word, bare or in quotes, and returns it without them. Its size is 0 if there is none. */
static ntrugen_span read_word(reader *in)
{
    const char *start = in->at;
    if (is_in("\"'", *start)) {
        const char stops[] = {*start, '\r', '\n', '\0'};
        size_t size = strcspn(start + 1, stops);
        bool closed = start[1 + size] == *start;
        in->at += closed ? size + 2 : 0;
        return (ntrugen_span){(const uint8_t *)start + 1, closed ? size : 0};
    }
    in->at += is_in(LETTERS, *start) ? strspn(start, LETTERS DIGITS ".") : 0;
    return (ntrugen_span){(const uint8_t *)start, (size_t)(in->at - start)};
}

static bool is_word(ntrugen_span word, const char *text)
{
    return word.size == strlen(text) && memcmp(word.data, text, word.size) == 0;
}

/* What is neither an integer nor a bracket: a name, a call that makes a list, or the value of a name that
 * does not matter, such as a string or null. */
static void read_other(reader *in)
{
    const char *start = in->at;
    ntrugen_span word = read_word(in);
    in->at += strspn(in->at, BLANKS);
    if (word.size > 0 && (take(in, ":") || take(in, "="))) {
        in->pending = is_word(word, "f")   ? NAME_F
                      : is_word(word, "g") ? NAME_G
                      : is_word(word, "q") ? NAME_Q
                                           : NAME_OTHER;
        in->named_depth = in->depth;
    } else if (*in->at == '(' &&
               (is_word(word, "array") || is_word(word, "np.array") || is_word(word, "vector"))) {
        in->named_depth++;
    } else if (in->pending == NAME_OTHER) {
        skip_value(in);
    } else if (in->pending == NAME_Q) {
        REFUSE(in, "%s", "q is not an integer");
    } else {
        in->at = start;
        refuse_entry(in, 0);
    }
}

static void read_text(reader *in)
{
    for (skip_space(in, true); in->at < in->end; skip_space(in, true)) {
        int64_t value;
        if (read_integer(in, &value)) {
            read_run(in, value);
        } else if (is_in(OPENERS, *in->at)) {
            in->at++;
            in->depth++;
            forget_outer_name(in);
        } else if (is_in(CLOSERS, *in->at)) {
            if (in->depth-- == 0)
                REFUSE(in, "%c closes no bracket", *in->at);
            in->at++;
            in->pending = NAME_NONE;
        } else if (!take(in, ";")) {
            read_other(in);
        }
    }
    if (in->depth > 0)
        fail(EXIT_INVALID, "%s: a bracket is not closed, so the file may be cut short", in->file_name);
    if (in->list.count == 0 || in->size[NAME_F] + in->size[NAME_G] > 0)
        fail(EXIT_INVALID, "%s: in pair %zu, %c is missing; give f and g as two lines or lists of integers",
             in->file_name, in->list.count + 1, in->size[NAME_F] ? 'g' : 'f');
}

pair_list pair_file_read(bytes text, const char *file_name, uint64_t q)
{
    ntrugen_span rest = ntrugen_text_without_bom((ntrugen_span){text.data, text.size});
    if (memchr(rest.data, '\0', rest.size) != NULL)
        fail(EXIT_INVALID, "%s: has a zero byte, so it is in UTF-16 or is not text; save it as UTF-8",
             file_name);
    const char *start = (const char *)rest.data;
    reader in = {file_name, q, start, start + rest.size, .line = 1, .pending = NAME_NONE};
    reader counter = in;
    read_text(&counter);
    in.entries = allocate(counter.entry_count * sizeof *in.entries);
    in.list.pairs = allocate(counter.list.count * sizeof *in.list.pairs);
    read_text(&in);
    return in.list;
}
