/* Local file systems have renameat2's flags. NFS has hard links instead, and some FUSE ones have neither. */
#include "cmd/os/rename.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* glibc also gives EINVAL for a kernel without the call. */
static bool flag_unsupported(void)
{
    return errno == EINVAL || errno == ENOSYS;
}

static bool links_unsupported(void)
{
    return errno == EPERM || errno == EOPNOTSUPP || errno == ENOSYS;
}

bool rename_exclusive(const char *from, const char *to)
{
    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0)
        return true;
    if (!flag_unsupported())
        return false;
    if (link(from, to) == 0)
        return unlink(from) == 0;
    if (!links_unsupported())
        return false;

    /* Only the caller's lock on the directory guards this gap, and only against other runs of ntrugen. */
    struct stat status;
    if (lstat(to, &status) == 0)
        errno = EEXIST;
    return errno == ENOENT && rename(from, to) == 0;
}

bool rename_keeping(const char *from, const char *to, const char *spare, const char **kept)
{
    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_EXCHANGE) == 0) {
        *kept = from;
        return true;
    }
    if (!flag_unsupported())
        return false;
    /* Without links, the name is absent between the two renames. */
    if (link(to, spare) != 0 && !(links_unsupported() && rename(to, spare) == 0))
        return false;
    *kept = spare;
    return rename(from, to) == 0;
}
