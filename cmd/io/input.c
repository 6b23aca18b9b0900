#include "cmd/io/input.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "cmd/io/report.h"
#include "ntrugen/formats.h"

/* Every key fits, so the pages of a larger buffer are seldom touched. */
#define FIRST_CAPACITY 16384

typedef struct known_file {
    struct known_file *next;
    struct stat status;
} known_file;

static known_file *known_files;

bool is_standard_stream(const char *path)
{
    return path == NULL || strcmp(path, "-") == 0;
}

const char *input_name(const char *path)
{
    return is_standard_stream(path) ? "standard input" : path;
}

bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

void input_remember(const struct stat *file)
{
    known_file *entry = allocate(sizeof *entry);
    *entry = (known_file){known_files, *file};
    known_files = entry;
}

unsigned input_uses(const struct stat *file)
{
    unsigned uses = 0;
    for (const known_file *entry = known_files; entry != NULL; entry = entry->next)
        uses += is_same_file(&entry->status, file);
    return uses;
}

bool input_is_first(const char *path)
{
    const known_file *first = known_files;
    while (first != NULL && first->next != NULL)
        first = first->next;
    struct stat status;
    return first != NULL && lstat(path, &status) == 0 && is_same_file(&status, &first->status);
}

input input_open(const char *path)
{
    static bool standard_input_taken;
    bool standard = is_standard_stream(path);
    input file = {.name = input_name(path)};
    file.descriptor = standard ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_NOCTTY);
    if (file.descriptor < 0 || fstat(file.descriptor, &file.status) != 0)
        fail_system("cannot read %s", file.name);

    /* The second reader of a stream would find it empty, and might sign that. */
    if ((standard && standard_input_taken) || (S_ISFIFO(file.status.st_mode) && input_uses(&file.status) > 0))
        fail(EXIT_USAGE, "%s can give only one input; name a file for the other", file.name);
    standard_input_taken |= standard;
    input_remember(&file.status);
    return file;
}

size_t input_read(const input *file, void *buffer, size_t size)
{
    for (;;) {
        ssize_t got = read(file->descriptor, buffer, size);
        if (got >= 0)
            return (size_t)got;
        if (errno != EINTR)
            fail_system("cannot read %s", file->name);
    }
}

void input_close(const input *file)
{
    if (close(file->descriptor) != 0)
        fail_system("cannot close %s", file->name);
}

bytes input_read_up_to(const char *path, size_t limit)
{
    input file = input_open(path);
    if (S_ISCHR(file.status.st_mode) && isatty(file.descriptor))
        note("reading %s from the terminal; end it with Ctrl-D", file.name);

    size_t capacity = limit < FIRST_CAPACITY ? limit + 1 : FIRST_CAPACITY;
    bytes content = {allocate(capacity + 1), 0};
    for (size_t got = 1; got > 0 && content.size <= limit; content.size += got) {
        if (content.size == capacity) {
            capacity = limit + 1;
            content.data = memcpy(allocate(capacity + 1), content.data, content.size);
        }
        got = input_read(&file, content.data + content.size, capacity - content.size);
    }
    input_close(&file);
    return content;
}

bytes input_read_all(const char *path, const char *what)
{
    bytes content = input_read_up_to(path, NTRUGEN_INPUT_MAX);
    if (content.size > NTRUGEN_INPUT_MAX)
        fail(EXIT_INVALID, "%s: over 1 MiB, which is too large for a %s file", input_name(path), what);
    if (content.size == 0)
        fail(EXIT_INVALID, "%s: empty, where a %s was expected", input_name(path), what);
    return content;
}
