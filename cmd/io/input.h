/* Files that are read. A NULL path, or "-", is standard input. */
#ifndef CMD_INPUT_H
#define CMD_INPUT_H

#include <sys/stat.h>

#include "cmd/os/system.h"

typedef struct {
    const char *name; /* for messages */
    int descriptor;
    struct stat status;
} input;

bool is_standard_stream(const char *path);
const char *input_name(const char *path);

input input_open(const char *path);
/* Reads 1 to size bytes, or 0 at the end. */
size_t input_read(const input *file, void *buffer, size_t size);
void input_close(const input *file);

/* The whole file and a zero byte after it, in wiped memory. It stops reading once it has more than limit. */
bytes input_read_up_to(const char *path, size_t limit);
/* The same, refusing a file over 1 MiB. what is "key", "seed" or the like. */
bytes input_read_all(const char *path, const char *what);

/* Makes a file count as an input, as opening it does. */
void input_remember(const struct stat *file);
/* How many of this run's inputs are that file. */
unsigned input_uses(const struct stat *file);
/* Whether path is the first file that this run read. */
bool input_is_first(const char *path);
bool is_same_file(const struct stat *a, const struct stat *b);

#endif
