/* For check.py: text_normalize on each line of standard input, with "?" before a line that it calls
 * unassigned. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cmd/keys/unicode.h"

static void *blocks[8];
static size_t block_count;

void *allocate(size_t size)
{
    return blocks[block_count++] = calloc(size, 1);
}

int main(void)
{
    static char line[4096];
    while (fgets(line, sizeof line, stdin) != NULL) {
        bytes normal;
        bool assigned = text_normalize(&normal, (bytes){(uint8_t *)line, strlen(line) - 1});
        printf("%s%s\n", assigned ? "" : "?", (const char *)normal.data);
        while (block_count > 0)
            free(blocks[--block_count]);
    }
    return 0;
}
