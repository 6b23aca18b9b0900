/* Makes numbered items on several threads, and hands them over in order on the calling one. */
#ifndef CMD_BATCH_H
#define CMD_BATCH_H

#include "cmd/io/process.h"

typedef struct {
    uint64_t count; /* of items, numbered from 0 */
    unsigned jobs;  /* threads, the caller's included */
    size_t item_size, scratch_size;
    size_t ahead; /* more items that the others may make while deliver waits, as it does for a disk */
    /* Runs on any thread, so it must not fail or allocate. Each thread has its own scratch. */
    void (*make)(const void *context, uint64_t number, void *item, void *scratch);
    /* Runs on the calling thread, and may end the run. */
    void (*deliver)(void *context, uint64_t number, const void *item);
    void *context;
} batch;

/* Memory grows with the jobs and not with the count. For one call in a process. */
void batch_run(const batch *job);

#endif
