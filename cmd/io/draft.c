#include "cmd/io/draft.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define FIRST_CAPACITY 4096

static void grow(draft *out, size_t capacity)
{
    uint8_t *larger = allocate(capacity);
    if (out->content.size > 0)
        memcpy(larger, out->content.data, out->content.size);
    out->content.data = larger;
    out->capacity = capacity;
}

void draft_add(draft *out, const char *format, ...)
{
    if (out->capacity == 0)
        grow(out, FIRST_CAPACITY);
    for (;;) {
        size_t room = out->capacity - out->content.size;
        va_list arguments;
        va_start(arguments, format);
        int size = vsnprintf((char *)out->content.data + out->content.size, room, format, arguments);
        va_end(arguments);
        if (size < 0)
            fail_system("cannot put the output together");
        if ((size_t)size < room) {
            out->content.size += (size_t)size;
            return;
        }
        grow(out, 2 * out->capacity + (size_t)size);
    }
}
