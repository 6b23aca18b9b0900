/* Items are made into a ring of slots. The calling thread delivers the oldest when it is ready and otherwise
 * makes items like the workers, so one job needs no thread and no CPU waits for a writer. */
#include "cmd/io/batch.h"

#include <pthread.h>
#include <signal.h>

#include "cmd/io/report.h"

/* Items take unequal times. This much slack keeps the others busy while one is slow. */
#define SLOTS_PER_JOB 16
#define WORKER_STACK_SIZE ((size_t)1 << 20)
#define CACHE_LINE 64

static struct {
    batch job;
    uint8_t *items;
    bool *ready;
    size_t slots, stride;
    pthread_t *workers;
    unsigned started;

    /* The lock guards what follows, and ready. delivered <= claimed <= delivered + slots. */
    pthread_mutex_t lock;
    pthread_cond_t item_ready, slot_free;
    uint64_t claimed, delivered;
    bool stopping;
} ring = {.lock = PTHREAD_MUTEX_INITIALIZER,
          .item_ready = PTHREAD_COND_INITIALIZER,
          .slot_free = PTHREAD_COND_INITIALIZER};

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
    pthread_mutex_unlock(&ring.lock);
    ring.job.make(ring.job.context, number, item_of(number), scratch);
    pthread_mutex_lock(&ring.lock);
    ring.ready[number % ring.slots] = true;
    pthread_cond_signal(&ring.item_ready);
    return true;
}

/* Needs the lock, which it drops while it works. False if the next item is not ready. */
static bool deliver_next(void)
{
    uint64_t number = ring.delivered;
    if (!ring.ready[number % ring.slots])
        return false;
    pthread_mutex_unlock(&ring.lock);
    ring.job.deliver(ring.job.context, number, item_of(number));
    pthread_mutex_lock(&ring.lock);
    ring.ready[number % ring.slots] = false;
    ring.delivered++;
    pthread_cond_signal(&ring.slot_free);
    return true;
}

static void *work(void *scratch)
{
    pthread_mutex_lock(&ring.lock);
    while (!ring.stopping)
        if (!make_next(scratch))
            pthread_cond_wait(&ring.slot_free, &ring.lock);
    pthread_mutex_unlock(&ring.lock);
    return NULL;
}

/* Also runs at exit, before the workers' memory is wiped. */
static void stop_workers(void)
{
    pthread_mutex_lock(&ring.lock);
    ring.stopping = true;
    pthread_cond_broadcast(&ring.slot_free);
    pthread_mutex_unlock(&ring.lock);
    while (ring.started > 0)
        pthread_join(ring.workers[--ring.started], NULL);
}

static void start_workers(unsigned count)
{
    ring.workers = allocate(count * sizeof *ring.workers);
    at_exit(stop_workers);

    /* Workers inherit the full mask, so the calling thread alone decides when a signal may act. */
    sigset_t all, usual;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &usual);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, WORKER_STACK_SIZE);
    for (; ring.started < count; ring.started++) {
        void *scratch = allocate(ring.job.scratch_size + CACHE_LINE);
        /* It returns only on success: see system.c. */
        (void)pthread_create(&ring.workers[ring.started], &attributes, work, scratch);
    }
    pthread_attr_destroy(&attributes);
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
}

void batch_run(const batch *job)
{
    unsigned jobs = job->count < job->jobs ? (unsigned)job->count : job->jobs;
    ring.job = *job;
    ring.slots = jobs > 1 ? SLOTS_PER_JOB * (size_t)jobs : 1;
    ring.stride = (job->item_size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    ring.items = allocate(ring.slots * ring.stride);
    ring.ready = allocate(ring.slots * sizeof *ring.ready);
    void *scratch = allocate(job->scratch_size);
    if (jobs > 1)
        start_workers(jobs - 1);

    pthread_mutex_lock(&ring.lock);
    while (ring.delivered < job->count)
        if (!deliver_next() && !make_next(scratch))
            pthread_cond_wait(&ring.item_ready, &ring.lock);
    pthread_mutex_unlock(&ring.lock);
    stop_workers();
}
