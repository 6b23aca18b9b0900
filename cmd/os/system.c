#include "cmd/os/system.h"

#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "cmd/io/report.h"
#include "lib/base/wipe.h"

typedef struct block {
    struct block *previous;
    size_t size;
    max_align_t data[];
} block;

static block *last_block;

static void wipe_everything(void)
{
    while (last_block != NULL) {
        block *wiped = last_block;
        last_block = wiped->previous;
        ntrugen_wipe(wiped->data, wiped->size);
        free(wiped);
    }
    ng_wipe_stack(0);
}

void at_exit(void (*handler)(void))
{
    if (atexit(handler) != 0)
        fail(EXIT_SYSTEM, "out of memory");
}

void system_prepare(void)
{
    /* The limit alone does not stop a dump that is piped to a program (core(5)). */
    if (setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}) != 0 || prctl(PR_SET_DUMPABLE, 0UL) != 0)
        fail_system("cannot turn core dumps off");
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    at_exit(wipe_everything);
}

void *allocate(size_t size)
{
    block *fresh = calloc(1, sizeof *fresh + size);
    if (fresh == NULL)
        fail(EXIT_SYSTEM, "out of memory");
    fresh->previous = last_block;
    fresh->size = size;
    last_block = fresh;
    return fresh->data;
}

void random_bytes(void *out, size_t size)
{
    if (getentropy(out, size) != 0)
        fail_system("the system gave no random bytes");
}

bool write_all(int descriptor, const void *data, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t written = write(descriptor, (const char *)data + done, size - done);
        if (written < 0 && errno != EINTR)
            return false;
        if (written > 0)
            done += (size_t)written;
    }
    return true;
}

uint64_t clock_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

unsigned cpu_count(void)
{
    cpu_set_t allowed;
    /* It fails only where the machine has more CPUs than the set has room for. */
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (unsigned)CPU_COUNT(&allowed) : CPU_SETSIZE;
}

/* The linker sends every pthread_create here, libargon2's too. Its release 20171227, when it cannot start a
 * thread, frees what the others are still reading; so the run has to end before it hears of the failure. */
typedef int thread_starter(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);
thread_starter __real_pthread_create, __wrap_pthread_create;

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                          void *argument)
{
    errno = __real_pthread_create(thread, attributes, run, argument);
    if (errno != 0)
        fail_system("cannot start a thread");
    return 0;
}
