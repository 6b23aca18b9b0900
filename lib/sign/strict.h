/* What the signer needs of the compiler and the CPU: each operation on a double is one instruction, rounded
 * once to binary64, in the order that the source gives. The kernels stand between NG_STRICT_BEGIN and
 * NG_STRICT_END, so the build needs no flag for that. */
#ifndef NG_SIGN_STRICT_H
#define NG_SIGN_STRICT_H

#include "lib/base/config.h"

#if defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__)
#error "The signer needs strict binary64. Drop -ffast-math and its parts, or set NTRUGEN_WITH_SIGNER to 0."
#endif

/* Whether doubles are in hardware: a compiler's own routines branch on their operands. Microcontrollers are
 * left out even with a unit for doubles, as nothing says that its time is constant. On 32-bit PowerPC, clang
 * does not always tell. */
#if defined(__SSE2_MATH__) || defined(__wasm__)
#define NG_HARD_DOUBLES 1
#elif defined(__ARM_FP) && defined(__ARM_ARCH_PROFILE)
#define NG_HARD_DOUBLES (__ARM_FP & 8 && __ARM_ARCH_PROFILE == 'A')
#elif defined(__riscv_flen)
#define NG_HARD_DOUBLES (__riscv_flen >= 64)
#elif defined(_SOFT_FLOAT) || defined(__NO_FPRS__)
#define NG_HARD_DOUBLES 0
#elif defined(__s390x__) || defined(__powerpc64__) || (defined(__powerpc__) && !defined(__clang__))
#define NG_HARD_DOUBLES 1
#else
#define NG_HARD_DOUBLES 0
#endif

/* The x87 keeps more bits than binary64: on 32-bit x86, use -msse2 -mfpmath=sse. */
#if !NG_HARD_DOUBLES || __FLT_EVAL_METHOD__ == 2 || __FLT_EVAL_METHOD__ < 0
#error "The signer needs binary64 in hardware, or its time would leak the key. Set NTRUGEN_WITH_SIGNER to 0."
#endif

_Static_assert(sizeof(double) == 8 && sizeof 0.5 == 8, "The signer needs strict binary64.");

/* The kernels' functions are all static, so how they pass vectors does not matter. */
#pragma GCC diagnostic ignored "-Wpsabi"

/* clang's -ffp-contract=fast beats its pragma for contraction, but on x86 not the one for exceptions, which
 * MemorySanitizer cannot follow. Elsewhere a build with that flag signs under nonces of its own. */
#if defined(__clang__) && defined(__FMA__) && !defined(NTRUGEN_CT_MSAN)
#define NG_STRICT_BEGIN NG_PRAGMA(clang fp contract(off) reassociate(off) exceptions(maytrap))
#define NG_STRICT_END
#elif defined(__clang__)
#define NG_STRICT_BEGIN NG_PRAGMA(clang fp contract(off) reassociate(off))
#define NG_STRICT_END
#else
#define NG_STRICT_BEGIN NG_PRAGMA(GCC push_options) NG_PRAGMA(GCC optimize("fp-contract=off"))
#define NG_STRICT_END NG_PRAGMA(GCC pop_options)
#endif

#endif
