/* Memory, entropy and the end of the process. What cannot be had ends the run with EXIT_SYSTEM. */
#ifndef CMD_PROCESS_H
#define CMD_PROCESS_H

#include "cmd/os/os.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct {
    uint8_t *data;
    size_t size;
} bytes;

/* The first call of main: os_start, and the final wipe. */
void process_start(int *count, char ***words);

/* Handlers run in reverse order of registration. */
void at_exit(void (*handler)(void));

/* Zeroed memory that lasts until the process ends and is wiped then, so it may hold secrets.
 * For the main thread only. */
void *allocate(size_t size);

/* Its time depends on the sizes alone. */
bool bytes_equal(bytes a, bytes b);

/* At most 256. */
void random_bytes(void *out, size_t size);

#endif
