/* Messages on standard error, and the ways in which a run ends.
 *
 * A failure ends the process through exit(), on the main thread only. Whatever must be undone by then
 * (workers, staged files, secrets) has a handler from at_exit, so callers need no error paths. */
#ifndef CMD_REPORT_H
#define CMD_REPORT_H

#include "cmd/os/os.h"

#define PRINTF_LIKE(position) __attribute__((format(OS_PRINTF, position, (position) + 1)))

typedef enum {
    EXIT_DONE = 0,
    EXIT_INVALID = 1, /* the input is invalid, or the answer is no */
    EXIT_USAGE = 2,
    EXIT_SYSTEM = 3
} exit_status;

/* Each message is one line. Bytes that a terminal would act on are escaped, so any text may go in. */
_Noreturn void fail(exit_status status, const char *format, ...) PRINTF_LIKE(2);
/* EXIT_SYSTEM, with the text of errno after the message. */
_Noreturn void fail_system(const char *format, ...) PRINTF_LIKE(1);
/* EXIT_SYSTEM, for a cause that the user knows. */
_Noreturn void fail_silently(void);
/* Shown even under --quiet. */
void alert(const char *format, ...) PRINTF_LIKE(1);
void note(const char *format, ...) PRINTF_LIKE(1);

void report_set_quiet(bool value);
/* From now on, a failure also says that the keys from this index on are missing. So does Ctrl-C or its like,
 * which waits for the next of these calls and ends the run there, so that the index is exact. */
void report_next_index(uint64_t index);
/* Makes that message give the --index and --count that finish a batch whose seed is kept. advice follows
 * them, and may be empty. */
void report_resumable(uint64_t last, const char *advice);

/* Shows how far a long batch is, if standard error is a terminal. The next message replaces it. */
void progress_show(uint64_t done, uint64_t total);
void progress_clear(void);

#endif
