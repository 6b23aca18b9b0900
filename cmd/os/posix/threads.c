#include <errno.h>
#include <pthread.h>
#include <string.h>

#include "cmd/os/os.h"
#include "cmd/os/posix/process.h"

/* Systems' own sizes go down to musl's 128 KiB, which is too little under a sanitizer. */
#define STACK_SIZE ((size_t)1 << 20)

_Static_assert(sizeof(pthread_t) == sizeof(void *), "a thread's handle holds a pthread_t");

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t conditions[] = {PTHREAD_COND_INITIALIZER, PTHREAD_COND_INITIALIZER};

/* The thread inherits a full mask, so the main one alone decides when a signal may act. */
static bool start(pthread_t *handle, void *(*run)(void *), void *argument)
{
    sigset_t before;
    pthread_attr_t attributes;
    int error = pthread_attr_init(&attributes);
    if (error == 0) {
        pthread_attr_setstacksize(&attributes, STACK_SIZE);
        block_signals(&before);
        error = pthread_create(handle, &attributes, run, argument);
        pthread_sigmask(SIG_SETMASK, &before, NULL);
        pthread_attr_destroy(&attributes);
    }
    errno = error;
    return error == 0;
}

static void *enter(void *argument)
{
    const os_thread *thread = argument;
    thread->run(thread->argument);
    return NULL;
}

bool os_thread_start(os_thread *thread)
{
    pthread_t handle;
    if (!start(&handle, enter, thread))
        return false;
    memcpy(&thread->handle, &handle, sizeof thread->handle);
    return true;
}

void os_thread_join(os_thread *thread)
{
    pthread_t handle;
    memcpy(&handle, &thread->handle, sizeof thread->handle);
    pthread_join(handle, NULL);
}

void os_lock(void)
{
    pthread_mutex_lock(&lock);
}

void os_unlock(void)
{
    pthread_mutex_unlock(&lock);
}

void os_wait(os_condition condition)
{
    pthread_cond_wait(&conditions[condition], &lock);
}

void os_wake_one(os_condition condition)
{
    pthread_cond_signal(&conditions[condition]);
}

/* When libargon2 20171227 cannot start a thread, it frees what the others are still reading. These are the
 * three functions of its thread.c, so a linker takes them and leaves that file in the archive. Here a lane
 * without a thread runs on the caller's, which gives the same bytes: the lanes of a slice are independent. */
int argon2_thread_create(pthread_t *handle, void *(*run)(void *), void *argument);
int argon2_thread_join(pthread_t handle);
void argon2_thread_exit(void);

int argon2_thread_create(pthread_t *handle, void *(*run)(void *), void *argument)
{
    if (!start(handle, run, argument)) {
        *handle = pthread_self();
        run(argument);
    }
    return 0;
}

int argon2_thread_join(pthread_t handle)
{
    return pthread_equal(handle, pthread_self()) ? 0 : pthread_join(handle, NULL);
}

/* The lane returns next. */
void argon2_thread_exit(void)
{
}
