#include "cmd/io/print.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cmd/io/input.h"

#define PIECE_MAX 1024
#define BUFFER_SIZE (4 * PIECE_MAX)

static char *buffer;
static size_t buffered;
static bool used;

static _Noreturn void fail_output(void)
{
    /* The reader has had enough, as with `| head`, and wants no message. */
    if (errno == EPIPE)
        exit(EXIT_SYSTEM);
    fail_system("cannot write to standard output");
}

static bool is_regular_file(struct stat *status)
{
    if (fstat(STDOUT_FILENO, status) != 0)
        fail_output();
    return S_ISREG(status->st_mode);
}

void print_check(bool binary)
{
    if (binary && isatty(STDOUT_FILENO))
        fail(EXIT_USAGE, "binary output to a terminal is refused; use --out FILE, a pipe or --format hex");
    struct stat status;
    if (is_regular_file(&status) && input_uses(&status) > 0)
        fail(EXIT_USAGE, "standard output is also an input; send it to another file");
}

void print_make_private(void)
{
    struct stat status;
    if (is_regular_file(&status) && (status.st_mode & ALLPERMS) != 0600 && fchmod(STDOUT_FILENO, 0600) != 0)
        fail_system("cannot make the file on standard output private (mode 0600)");
}

static void put(const void *data, size_t size)
{
    used |= size > 0;
    if (!write_all(STDOUT_FILENO, data, size))
        fail_output();
}

void print_flush(void)
{
    put(buffer, buffered);
    buffered = 0;
}

void print(const char *format, ...)
{
    if (buffer == NULL)
        buffer = allocate(BUFFER_SIZE);
    if (BUFFER_SIZE - buffered < PIECE_MAX)
        print_flush();
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(buffer + buffered, PIECE_MAX, format, arguments);
    va_end(arguments);
    buffered += strlen(buffer + buffered);
}

void print_bytes(const void *data, size_t size)
{
    print_flush();
    put(data, size);
}

void print_finish(void)
{
    print_flush();
    if (used && close(STDOUT_FILENO) != 0)
        fail_output();
}
