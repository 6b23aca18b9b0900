/* Renames and directories. Linux's local file systems rename safely in one step. NFS and other systems have
 * hard links instead, and some file systems have neither. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "cmd/os/posix/extras.h"

static bool one_step_unsupported(void)
{
    return errno == EINVAL || errno == ENOSYS;
}

static bool links_unsupported(void)
{
    /* NOLINTNEXTLINE(misc-redundant-expression): macOS has two numbers where Linux has one. */
    return errno == EPERM || errno == EOPNOTSUPP || errno == ENOTSUP || errno == ENOSYS;
}

bool os_remove(const char *path)
{
    return unlink(path) == 0;
}

bool os_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool os_rename_exclusive(const char *from, const char *to)
{
    if (rename_in_one_step(from, to, UNLESS_IT_EXISTS))
        return true;
    if (!one_step_unsupported())
        return false;
    if (link(from, to) == 0)
        return os_remove(from);
    if (!links_unsupported())
        return false;

    /* Only the caller's lock on the directory guards this gap, and only against other runs of ntrugen. */
    os_status status;
    if (os_status_at(to, &status))
        errno = EEXIST;
    return errno == ENOENT && os_rename(from, to);
}

bool os_rename_keeping(const char *from, const char *to, const char *spare, const char **kept)
{
    if (rename_in_one_step(from, to, BY_EXCHANGE)) {
        *kept = from;
        return true;
    }
    if (!one_step_unsupported())
        return false;
    /* Without links, the name is absent between the two renames. */
    if (link(to, spare) != 0 && !(links_unsupported() && os_rename(to, spare)))
        return false;
    *kept = spare;
    return os_rename(from, to);
}

os_file os_open_directory(const char *path)
{
    return open(path, O_RDONLY | O_DIRECTORY);
}

/* A file system without locks goes without. */
bool os_lock_directory(os_file directory)
{
    return flock((int)directory, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

/* EINVAL: this file system has no such thing as syncing a directory. */
bool os_sync_directory(os_file directory)
{
    return os_sync(directory) || errno == EINVAL;
}

bool os_close_directory(os_file directory)
{
    return os_close(directory);
}
