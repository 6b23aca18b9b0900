/* The input of solve: pairs (f, g), as lines of integers or as the lists that Python, Sage and JSON print.
 * man/ntrugen.1 has the rules. */
#ifndef CMD_PAIR_FILE_H
#define CMD_PAIR_FILE_H

#include "cmd/io/process.h"

typedef struct {
    const int32_t *f, *g;
    size_t degree;
    size_t line; /* where the pair starts */
} pair;

typedef struct {
    pair *pairs;
    size_t count; /* at least 1 */
} pair_list;

/* Every pair is within the solver's limits. A zero byte follows the text. If the text names a q, it has to be
 * this one. */
pair_list pair_file_read(bytes text, const char *file_name, uint64_t q);

#endif
