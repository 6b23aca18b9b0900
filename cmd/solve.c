#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cmd/commands.h"
#include "cmd/input.h"
#include "cmd/print.h"
#include "formats/text.h"

typedef struct {
    const char *file_name;
    size_t line; /* the number of the last one read */
    ng_span rest;
} reader;

static bool is_separator(char c)
{
    return c != '\0' && strchr(" \t,[](){}", c) != NULL;
}

/* Empty at the end of the text. */
static ng_span next_filled_line(reader *in)
{
    ng_span line = {in->rest.data, 0};
    for (; line.size == 0 && in->rest.size > 0; in->line++)
        line = ng_text_next_line(&in->rest);
    return line;
}

/* Returns the degree. strtol stops within the line, which white space or the file's final zero follows. */
static size_t read_polynomial(reader *in, int8_t *out, const char *name)
{
    ng_span line = next_filled_line(in);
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

static size_t read_pair(const char *path, int8_t *f, int8_t *g)
{
    bytes text = input_read_all(path, "polynomial");
    reader in = {input_name(path), 0, ng_text_without_bom((ng_span){text.data, text.size})};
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

static void print_polynomial(const int32_t *p, size_t degree)
{
    for (size_t i = 0; i < degree; i++)
        print("%" PRId32 "%c", p[i], i + 1 < degree ? ' ' : '\n');
}

void run_solve(const arguments *args)
{
    option_require(args, OPT_Q);
    uint32_t q = (uint32_t)option_number(args, OPT_Q, 1, NTRUGEN_SOLVE_MAX_Q, 0);
    int8_t *f = allocate(NTRUGEN_SOLVE_MAX_DEGREE), *g = allocate(NTRUGEN_SOLVE_MAX_DEGREE);
    size_t degree = read_pair(args->operand[0], f, g), work_size = ntrugen_solve_work_size(degree);
    print_check(false);

    int32_t *F = allocate(degree * sizeof *F), *G = allocate(degree * sizeof *G);
    ntrugen_status status =
        ntrugen_solve(F, G, f, g, degree, q, args->backend, allocate(work_size), work_size);
    if (status == NTRUGEN_ERR_LIMITS)
        fail(EXIT_INVALID, "%s: |f|^2 + |g|^2 is beyond the solver's limit of %d",
             input_name(args->operand[0]), NTRUGEN_SOLVE_MAX_SQUARED_LENGTH);
    if (status == NTRUGEN_ERR_UNDECIDED)
        fail(EXIT_INVALID,
             "%s: %s: a rounding is too near a tie, f or g is almost zero at a root, or F and G are too long",
             input_name(args->operand[0]), ntrugen_status_text(status));
    if (status != NTRUGEN_OK)
        fail(EXIT_INVALID, "%s: %s", input_name(args->operand[0]), ntrugen_status_text(status));
    print_make_private();
    print_polynomial(F, degree);
    print_polynomial(G, degree);
}
