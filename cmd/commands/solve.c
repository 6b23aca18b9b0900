#include <inttypes.h>

#include "cmd/commands/commands.h"
#include "cmd/io/input.h"
#include "cmd/io/output.h"
#include "cmd/keys/pair_file.h"

static void print_polynomial(draft *out, const int32_t *p, size_t degree)
{
    for (size_t i = 0; i < degree; i++)
        draft_add(out, "%" PRId32 "%c", p[i], i + 1 < degree ? ' ' : '\n');
}

void run_solve(const arguments *args)
{
    option_require(args, OPT_Q);
    uint32_t q = (uint32_t)option_number(args, OPT_Q, 1, NTRUGEN_SOLVE_MAX_Q, 0);
    int8_t *f = allocate(NTRUGEN_SOLVE_MAX_DEGREE), *g = allocate(NTRUGEN_SOLVE_MAX_DEGREE);
    const char *name = input_name(args->operand[0]);
    size_t degree = pair_file_read(f, g, input_read_all(args->operand[0], "polynomial"), name);
    size_t work_size = ntrugen_solve_work_size(degree);
    output_check(NULL, false, 0);

    int32_t *F = allocate(degree * sizeof *F), *G = allocate(degree * sizeof *G);
    ntrugen_status status =
        ntrugen_solve(F, G, f, g, degree, q, args->backend, allocate(work_size), work_size);
    if (status == NTRUGEN_ERR_LIMITS)
        fail(EXIT_INVALID, "%s: |f|^2 + |g|^2 is beyond the solver's limit of %d", name,
             NTRUGEN_SOLVE_MAX_SQUARED_LENGTH);
    if (status == NTRUGEN_ERR_UNDECIDED)
        fail(EXIT_INVALID,
             "%s: %s: a rounding is too near a tie, f or g is almost zero at a root, or F and G are too long",
             name, ntrugen_status_text(status));
    if (status != NTRUGEN_OK)
        fail(EXIT_INVALID, "%s: %s", name, ntrugen_status_text(status));
    draft out = {0};
    print_polynomial(&out, F, degree);
    print_polynomial(&out, G, degree);
    output_write(NULL, out.content, FILE_SECRET);
}
