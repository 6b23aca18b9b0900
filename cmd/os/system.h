/* Memory, entropy and time. What cannot be had ends the run with EXIT_SYSTEM. */
#ifndef CMD_SYSTEM_H
#define CMD_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "lib/base/config.h"

typedef struct {
    uint8_t *data;
    size_t size;
} bytes;

/* Turns core dumps off, makes failed writes errors and not signals, and arranges the final wipe. */
void system_prepare(void);

/* Handlers run in reverse order of registration. */
void at_exit(void (*handler)(void));

/* Zeroed memory that lasts until the process ends and is wiped then, so it may hold secrets.
 * For the main thread only. */
void *allocate(size_t size);

/* At most 256. */
void random_bytes(void *out, size_t size);

/* Sets errno if it fails. */
bool write_all(int descriptor, const void *data, size_t size);

uint64_t clock_ns(void);

/* The CPUs that this process may run on. */
unsigned cpu_count(void);

#endif
