/* Wiping the stack and the registers. ntrugen_wipe, for any other memory, is public. */
#ifndef NG_WIPE_H
#define NG_WIPE_H

#include "lib/base/config.h"
#include "ntrugen/ntrugen.h"

/* How much of the stack to wipe: more than the deepest chain of ordinary frames takes. No compiler tells, so
 * scripts/check/stack measures every call, for each compiler, level and target. Each size is at least a third
 * more than any of them needs, which leaves room for other compilers. On a host, the dynamic linker may also
 * save 3 KiB of registers below a frame. */
#if UINTPTR_MAX > 0xFFFFFFFF || !NTRUGEN_SMALL || defined(__unix__) || defined(_WIN32) || defined(__wasm__)
#define NG_STACK_AT_O0 32768
#define NG_STACK_AT_O1 32768
#define NG_STACK_AT_O2 12288
#else
#define NG_STACK_AT_O0 3328
#define NG_STACK_AT_O1 2304
/* Key generation on a Cortex-M4 is promised in 1536 bytes. That leaves little room, so it holds only for the
 * compiler that is measured, and for no option that is known to enlarge frames by more. */
#if defined(__ARM_ARCH_7EM__) && __GNUC__ == 12 && !defined(__PIC__) && !defined(__NO_INLINE__) &&           \
    !defined(__SSP__) && !defined(__SSP_STRONG__) && !defined(__SSP_ALL__)
#define NG_STACK_AT_O2 1344
#else
#define NG_STACK_AT_O2 2304
#endif
#endif

/* The size for this build, given any constant. No macro tells gcc's -Og and -O1 from its higher levels, but
 * only those carry a constant into a function that is not inlined. */
static NG_NOINLINE __attribute__((unused)) uint32_t ng_ordinary_stack(int constant)
{
#if !defined(__OPTIMIZE__)
    (void)constant;
    return NG_STACK_AT_O0;
#else
    const uint32_t sizes[] = {NG_STACK_AT_O1, NG_STACK_AT_O2};
    return sizes[__builtin_constant_p(constant)];
#endif
}

#if defined(__x86_64__) || (defined(__aarch64__) && defined(__ARM_NEON)) || defined(__arm__) ||              \
    (defined(__riscv) && !defined(__riscv_32e))
#define NG_WIPES_REGISTERS 1
#else
#define NG_WIPES_REGISTERS 0
#endif

/* Zeroes the registers that a call need not restore, if NG_WIPES_REGISTERS. The next signal, or the dynamic
 * linker, would copy them to the stack. */
void ng_wipe_registers(void);

/* Zeroes the place where ng_wipe_stack will have its own frame, whose padding it cannot reach. */
void ng_wipe_top_of_stack(void);

/* Zeroes ng_ordinary_stack + buffers bytes of the stack below the caller, where its callees may
 * have left secrets. Entry points get this from NG_SECRET_SCOPE. */
void ng_wipe_stack(size_t buffers);

#endif
