/* The wipe of the stack reaches every word that a call wrote, secret or not.
 *
 * This file takes the place of lib/base/stack.c in the link. Where that writes zeros, this writes paint, so
 * below the last wipe of a call all must be paint. It prints each call with the bytes to spare. */
#include "tests/leaks/calls.h"
#include "tests/leaks/paint.h"

static const volatile uint32_t *deepest;
/* The bytes that a wipe had to spare: the last one, and the least of those that reached. NONE without a wipe.
 */
#define NONE INTPTR_MAX
static intptr_t last, least;
static bool failed;

NG_NOINLINE void ng_wipe_stack(size_t buffers)
{
    size_t words = (ng_ordinary_stack(0) + buffers) / sizeof(uint32_t);
    volatile uint32_t *frames = __builtin_alloca(words * sizeof(uint32_t));
#if defined(__powerpc__) && !defined(__powerpc64__)
    /* Here alloca itself stores the address of the frame above, 16 bytes below its result. */
    __asm__("" : "+r"(frames));
    frames[-4] = PAINT;
#endif
    if (deepest == NULL)
        return;
    /* An inner wipe may fall short of what an outer one will reach. */
    last = (intptr_t)(deepest + untouched(deepest)) - (intptr_t)frames;
    if (last >= 0 && last < least)
        least = last;
    for (size_t i = 0; i < words; i++)
        frames[i] = PAINT;
}

static NG_NOINLINE bool is_covered(const call *which)
{
    static uint32_t stack[PAINTED_WORDS];
    set_up(which, 0);
    last = least = NONE;
    deepest = (const volatile uint32_t *)repaint(stack); /* NOLINT(performance-no-int-to-ptr) */
    (void)which->run();
    deepest = NULL;
    clean_up();
    return last != NONE && last >= 0;
}

static ntrugen_status deep(void)
{
    uint8_t frame[NG_STACK_AT_O0 + 512];
    ntrugen_wipe(frame, 4);
    return NTRUGEN_OK;
}

static ntrugen_status planted(void)
{
    static ntrugen_status (*volatile apart)(void) = deep;
    (void)apart();
    ng_wipe_stack(0);
    return NTRUGEN_OK;
}

static void check(const call *which)
{
    if (which->is_public)
        return;
    INSIST(!is_covered(&(const call){.run = planted}));
    bool covered = is_covered(which);
    say_call(which);
    say(covered ? "" : last != NONE ? " FAILED: the wipe lacks" : " FAILED: there is no wipe");
    if (last != NONE)
        say_number((size_t)(covered ? least : -last));
    say("\n");
    failed |= !covered;
}

int main(void)
{
    for_each_call(check);
    return failed;
}
