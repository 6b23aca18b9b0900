/* Standard output. It has its own buffer, which is wiped, and every failure is EXIT_SYSTEM. */
#ifndef CMD_PRINT_H
#define CMD_PRINT_H

#include "cmd/io/report.h"
#include "cmd/os/system.h"

/* Refuses a terminal for binary data, and a file that is one of the inputs. Call it before slow work. */
void print_check(bool binary);
/* Makes a regular file 0600. Call it before a secret is printed. */
void print_make_private(void);

/* At most 1 KiB a call. */
void print(const char *format, ...) PRINTF_LIKE(1);
/* Writes at once. */
void print_bytes(const void *data, size_t size);
/* Writes what is buffered. */
void print_flush(void);
/* Flushes and closes, if anything was printed. */
void print_finish(void);

#endif
