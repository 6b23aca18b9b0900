/* The mode in which a CPU's maker promises that an instruction's time does not depend on its operands. It
 * belongs to the thread.
 *
 * ng_timing_enter sets it, and returns what ng_timing_restore needs to put the caller's back. */
#ifndef NG_TIMING_MODE_H
#define NG_TIMING_MODE_H

#include "lib/base/config.h"

#if defined(__SSE2__)

/* Intel's "MXCSR Configuration Dependent Timing": on some CPUs a vector multiplication, even of integers, can
 * take a cycle more on certain data unless MXCSR has this value. It rounds to nearest, masks all exceptions,
 * and has all their flags raised already. The fences are part of Intel's recipe. */
#define NG_STEADY_MXCSR 0x1FBFU

NG_INLINE uint32_t ng_timing_enter(void)
{
    uint32_t before = 0, steady = NG_STEADY_MXCSR;
    __asm__ volatile("stmxcsr %0" : "=m"(before));
    if (before != steady)
        __asm__ volatile("ldmxcsr %0\n\tlfence" : : "m"(steady) : "memory");
    return before;
}

NG_INLINE void ng_timing_restore(uint32_t before)
{
    if (before != NG_STEADY_MXCSR)
        __asm__ volatile("lfence\n\tldmxcsr %0" : : "m"(before) : "memory");
}

#elif defined(__aarch64__)

/* Arm's data-independent-timing bit, PSTATE.DIT, by its encoding, which an assembler for ARMv8.0 also takes.
 */
#define NG_DIT_REGISTER "s3_3_c4_c2_5"
#define NG_DIT_BIT (UINT64_C(1) << 24)

#if defined(__linux__) || defined(__FreeBSD__)
#include <sys/auxv.h>
#endif

/* Without the feature, even reading the register would trap. */
NG_INLINE int ng_has_dit(void)
{
#if defined(__linux__)
    return (getauxval(AT_HWCAP) & HWCAP_DIT) != 0;
#elif defined(__FreeBSD__)
    unsigned long features = 0;
    return elf_aux_info(AT_HWCAP, &features, sizeof features) == 0 && (features & HWCAP_DIT) != 0;
#elif defined(__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__)
    return 1; /* every Mac with an Arm CPU */
#else
    return 0;
#endif
}

/* Returns whether it changed the bit. */
NG_INLINE uint32_t ng_timing_enter(void)
{
    uint64_t state;
    if (!ng_has_dit())
        return 0;
    __asm__ volatile("mrs %0, " NG_DIT_REGISTER : "=r"(state));
    if (state & NG_DIT_BIT)
        return 0;
    /* The barriers keep what follows from starting under the old state. */
    __asm__ volatile("msr " NG_DIT_REGISTER ", %0\n\tdsb nsh\n\tisb" : : "r"(NG_DIT_BIT) : "memory");
    return 1;
}

NG_INLINE void ng_timing_restore(uint32_t changed)
{
    if (changed)
        __asm__ volatile("msr " NG_DIT_REGISTER ", xzr" : : : "memory");
}

#else

NG_INLINE uint32_t ng_timing_enter(void)
{
    return 0;
}

NG_INLINE void ng_timing_restore(uint32_t before)
{
    (void)before;
}

#endif

#endif
