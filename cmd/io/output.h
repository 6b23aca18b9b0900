/* The one way out for data: to a file, or to standard output for a NULL path or "-". Nothing is buffered, so
 * no secret waits in memory that is not wiped. */
#ifndef CMD_OUTPUT_H
#define CMD_OUTPUT_H

#include "cmd/io/draft.h"
#include "cmd/io/target.h"

/* Refuses what would fail later, and a terminal for binary data. Call it before slow work. */
void output_check(const char *path, bool binary, unsigned flags);
/* Under FILE_SECRET, a regular file on standard output is first made private. */
void output_write(const char *path, bytes content, unsigned flags);
/* Closes standard output if it was written to, since some file systems report an error only then. */
void output_finish(void);

#endif
