#include "cmd/io/process.h"

#include <stdlib.h>

#include "cmd/io/report.h"
#include "ntrugen/ntrugen.h"

/* The library wipes its own frames. This is for those of the command and of libc, such as vsnprintf's. */
#define WIPED_STACK 16384

typedef struct block {
    struct block *previous;
    size_t size;
    max_align_t data[];
} block;

static block *last_block;

static void finish(void)
{
    while (last_block != NULL) {
        block *wiped = last_block;
        last_block = wiped->previous;
        ntrugen_wipe(wiped->data, wiped->size);
        free(wiped);
    }
    uint8_t frames[WIPED_STACK];
    ntrugen_wipe(frames, sizeof frames);
    os_obey_interrupt();
}

void at_exit(void (*handler)(void))
{
    if (atexit(handler) != 0)
        fail(EXIT_SYSTEM, "out of memory");
}

void process_start(int *count, char ***words)
{
    if (!os_start(count, words))
        fail_system("cannot prepare the process to hold secrets");
    at_exit(finish);
}

void *allocate(size_t size)
{
    block *fresh = size < SIZE_MAX / 2 ? calloc(1, sizeof *fresh + size) : NULL;
    if (fresh == NULL)
        fail(EXIT_SYSTEM, "out of memory");
    fresh->previous = last_block;
    fresh->size = size;
    last_block = fresh;
    return fresh->data;
}

bool bytes_equal(bytes a, bytes b)
{
    /* Being volatile, it gives the compiler no way to stop at the first difference. */
    volatile uint8_t difference = a.size != b.size;
    for (size_t i = 0; i < a.size && i < b.size; i++)
        difference |= a.data[i] ^ b.data[i];
    return difference == 0;
}

void random_bytes(void *out, size_t size)
{
    if (!os_random(out, size))
        fail_system("the system gave no random bytes");
}
