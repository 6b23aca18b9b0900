#include "cmd/io/target.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cmd/io/input.h"
#include "cmd/io/report.h"

int directory_size(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash == NULL ? 0 : (int)(slash + 1 - path);
}

/* Leaves errno at ENOENT for a path whose directory is missing. */
static bool stat_directory_of(const char *path, struct stat *status)
{
    char directory[PATH_MAX + 1];
    (void)snprintf(directory, sizeof directory, "%.*s.", directory_size(path), path);
    return stat(directory, status) == 0;
}

bool target_is_same(const char *a, const char *b)
{
    struct stat of_a, of_b;
    if (is_standard_stream(b))
        return lstat(a, &of_a) == 0 && fstat(STDOUT_FILENO, &of_b) == 0 && is_same_file(&of_a, &of_b);
    return strcmp(a + directory_size(a), b + directory_size(b)) == 0 && stat_directory_of(a, &of_a) &&
           stat_directory_of(b, &of_b) && is_same_file(&of_a, &of_b);
}

bool target_exists(const char *path, unsigned flags)
{
    struct stat status;
    if (lstat(path, &status) != 0) {
        if (errno != ENOENT)
            fail_system("cannot write %s", path);
        return false;
    }
    if (S_ISLNK(status.st_mode))
        fail(EXIT_SYSTEM,
             "%s is a symbolic link, and nothing is written through one; name the file itself, "
             "or - for standard output",
             path);
    if (!S_ISREG(status.st_mode))
        fail(EXIT_SYSTEM, "%s is not a regular file, and a directory, device or pipe is never replaced",
             path);
    if (input_uses(&status) > ((flags & FILE_REPLACE_INPUT) ? 1 : 0))
        fail(EXIT_USAGE, "%s is also an input, and would be lost; write to another file", path);
    if (flags & FILE_NEVER_REPLACE)
        fail(EXIT_SYSTEM, "%s exists, and a seed never replaces a file; choose another name", path);
    if (!(flags & FILE_REPLACE))
        fail(EXIT_SYSTEM, "%s exists; choose another name, or replace it with --force", path);
    return true;
}

unsigned target_force_flag(const arguments *args)
{
    return args->value[OPT_FORCE] != NULL ? FILE_REPLACE : 0;
}

void target_check(const char *path, unsigned flags)
{
    struct stat directory;
    if (!target_exists(path, flags) && !stat_directory_of(path, &directory))
        fail_system("cannot write %s", path);
}
