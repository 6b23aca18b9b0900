#include "lib/base/wipe.h"

#include "lib/base/bytes.h"

/* More than the deepest chain of calls takes. */
#if NTRUGEN_SMALL && UINTPTR_MAX <= 0xFFFFFFFF
#define STACK_BYTES 1280
#else
#define STACK_BYTES 12288
#endif

void ntrugen_wipe(void *memory, size_t size)
{
    if (size == 0)
        return;
    ng_zero(memory, size);
    __asm__ volatile("" : : "r"(memory) : "memory");
}

NG_NOINLINE void ng_wipe_stack(void)
{
    uint8_t frames[STACK_BYTES];
    ntrugen_wipe(frames, sizeof frames);
}
