#include "lib/base/bytes.h"
#include "lib/base/wipe.h"

/* Tests in tests/leaks stand in for this file, so it holds nothing else. */
NG_NOINLINE void ng_wipe_stack(size_t buffers)
{
    size_t size = ng_ordinary_stack(0) + buffers;
    void *frames = ng_zero(__builtin_alloca(size), size);
    __asm__ volatile("" : : "r"(frames) : "memory");
}
