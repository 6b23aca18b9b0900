/* Wiping the stack and the registers. ntrugen_wipe, for any other memory, is public. */
#ifndef NG_WIPE_H
#define NG_WIPE_H

#include "lib/base/config.h"
#include "ntrugen/ntrugen.h"

/* More than the deepest chain of calls takes, which tests/leaks/leftovers.c measures. On x86-64 that is up to
 * 6 KiB, and the dynamic linker may save 3 KiB of registers below it. */
#if NTRUGEN_SMALL && UINTPTR_MAX <= 0xFFFFFFFF && !defined(__unix__)
#define NG_WIPED_STACK 1328 /* firmware */
#elif defined(__OPTIMIZE__)
#define NG_WIPED_STACK 12288
#else
#define NG_WIPED_STACK (NTRUGEN_SMALL ? 32768 : 262144) /* every temporary has a slot of its own */
#endif

#if defined(__x86_64__) || (defined(__aarch64__) && defined(__ARM_NEON))
#define NG_WIPES_REGISTERS 1
#else
#define NG_WIPES_REGISTERS 0
#endif

/* Zeroes the registers that a call need not restore, if NG_WIPES_REGISTERS. The next signal, or the dynamic
 * linker, would copy them to the stack. */
void ng_wipe_registers(void);

/* Does that, and zeroes NG_WIPED_STACK + buffers bytes of the stack below the caller, where its callees may
 * have left secrets. Entry points get this from NG_SECRET_SCOPE. */
void ng_wipe_stack(size_t buffers);

#define NG_NOINLINE __attribute__((noinline))

#endif
