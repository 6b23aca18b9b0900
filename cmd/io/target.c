#include "cmd/io/target.h"

#include <errno.h>
#include <string.h>

#include "cmd/io/draft.h"
#include "cmd/io/input.h"

int directory_size(const char *path)
{
    size_t size = strlen(path);
    while (size > 0 && strchr(OS_SEPARATORS, path[size - 1]) == NULL)
        size--;
    return (int)size;
}

/* Leaves errno at ENOENT for a path whose directory is missing. */
static bool status_of_directory(const char *path, os_status *status)
{
    static draft directory;
    directory.content.size = 0;
    draft_add(&directory, "%.*s.", directory_size(path), path);
    return os_status_behind((const char *)directory.content.data, status);
}

bool target_is_same(const char *a, const char *b)
{
    os_status of_a, of_b;
    if (is_standard_stream(b))
        return os_status_at(a, &of_a) && os_status_of(os_standard(OS_OUTPUT), &of_b) &&
               is_same_file(&of_a, &of_b);
    return strcmp(a + directory_size(a), b + directory_size(b)) == 0 && status_of_directory(a, &of_a) &&
           status_of_directory(b, &of_b) && is_same_file(&of_a, &of_b);
}

bool target_exists(const char *path, unsigned flags)
{
    os_status status;
    if (!os_status_at(path, &status)) {
        if (errno != ENOENT)
            fail_system("cannot write %s", path);
        return false;
    }
    if (status.kind == OS_SYMBOLIC_LINK)
        fail(EXIT_SYSTEM,
             "%s is a symbolic link, and nothing is written through one; name the file itself, "
             "or - for standard output",
             path);
    if (status.kind != OS_REGULAR)
        fail(EXIT_SYSTEM, "%s is not a regular file, and a directory, device or pipe is never replaced",
             path);
    if (input_uses(&status) > ((flags & FILE_REPLACE_INPUT) ? 1 : 0))
        fail(EXIT_USAGE, "%s is also an input, and would be lost; write to another file", path);
    if (flags & FILE_NEVER_REPLACE)
        fail(EXIT_SYSTEM, "%s exists, and a seed never replaces a file; choose another name", path);
    if (!(flags & FILE_REPLACE))
        fail(EXIT_SYSTEM, "%s exists; choose another name, or replace it with --force", path);
    if ((flags & FILE_LEAVE_NO_COPY) && status.links > 1)
        fail(EXIT_SYSTEM,
             "%s has other hard links, which would keep the key as it is now; remove them first, and link "
             "them again afterwards",
             path);
    return true;
}

bool target_is_present(const char *path)
{
    os_status status;
    return os_status_at(path, &status);
}

void target_check(const char *path, unsigned flags)
{
    /* A batch asks about thousands of names in one directory. */
    static draft last_found;
    size_t size = (size_t)directory_size(path);
    if (target_exists(path, flags) ||
        (size == last_found.content.size && (size == 0 || memcmp(path, last_found.content.data, size) == 0)))
        return;
    os_status directory;
    if (!status_of_directory(path, &directory))
        fail_system("cannot write %s", path);
    last_found.content.size = 0;
    draft_add(&last_found, "%.*s", (int)size, path);
}
