/* Items are made into a ring of slots. The calling thread delivers the oldest when it is ready and otherwise
 * makes items like the workers, so one job needs no thread and no CPU waits for a writer. */
#include "cmd/io/batch.h"

#include "cmd/io/report.h"

/* Items take unequal times. This much slack keeps the others busy while one is slow. */
#define SLOTS_PER_JOB 16
#define CACHE_LINE 64

static struct {
    batch job;
    uint8_t *items;
    bool *ready;
    size_t slots, stride;
    os_thread *workers;
    unsigned started;

    /* The lock guards what follows, and ready. delivered <= claimed <= delivered + slots. */
    uint64_t claimed, delivered;
    bool stopping;
} ring;

static void *item_of(uint64_t number)
{
    return ring.items + (size_t)(number % ring.slots) * ring.stride;
}

/* Needs the lock, which it drops while it works. False if there is nothing to make just now. */
static bool make_next(void *scratch)
{
    if (ring.claimed == ring.job.count || ring.claimed - ring.delivered == ring.slots)
        return false;
    uint64_t number = ring.claimed++;
    os_unlock();
    ring.job.make(ring.job.context, number, item_of(number), scratch);
    os_lock();
    ring.ready[number % ring.slots] = true;
    os_wake_one(OS_ITEM_READY);
    return true;
}

/* Needs the lock, which it drops while it works. False if the next item is not ready. */
static bool deliver_next(void)
{
    uint64_t number = ring.delivered;
    if (!ring.ready[number % ring.slots])
        return false;
    os_unlock();
    ring.job.deliver(ring.job.context, number, item_of(number));
    os_lock();
    ring.ready[number % ring.slots] = false;
    ring.delivered++;
    os_wake_one(OS_SLOT_FREE);
    return true;
}

static void work(void *scratch)
{
    os_lock();
    while (!ring.stopping)
        if (!make_next(scratch))
            os_wait(OS_SLOT_FREE);
    /* Each worker that stops wakes the next. */
    os_wake_one(OS_SLOT_FREE);
    os_unlock();
}

/* Also runs at exit, before the workers' memory is wiped. */
static void stop_workers(void)
{
    os_lock();
    ring.stopping = true;
    os_wake_one(OS_SLOT_FREE);
    os_unlock();
    while (ring.started > 0)
        os_thread_join(&ring.workers[--ring.started]);
}

static void start_workers(unsigned count)
{
    ring.workers = allocate(count * sizeof *ring.workers);
    at_exit(stop_workers);

    for (; ring.started < count; ring.started++) {
        os_thread *worker = &ring.workers[ring.started];
        *worker = (os_thread){.run = work, .argument = allocate(ring.job.scratch_size + CACHE_LINE)};
        if (!os_thread_start(worker))
            fail_system("cannot start a thread");
    }
}

void batch_run(const batch *job)
{
    unsigned jobs = job->count < job->jobs ? (unsigned)job->count : job->jobs;
    ring.job = *job;
    ring.slots = jobs > 1 ? SLOTS_PER_JOB * (size_t)jobs + job->ahead : 1;
    ring.stride = (job->item_size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    ring.items = allocate(ring.slots * ring.stride);
    ring.ready = allocate(ring.slots * sizeof *ring.ready);
    void *scratch = allocate(job->scratch_size);
    if (jobs > 1)
        start_workers(jobs - 1);

    os_lock();
    while (ring.delivered < job->count)
        if (!deliver_next() && !make_next(scratch))
            os_wait(OS_ITEM_READY);
    os_unlock();
    stop_workers();
}
