/* In place of linux.c on macOS and the BSDs. The tests run it on Linux too. */
#include <errno.h>
#include <unistd.h>

#include "cmd/os/posix/extras.h"

bool rename_in_one_step(const char *from, const char *to, rename_way way)
{
    (void)from, (void)to, (void)way;
    errno = ENOSYS;
    return false;
}

bool forbid_dumps(void)
{
    return true;
}

unsigned os_cpu_count(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (unsigned)count : 1;
}

void os_widen_pipe(os_file pipe, size_t size)
{
    (void)pipe, (void)size;
}

/* On macOS this takes the content as far as the drive's cache, and os_sync_group then empties that. */
bool os_sync_in_group(os_file file)
{
    return fsync((int)file) == 0;
}

bool os_sync_group(os_file directory)
{
    return os_sync_directory(directory);
}
