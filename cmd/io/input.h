/* Files that are read. A NULL path, or "-", is standard input. */
#ifndef CMD_INPUT_H
#define CMD_INPUT_H

#include "cmd/io/process.h"

typedef struct {
    const char *name; /* for messages */
    os_file file;
    os_status status;
} input;

bool is_standard_stream(const char *path);
const char *input_name(const char *path);

input input_open(const char *path);
/* Reads 1 to size bytes, or 0 at the end. */
size_t input_read(const input *from, void *buffer, size_t size);

/* The whole file and a zero byte after it, in wiped memory. It stops reading once it has more than limit. */
bytes input_read_up_to(const char *path, size_t limit);
/* The same, refusing a file over 1 MiB. what is "key", "seed" or the like. */
bytes input_read_all(const char *path, const char *what);

/* Reads the start of a regular file that is no input, into content, whose size goes from the room to the
 * length. False if path leads to no such file. One that cannot be read is empty. */
bool input_peek(const char *path, bytes *content);

/* Makes a file count as an input, as opening it does. */
void input_remember(const char *path);
/* How many of this run's inputs are that file. */
unsigned input_uses(const os_status *file);
/* Whether path leads to a file that this run read. */
bool input_is_at(const char *path);
/* Whether path is the first file that this run read. */
bool input_is_first(const char *path);
bool is_same_file(const os_status *a, const os_status *b);

#endif
