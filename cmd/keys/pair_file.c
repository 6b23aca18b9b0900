#include "cmd/keys/pair_file.h"

#include <stdlib.h>
#include <string.h>

#include "cmd/io/report.h"
#include "formats/containers/text.h"
#include "ntrugen/ntrugen.h"

typedef struct {
    const char *file_name;
    size_t line; /* the number of the last one read */
    ntrugen_span rest;
} reader;

static bool is_separator(char c)
{
    return c != '\0' && strchr(" \t,[](){}", c) != NULL;
}

/* Empty at the end of the text. */
static ntrugen_span next_filled_line(reader *in)
{
    ntrugen_span line = {in->rest.data, 0};
    for (; line.size == 0 && in->rest.size > 0; in->line++)
        line = ntrugen_text_next_line(&in->rest);
    return line;
}

/* Returns the degree. strtol stops within the line, which white space or the file's final zero follows. */
static size_t read_polynomial(reader *in, int8_t *out, const char *name)
{
    ntrugen_span line = next_filled_line(in);
    if (line.size == 0)
        fail(EXIT_INVALID, "%s: %s is missing; give f and g as two lines of integers", in->file_name, name);

    size_t degree = 0;
    for (const char *at = (const char *)line.data, *end = at + line.size; at < end;) {
        if (is_separator(*at)) {
            at++;
            continue;
        }
        char *after;
        long value = strtol(at, &after, 10);
        if (after == at || (after < end && !is_separator(*after)))
            fail(EXIT_INVALID, "%s, line %zu: entry %zu of %s is not an integer", in->file_name, in->line,
                 degree + 1, name);
        if (value < -INT8_MAX || value > INT8_MAX)
            fail(EXIT_INVALID, "%s, line %zu: entry %zu of %s is not within -127 to 127", in->file_name,
                 in->line, degree + 1, name);
        if (degree == NTRUGEN_SOLVE_MAX_DEGREE)
            fail(EXIT_INVALID, "%s, line %zu: %s has more than %d coefficients", in->file_name, in->line,
                 name, NTRUGEN_SOLVE_MAX_DEGREE);
        out[degree++] = (int8_t)value;
        at = after;
    }
    return degree;
}

size_t pair_file_read(int8_t *f, int8_t *g, bytes text, const char *file_name)
{
    reader in = {file_name, 0, ntrugen_text_without_bom((ntrugen_span){text.data, text.size})};
    if (ng_text_is_utf16(in.rest))
        fail(EXIT_INVALID, "%s: %s", in.file_name, ntrugen_status_text(NTRUGEN_ERR_UTF16));
    size_t degree = read_polynomial(&in, f, "f"), degree_of_g = read_polynomial(&in, g, "g");
    if (next_filled_line(&in).size > 0)
        fail(EXIT_INVALID, "%s, line %zu: a third line; give f and g on one line each", in.file_name,
             in.line);
    if (degree != degree_of_g || ntrugen_solve_work_size(degree) == 0)
        fail(EXIT_INVALID,
             "%s: f has %zu coefficients and g has %zu; both need the same power of two, from 2 to %d",
             in.file_name, degree, degree_of_g, NTRUGEN_SOLVE_MAX_DEGREE);
    return degree;
}
