#include "cmd/os/windows/common.h"

#include <process.h>

static SRWLOCK lock = SRWLOCK_INIT;
static CONDITION_VARIABLE conditions[] = {CONDITION_VARIABLE_INIT, CONDITION_VARIABLE_INIT};

/* NULL, with errno set, if there is none. Its stack is as large as the main thread's. */
static HANDLE start(_beginthreadex_proc_type run, void *argument)
{
    return handle_of((os_file)_beginthreadex(NULL, 0, run, argument, 0, NULL));
}

static void join(HANDLE thread)
{
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
}

static unsigned __stdcall enter(void *argument)
{
    const os_thread *thread = argument;
    thread->run(thread->argument);
    return 0;
}

bool os_thread_start(os_thread *thread)
{
    thread->handle = start(enter, thread);
    return thread->handle != NULL;
}

void os_thread_join(os_thread *thread)
{
    join(thread->handle);
}

void os_lock(void)
{
    AcquireSRWLockExclusive(&lock);
}

void os_unlock(void)
{
    ReleaseSRWLockExclusive(&lock);
}

void os_wait(os_condition condition)
{
    SleepConditionVariableSRW(&conditions[condition], &lock, INFINITE, 0);
}

void os_wake_one(os_condition condition)
{
    WakeConditionVariable(&conditions[condition]);
}

/* In place of libargon2's, for the reason in ../posix/threads.c. */
int argon2_thread_create(HANDLE *handle, _beginthreadex_proc_type run, void *argument);
int argon2_thread_join(HANDLE handle);
void argon2_thread_exit(void);

int argon2_thread_create(HANDLE *handle, _beginthreadex_proc_type run, void *argument)
{
    *handle = start(run, argument);
    if (*handle == NULL)
        run(argument);
    return 0;
}

int argon2_thread_join(HANDLE handle)
{
    if (handle != NULL)
        join(handle);
    return 0;
}

void argon2_thread_exit(void)
{
}
