/* The input of solve: f and g as two lines of integers. */
#ifndef CMD_PAIR_FILE_H
#define CMD_PAIR_FILE_H

#include "cmd/io/process.h"

/* Returns their degree. Each has room for NTRUGEN_SOLVE_MAX_DEGREE, and a zero byte follows the text. */
size_t pair_file_read(int8_t *f, int8_t *g, bytes text, const char *file_name);

#endif
