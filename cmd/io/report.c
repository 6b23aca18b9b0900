#include "cmd/io/report.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cmd/io/utf8.h"

/* Room for two paths of PATH_MAX bytes. Anything longer is cut. */
#define MESSAGE_MAX 8704
#define PROGRESS_MAX 80
#define PROGRESS_INTERVAL_NS 200000000

static bool quiet, index_known;
static int progress_width;
static uint64_t next_index, last_index;
static const char *resume_advice;

static void put(const char *text, size_t size)
{
    /* There is nowhere to report that standard error failed. */
    (void)os_write_all(os_standard(OS_ERRORS), text, size);
}

/* One write for the line, so that the messages of parallel runs do not mix. */
static void say(const char *cause, const char *format, va_list arguments)
{
    static const char prefix[] = "ntrugen: ";
    static char message[MESSAGE_MAX], line[sizeof prefix + ESCAPE_GROWTH * MESSAGE_MAX];
    (void)vsnprintf(message, sizeof message, format, arguments);
    size_t size = strlen(message);
    if (cause != NULL)
        (void)snprintf(message + size, sizeof message - size, ": %s", cause);

    char *end = escape_unprintable(stpcpy(line, prefix), message, "");
    *end++ = '\n';
    progress_clear();
    put(line, (size_t)(end - line));
}

static _Noreturn void stop(exit_status status)
{
    if (index_known && resume_advice != NULL)
        alert("stopped at index %" PRIu64 "; any keys before it were written; resume with --index %" PRIu64
              " --count %" PRIu64 "%s",
              next_index, next_index, last_index - next_index + 1, resume_advice);
    else if (index_known)
        alert("stopped at index %" PRIu64 "; any keys before it were written", next_index);
    exit((int)status);
}

void fail(exit_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(NULL, format, arguments);
    va_end(arguments);
    stop(status);
}

void fail_system(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(strerror(errno), format, arguments);
    va_end(arguments);
    stop(EXIT_SYSTEM);
}

void fail_silently(void)
{
    /* Ctrl-C ends the reader of a pipe too, and that may be noticed first. */
    index_known &= os_interrupted();
    stop(EXIT_SYSTEM);
}

void alert(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(NULL, format, arguments);
    va_end(arguments);
}

void note(const char *format, ...)
{
    if (quiet)
        return;
    va_list arguments;
    va_start(arguments, format);
    say(NULL, format, arguments);
    va_end(arguments);
}

void report_set_quiet(bool value)
{
    quiet = value;
}

void report_next_index(uint64_t index)
{
    if (!index_known)
        os_catch_interrupts();
    index_known = true;
    next_index = index;
    if (os_interrupted())
        stop(EXIT_SYSTEM);
}

void report_resumable(uint64_t last, const char *advice)
{
    last_index = last;
    resume_advice = advice;
}

void progress_show(uint64_t done, uint64_t total)
{
    static uint64_t due;
    uint64_t now = os_clock_ns();
    if (quiet || now < due)
        return;
    bool first_call = due == 0;
    due = now + PROGRESS_INTERVAL_NS;
    if (first_call || !os_is_terminal(os_standard(OS_ERRORS)))
        return;

    char line[PROGRESS_MAX];
    (void)snprintf(line, sizeof line, "\rntrugen: %" PRIu64 " of %" PRIu64 " keys", done, total);
    put(line, strlen(line));
    progress_width = (int)strlen(line) - 1;
}

void progress_clear(void)
{
    if (progress_width == 0)
        return;
    /* With spaces, since a Windows console need not know escape sequences. */
    char line[PROGRESS_MAX + 2];
    put(line, (size_t)snprintf(line, sizeof line, "\r%*s\r", progress_width, ""));
    progress_width = 0;
}
