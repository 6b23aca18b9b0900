/* Runs every call of the library on a thread with 64 KiB of stack. */
#include <pthread.h>

#include "tests/leaks/calls.h"

static void run(const call *which)
{
    set_up(which, 0);
    INSIST((which->run() != NTRUGEN_OK) == which->is_refused);
    clean_up();
}

static void *run_all(void *unused)
{
    for_each_call(run);
    return unused;
}

int main(void)
{
    pthread_attr_t attributes;
    pthread_t thread;
    INSIST(pthread_attr_init(&attributes) == 0 && pthread_attr_setstacksize(&attributes, 65536) == 0);
    /* A guard that no frame can jump over. */
    INSIST(pthread_attr_setguardsize(&attributes, 1 << 20) == 0);
    INSIST(pthread_create(&thread, &attributes, run_all, NULL) == 0 && pthread_join(thread, NULL) == 0);
    return 0;
}
