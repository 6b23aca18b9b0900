/* timing_mode [with|without]
 *
 * Every call that handles secrets runs in the CPU's constant-time mode, and puts the caller's mode back. The
 * argument says whether an Arm CPU has to have the DIT bit.
 *
 * This file takes the place of lib/base/stack.c in the link, to look at the mode as a call's work ends. An
 * observer looks at it at each stage of key generation. */
#include <string.h>

#include "lib/base/secret.h"
#include "tests/leaks/calls.h"

#ifdef __aarch64__
#define STEADY NG_DIT_BIT
static const uint64_t CALLERS[] = {0, NG_DIT_BIT};

static bool said_to_have_dit;

unsigned long real_getauxval(unsigned long type) __asm__("__getauxval");

/* qemu has the bit but does not report it, so this stands in for libc's. */
unsigned long getauxval(unsigned long type)
{
    return real_getauxval(type) | (type == AT_HWCAP && said_to_have_dit ? HWCAP_DIT : 0);
}

/* A CPU without the bit traps if the library touches it. */
static uint64_t mode(void)
{
    uint64_t state = STEADY;
    if (ng_has_dit())
        __asm__ volatile("mrs %0, " NG_DIT_REGISTER : "=r"(state));
    return state;
}

static void set_mode(uint64_t state)
{
    if (ng_has_dit())
        __asm__ volatile("msr " NG_DIT_REGISTER ", %0" : : "r"(state));
}
#else
#include <xmmintrin.h>
#define STEADY 0x1FBF
/* The default, the same with subnormal numbers flushed, and the mode itself. All have the flag for an inexact
 * result, which the signer's test of rounding raises. */
static const uint64_t CALLERS[] = {0x1FA0, 0x9FE0, STEADY};
#define mode() _mm_getcsr()
#define set_mode(state) _mm_setcsr((unsigned)(state))
#endif

static size_t ends, stages;

void ng_wipe_stack(size_t buffers)
{
    (void)buffers;
    INSIST(mode() == STEADY);
    ends++;
}

static void observe(void *context, ntrugen_stage stage)
{
    (void)context, (void)stage;
    INSIST(mode() == STEADY);
    stages++;
}

static void check(const call *which)
{
    for (size_t i = 0; i < NG_COUNT(CALLERS) && !which->is_public; i++) {
        set_up(which, 0);
        set_mode(CALLERS[i]);
        uint64_t before = mode();
        ends = 0;
        INSIST((which->run() != NTRUGEN_OK) == which->is_refused);
        INSIST(ends > 0 && mode() == before);
        clean_up();
    }
}

int main(int argc, char **argv)
{
#ifdef __aarch64__
    said_to_have_dit = argc > 1 && strcmp(argv[1], "with") == 0;
    INSIST(argc == 1 || ng_has_dit() == said_to_have_dit);
#endif
    (void)argc, (void)argv;
    subject.options.observer = observe;
    for_each_call(check);
    INSIST(stages > 0);
    return 0;
}
