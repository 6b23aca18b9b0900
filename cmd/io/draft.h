/* Text that is put together in wiped memory, for output_write. Start with draft out = {0}. */
#ifndef CMD_DRAFT_H
#define CMD_DRAFT_H

#include "cmd/io/process.h"
#include "cmd/io/report.h"

typedef struct {
    bytes content; /* a zero byte follows it; set its size to 0 to start again */
    size_t capacity;
} draft;

/* It allocates unless the text and its zero byte fit, so a worker thread needs a draft that has the room. */
void draft_add(draft *out, const char *format, ...) PRINTF_LIKE(2);

#endif
