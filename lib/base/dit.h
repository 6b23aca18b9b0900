/* Arm's data-independent-timing bit, PSTATE.DIT. A CPU that has it promises only while it is set that an
 * instruction's time does not depend on its operands. The bit belongs to the thread. */
#ifndef NG_DIT_H
#define NG_DIT_H

#include "lib/base/config.h"

/* NG_DIT_SCOPE; sets the bit from there to the end of the block, and puts the caller's back on every way
 * out. It stands in each entry point that handles secrets, before the first is read. */
#if defined(__aarch64__) && defined(__linux__)
#include <stdbool.h>
#include <sys/auxv.h>

/* DIT by its encoding, which an assembler for ARMv8.0 also takes. */
#define NG_DIT_REGISTER "s3_3_c4_c2_5"
#define NG_DIT_BIT (UINT64_C(1) << 24)

/* Returns whether it changed the bit. Without the feature, even reading the register would trap. */
NG_INLINE bool ng_dit_set(void)
{
    uint64_t state;
    if (!(getauxval(AT_HWCAP) & HWCAP_DIT))
        return false;
    __asm__ volatile("mrs %0, " NG_DIT_REGISTER : "=r"(state));
    if (state & NG_DIT_BIT)
        return false;
    /* The barriers keep what follows from starting under the old state. */
    __asm__ volatile("msr " NG_DIT_REGISTER ", %0\n\tdsb nsh\n\tisb" : : "r"(NG_DIT_BIT) : "memory");
    return true;
}

NG_INLINE void ng_dit_restore(const bool *changed)
{
    if (*changed)
        __asm__ volatile("msr " NG_DIT_REGISTER ", xzr" : : : "memory");
}

#define NG_DIT_SCOPE const bool ng_dit_changed __attribute__((cleanup(ng_dit_restore), unused)) = ng_dit_set()
#else
#define NG_DIT_SCOPE ((void)0)
#endif

#endif
