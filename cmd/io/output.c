#include "cmd/io/output.h"

#include "cmd/io/files.h"
#include "cmd/io/input.h"
#include "cmd/io/print.h"

void output_check(const char *path, bool binary, unsigned flags)
{
    if (is_standard_stream(path))
        print_check(binary);
    else
        target_check(path, flags);
}

void output_write(const char *path, bytes content, unsigned flags)
{
    if (is_standard_stream(path)) {
        if (flags & FILE_SECRET)
            print_make_private();
        print_bytes(content.data, content.size);
    } else {
        files_stage(path, content, flags);
        files_commit();
    }
}
