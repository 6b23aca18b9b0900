/* What POSIX lacks. linux.c has Linux's calls for it, and plain.c does without them. One of the two also
 * has os_cpu_count, os_widen_pipe, os_sync_in_group and os_sync_group. */
#ifndef CMD_EXTRAS_H
#define CMD_EXTRAS_H

#include "cmd/os/os.h"

/* The numbers are Linux's. */
typedef enum {
    UNLESS_IT_EXISTS = 1,
    BY_EXCHANGE = 2
} rename_way;

/* EINVAL or ENOSYS: this system or file system cannot do that in one step. */
bool rename_in_one_step(const char *from, const char *to, rename_way way);

/* Stops the dumps that a limit on their size does not. */
bool forbid_dumps(void);

#endif
