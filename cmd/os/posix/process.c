/* The start of the process, entropy, time and signals. */
#include <pthread.h>
#include <signal.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>
#ifdef __APPLE__
#include <sys/random.h>
#endif

#include "cmd/os/posix/extras.h"
#include "cmd/os/posix/process.h"

/* After an interrupt, a reader has this long to take the rest of a write, so that no key is cut. */
#define GRACE_SECONDS 2

static volatile sig_atomic_t interrupt, overdue;
static sigset_t usual_signals;

/* NOLINTNEXTLINE(readability-non-const-parameter): other systems change them. */
bool os_start(int *count, char ***words)
{
    (void)count, (void)words;
    set_handler(SIGPIPE, SIG_IGN);
    set_handler(SIGXFSZ, SIG_IGN);
    return setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}) == 0 && forbid_dumps();
}

bool os_random(void *out, size_t size)
{
    return getentropy(out, size) == 0;
}

uint64_t os_clock_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

void os_pause_a_millisecond(void)
{
    nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
}

void set_handler(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler};
    sigaction(number, &action, NULL);
}

bool has_default_action(int number)
{
    struct sigaction current;
    return sigaction(number, NULL, &current) == 0 && current.sa_handler == SIG_DFL;
}

void act_by_default(int number)
{
    sigset_t just_this;
    sigemptyset(&just_this);
    sigaddset(&just_this, number);
    set_handler(number, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &just_this, NULL);
    (void)raise(number);
}

void block_signals(sigset_t *before)
{
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, before);
}

void os_hold_signals(void)
{
    block_signals(&usual_signals);
}

void os_release_signals(void)
{
    pthread_sigmask(SIG_SETMASK, &usual_signals, NULL);
}

/* It comes again, since a write may begin just after it. */
static void on_alarm(int number)
{
    (void)number;
    overdue = 1;
    alarm(GRACE_SECONDS);
}

static void on_interrupt(int number)
{
    if (interrupt != 0)
        return;
    interrupt = number;
    set_handler(SIGALRM, on_alarm);
    alarm(GRACE_SECONDS);
}

/* One that is ignored, as under nohup, stays so. */
void os_catch_interrupts(void)
{
    static const int numbers[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGXCPU};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        if (has_default_action(numbers[i]))
            set_handler(numbers[i], on_interrupt);
}

bool os_interrupted(void)
{
    return interrupt != 0;
}

bool grace_is_over(void)
{
    return overdue != 0;
}

void os_obey_interrupt(void)
{
    if (interrupt != 0)
        act_by_default((int)interrupt);
}
