/* One output: a file, or standard output for a NULL path or "-". */
#ifndef CMD_OUTPUT_H
#define CMD_OUTPUT_H

#include "cmd/io/target.h"
#include "cmd/os/system.h"

/* Refuses what would fail later. Call it before slow work. */
void output_check(const char *path, bool binary, unsigned flags);
void output_write(const char *path, bytes content, unsigned flags);

#endif
