/* Each call here buys something over plain.c, and says what. */
#include <fcntl.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "cmd/os/posix/extras.h"

/* No gap between the test and the rename, even without hard links, as on a memory stick. musl has no
 * function for it. */
bool rename_in_one_step(const char *from, const char *to, rename_way way)
{
    return syscall(SYS_renameat2, (long)AT_FDCWD, from, (long)AT_FDCWD, to, (long)way) == 0;
}

/* The limit does not stop a dump that is piped to a program (core(5)). */
bool forbid_dumps(void)
{
    return prctl(PR_SET_DUMPABLE, 0UL) == 0;
}

/* A container or taskset may allow far fewer than the machine has. */
unsigned os_cpu_count(void)
{
    cpu_set_t allowed;
    /* It fails only where the machine has more CPUs than the set has room for. */
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (unsigned)CPU_COUNT(&allowed) : CPU_SETSIZE;
}

/* Fewer reads and wake-ups for a long message. A pipe that stays as it was works too. */
void os_widen_pipe(os_file pipe, size_t size)
{
    (void)fcntl((int)pipe, F_SETPIPE_SZ, (int)size);
}

/* One wait for the disk, where each file of the group would have its own. */
bool os_sync_in_group(os_file file)
{
    (void)file;
    return true;
}

bool os_sync_group(os_file directory)
{
    return syncfs((int)directory) == 0;
}
