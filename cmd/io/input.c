#include "cmd/io/input.h"

#include <string.h>

#include "cmd/io/report.h"
#include "ntrugen/formats.h"

/* Every key fits, so the pages of a larger buffer are seldom touched. */
#define FIRST_CAPACITY 16384

typedef struct known_file {
    struct known_file *next;
    os_status status;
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

bool is_same_file(const os_status *a, const os_status *b)
{
    return a->device == b->device && a->number == b->number;
}

static void remember(const os_status *file)
{
    known_file *entry = allocate(sizeof *entry);
    *entry = (known_file){known_files, *file};
    known_files = entry;
}

unsigned input_uses(const os_status *file)
{
    unsigned uses = 0;
    for (const known_file *entry = known_files; entry != NULL; entry = entry->next)
        uses += is_same_file(&entry->status, file);
    return uses;
}

bool input_is_at(const char *path)
{
    os_status status;
    return os_status_behind(path, &status) && input_uses(&status) > 0;
}

bool input_is_first(const char *path)
{
    const known_file *first = known_files;
    while (first != NULL && first->next != NULL)
        first = first->next;
    os_status status;
    return first != NULL && os_status_at(path, &status) && is_same_file(&status, &first->status);
}

void input_remember(const char *path)
{
    os_status status;
    if (!os_status_at(path, &status))
        fail_system("cannot find %s again", path);
    remember(&status);
}

/* It has other names, such as /dev/stdin. */
static bool is_standard_input(const os_status *file)
{
    os_status standard;
    return os_status_of(os_standard(OS_INPUT), &standard) && is_same_file(file, &standard);
}

input input_open(const char *path)
{
    input from = {.name = input_name(path),
                  .file = is_standard_stream(path) ? os_standard(OS_INPUT) : os_open(path)};
    if (from.file == OS_NO_FILE || !os_status_of(from.file, &from.status))
        fail_system("cannot read %s", from.name);

    /* The second reader of a stream would find it empty, or find the first one's key, and might sign that. */
    if (input_uses(&from.status) > 0 && (from.status.kind == OS_PIPE || is_standard_input(&from.status)))
        fail(EXIT_USAGE, "%s can give only one input; name a file for the other",
             is_standard_input(&from.status) ? input_name(NULL) : from.name);
    remember(&from.status);
    return from;
}

size_t input_read(const input *from, void *buffer, size_t size)
{
    size_t got;
    if (!os_read(from->file, buffer, size, &got))
        fail_system("cannot read %s", from->name);
    return got;
}

bytes input_read_up_to(const char *path, size_t limit)
{
    input from = input_open(path);
    if (from.status.kind == OS_OTHER && os_is_terminal(from.file))
        note("reading %s from the terminal; end it with " OS_END_OF_INPUT, from.name);

    size_t capacity = limit < FIRST_CAPACITY ? limit + 1 : FIRST_CAPACITY;
    bytes content = {allocate(capacity + 1), 0};
    for (size_t got = 1; got > 0 && content.size <= limit; content.size += got) {
        if (content.size == capacity) {
            capacity = capacity < limit / 4 ? 4 * capacity : limit + 1;
            content.data = memcpy(allocate(capacity + 1), content.data, content.size);
        }
        got = input_read(&from, content.data + content.size, capacity - content.size);
    }
    if (!is_standard_stream(path) && !os_close(from.file))
        fail_system("cannot close %s", from.name);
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

bool input_peek(const char *path, bytes *content)
{
    os_status status;
    if (!os_status_behind(path, &status) || status.kind != OS_REGULAR)
        return false;
    size_t room = content->size, got = 1;
    content->size = 0;
    os_file file = os_open(path);
    if (file == OS_NO_FILE)
        return true;
    bool readable = true;
    for (; readable && got > 0 && content->size < room; content->size += got)
        readable = os_read(file, content->data + content->size, room - content->size, &got);
    if (!readable)
        content->size = 0;
    if (!os_close(file))
        fail_system("cannot close %s", path);
    return true;
}
