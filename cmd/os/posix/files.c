/* Open files, and what is known about a file. */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cmd/os/os.h"
#include "cmd/os/posix/process.h"

os_file os_standard(os_stream stream)
{
    return stream == OS_INPUT ? STDIN_FILENO : stream == OS_OUTPUT ? STDOUT_FILENO : STDERR_FILENO;
}

os_file os_open(const char *path)
{
    return open(path, O_RDONLY | O_NOCTTY);
}

/* The mask is taken off once and applied by hand, so that it cannot leave a secret unreadable to its owner.
 */
os_file os_create(const char *path, bool secret)
{
    static bool mask_taken;
    static mode_t mask;
    if (!mask_taken)
        mask = umask(0);
    mask_taken = true;
    return open(path, O_WRONLY | O_CREAT | O_EXCL, secret ? 0600 : 0666 & ~mask);
}

bool os_close(os_file file)
{
    return close((int)file) == 0;
}

/* After a failed read or write: whether to try again. O_NONBLOCK is shared with whoever else has the stream,
 * so it is left as it is. */
static bool wait_for(os_file file, short event)
{
    if (errno == EAGAIN && poll(&(struct pollfd){.fd = (int)file, .events = event}, 1, -1) >= 0)
        return true;
    return errno == EINTR && !grace_is_over();
}

bool os_read(os_file file, void *out, size_t size, size_t *got)
{
    ssize_t result;
    while ((result = read((int)file, out, size)) < 0)
        if (!wait_for(file, POLLIN))
            return false;
    *got = (size_t)result;
    return true;
}

bool os_write_all(os_file file, const void *data, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t written = write((int)file, (const char *)data + done, size - done);
        if (written >= 0)
            done += (size_t)written;
        else if (!wait_for(file, POLLOUT))
            return false;
    }
    return true;
}

bool os_tell(os_file file, int64_t *offset)
{
    *offset = lseek((int)file, 0, SEEK_CUR);
    return *offset >= 0;
}

bool os_seek(os_file file, int64_t offset)
{
    return lseek((int)file, offset, SEEK_SET) >= 0;
}

static bool describe(os_status *status, const struct stat *file)
{
    *status = (os_status){.kind = S_ISREG(file->st_mode)                               ? OS_REGULAR
                                  : S_ISLNK(file->st_mode)                             ? OS_SYMBOLIC_LINK
                                  : S_ISFIFO(file->st_mode) || S_ISSOCK(file->st_mode) ? OS_PIPE
                                                                                       : OS_OTHER,
                          .device = (uint64_t)file->st_dev,
                          .number = file->st_ino,
                          .links = file->st_nlink};
    return true;
}

bool os_status_of(os_file file, os_status *status)
{
    struct stat found;
    return fstat((int)file, &found) == 0 && describe(status, &found);
}

bool os_status_at(const char *path, os_status *status)
{
    struct stat found;
    return lstat(path, &found) == 0 && describe(status, &found);
}

bool os_status_behind(const char *path, os_status *status)
{
    struct stat found;
    return stat(path, &found) == 0 && describe(status, &found);
}

bool os_is_terminal(os_file file)
{
    return isatty((int)file) == 1;
}

/* Only its owner may change a file's mode, even to what it is. */
bool os_make_private(os_file file)
{
    struct stat found;
    return fstat((int)file, &found) == 0 && ((found.st_mode & 07777) == 0600 || fchmod((int)file, 0600) == 0);
}

bool os_sync(os_file file)
{
#ifdef F_FULLFSYNC
    /* The fsync of macOS stops at the drive's cache. Only a file system that lacks this call is left with it.
     */
    if (fcntl((int)file, F_FULLFSYNC) == 0)
        return true;
    if (errno != ENOTSUP && errno != ENOTTY && errno != EINVAL)
        return false;
#endif
    return fsync((int)file) == 0;
}
