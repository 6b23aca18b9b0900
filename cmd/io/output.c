#include "cmd/io/output.h"

#include <errno.h>

#include "cmd/io/files.h"
#include "cmd/io/input.h"

static bool used, made_private;

static _Noreturn void fail_output(void)
{
    /* The reader has had enough, as with `| head`, or the user has. Neither needs to be told. */
    if (errno == EPIPE || os_interrupted())
        fail_silently();
    fail_system("cannot write to standard output");
}

static bool is_regular_file(os_status *status)
{
    if (!os_status_of(os_standard(OS_OUTPUT), status))
        fail_output();
    return status->kind == OS_REGULAR;
}

void output_check(const char *path, bool binary, unsigned flags)
{
    os_status status;
    if (!is_standard_stream(path))
        target_check(path, flags);
    else if (binary && os_is_terminal(os_standard(OS_OUTPUT)))
        fail(EXIT_USAGE, "binary output to a terminal is refused; use --out FILE, a pipe or --format hex");
    else if (is_regular_file(&status) && input_uses(&status) > 0)
        fail(EXIT_USAGE, "standard output is also an input; send it to another file");
}

static void write_standard_output(bytes content, unsigned flags)
{
    os_file file = os_standard(OS_OUTPUT);
    os_status status;
    if ((flags & FILE_SECRET) && !made_private) {
        made_private = true;
        if (is_regular_file(&status) && !os_make_private(file))
            fail_system("cannot make the file on standard output private (mode 0600)");
    }
    used |= content.size > 0;
    if (!os_write_all(file, content.data, content.size))
        fail_output();
    /* A seed must be on the disk before its keys are in use, however it gets there. */
    if ((flags & FILE_NEVER_REPLACE) && is_regular_file(&status) && !os_sync(file))
        fail_output();
}

void output_write(const char *path, bytes content, unsigned flags)
{
    if (is_standard_stream(path)) {
        write_standard_output(content, flags);
    } else {
        files_stage(path, content, flags);
        files_commit();
    }
}

void output_finish(void)
{
    if (used && !os_close(os_standard(OS_OUTPUT)))
        fail_output();
}
