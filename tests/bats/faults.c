/* Preloaded into the command, to give it a bad day. The environment says which:
 *
 *   FAULT_AT=N        the Nth of the calls below fails
 *   FAULT_CALL=NAMES  only calls of those names count
 *   FAULT_SIGNAL=N    in place of failing, the process gets that signal just before the call
 *   FAULT_LOG=FILE    gets the name of each call, and "FAULT" before the one that is hit
 *   FAULT_LACKS=TEXT  the file system has no "links", no rename "flags", or neither
 *   FAULT_SLOW=1      each rename waits, which widens races
 *   FAULT_SHORT=1     each write takes only a few bytes
 *
 * It has its own prototypes, so that no header renames or fortifies what it defines. */
#include <dlfcn.h>
#include <errno.h>
#include <linux/fcntl.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/types.h>

long syscall(long number, ...);

#define SLOW_NS 20000000
#define SHORT_WRITE 97

/* The function that this one stands in front of. */
#define REAL(name) ((__typeof__(&(name)))dlsym(RTLD_NEXT, #name))

static long setting(const char *name)
{
    const char *value = getenv(name);
    return value != NULL ? strtol(value, NULL, 10) : 0;
}

static void log_line(const char *text)
{
    const char *path = getenv("FAULT_LOG");
    if (path == NULL)
        return;
    long file = syscall(SYS_openat, AT_FDCWD, path, O_WRONLY | O_CREAT | O_APPEND, 0600);
    syscall(SYS_write, file, text, strlen(text));
    syscall(SYS_write, file, "\n", 1);
    syscall(SYS_close, file);
}

static bool fails(const char *name, int error)
{
    static atomic_long calls;
    const char *only = getenv("FAULT_CALL");
    bool hit = (only == NULL || strstr(only, name) != NULL) && ++calls == setting("FAULT_AT");
    if (hit)
        log_line("FAULT");
    log_line(name);
    if (!hit)
        return false;
    if (setting("FAULT_SIGNAL") != 0) {
        syscall(SYS_kill, syscall(SYS_getpid), setting("FAULT_SIGNAL"));
        return false;
    }
    errno = error;
    return true;
}

static bool lacks(const char *feature, int error)
{
    const char *list = getenv("FAULT_LACKS");
    if (list == NULL || strstr(list, feature) == NULL)
        return false;
    errno = error;
    return true;
}

static bool rename_fails(void)
{
    if (setting("FAULT_SLOW"))
        syscall(SYS_nanosleep, (long[]){0, SLOW_NS}, NULL);
    return fails("rename", EIO);
}

int getentropy(void *out, size_t size)
{
    return fails("entropy", EIO) ? -1 : REAL(getentropy)(out, size);
}

int open64(const char *path, int flags, ...)
{
    va_list rest;
    va_start(rest, flags);
    mode_t mode = (flags & O_CREAT) ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    return fails("open", EMFILE) ? -1 : REAL(open64)(path, flags, mode);
}

ssize_t read(int file, void *out, size_t size)
{
    return fails("read", EIO) ? -1 : REAL(read)(file, out, size);
}

/* Messages are let through, since their loss changes nothing. */
ssize_t write(int file, const void *data, size_t size)
{
    if (setting("FAULT_SHORT") && size > SHORT_WRITE)
        size = SHORT_WRITE;
    return file != 2 && fails("write", ENOSPC) ? -1 : REAL(write)(file, data, size);
}

int fchmod(int file, mode_t mode)
{
    return fails("chmod", EPERM) ? -1 : REAL(fchmod)(file, mode);
}

int fsync(int file)
{
    return fails("sync", EIO) ? -1 : REAL(fsync)(file);
}

int syncfs(int file)
{
    return fails("sync", EIO) ? -1 : REAL(syncfs)(file);
}

int close(int file)
{
    int result = REAL(close)(file);
    return fails("close", EIO) ? -1 : result;
}

/* The command makes only renameat2 this way. A sanitizer makes others. */
long syscall(long number, ...)
{
    long words[6];
    va_list rest;
    va_start(rest, number);
    for (size_t i = 0; i < 6; i++)
        words[i] = va_arg(rest, long);
    va_end(rest);
    if (number == SYS_renameat2 && (lacks("flags", EINVAL) || rename_fails()))
        return -1;
    return REAL(syscall)(number, words[0], words[1], words[2], words[3], words[4], words[5]);
}

int rename(const char *from, const char *to)
{
    return rename_fails() ? -1 : REAL(rename)(from, to);
}

int link(const char *from, const char *to)
{
    return lacks("links", EPERM) || fails("link", EIO) ? -1 : REAL(link)(from, to);
}

int unlink(const char *path)
{
    return fails("unlink", EIO) ? -1 : REAL(unlink)(path);
}

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *), void *argument)
{
    return fails("thread", EAGAIN) ? EAGAIN : REAL(pthread_create)(thread, attributes, run, argument);
}

/* A sanitizer has its own allocator. dlsym may allocate, so these call glibc by its other names. */
#ifndef LEAVE_ALLOCATION_ALONE
void *__libc_calloc(size_t count, size_t size);
void *__libc_malloc(size_t size);

/* Other threads allocate only inside libc, as they end. */
static bool allocation_fails(void)
{
    return syscall(SYS_gettid) == syscall(SYS_getpid) && fails("allocate", ENOMEM);
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the names in libc are reserved. */
void *calloc(size_t count, size_t size)
{
    return allocation_fails() ? NULL : __libc_calloc(count, size);
}

void *malloc(size_t size)
{
    return allocation_fails() ? NULL : __libc_malloc(size);
}
#endif
