/* Build options, and their defaults for a build from copied sources. docs/embedding.md describes them. */
#ifndef NG_CONFIG_H
#define NG_CONFIG_H

#include <stdint.h>

#ifndef NTRUGEN_WITH_FALCON
#define NTRUGEN_WITH_FALCON 1
#endif
#ifndef NTRUGEN_WITH_SIGNER
#define NTRUGEN_WITH_SIGNER NTRUGEN_WITH_FALCON
#endif
#ifndef NTRUGEN_WITH_RECOVERY
#define NTRUGEN_WITH_RECOVERY NTRUGEN_WITH_FALCON
#endif
#ifndef NTRUGEN_WITH_HAWK
#define NTRUGEN_WITH_HAWK 1
#endif
#ifndef NTRUGEN_WITH_BAT
#define NTRUGEN_WITH_BAT 1
#endif

/* Recompute what a fast build keeps, and leave out the vector back ends. */
#ifndef NTRUGEN_SMALL
#define NTRUGEN_SMALL (UINTPTR_MAX <= 0xFFFFFFFF)
#endif

#if !NTRUGEN_SMALL && defined(__x86_64__)
#define NG_X86 1
#else
#define NG_X86 0
#endif

#if !NTRUGEN_SMALL && defined(__aarch64__) && defined(__ARM_NEON) && !defined(__AARCH64EB__)
#define NG_NEON 1
#else
#define NG_NEON 0
#endif

/* Whether any back end has more than one lane. */
#define NG_LANES (NG_X86 || NG_NEON)

/* 1 if the CPU's products of 32 by 32 bits to 64, and wider ones, take constant time. 0 if only those to 32
 * bits do; lib/base/mul.c then makes the others. Where we know neither, the builder has to say. */
#ifndef NTRUGEN_WIDE_MULTIPLIER
#if defined(__x86_64__) || defined(__i386__) || defined(__aarch64__) || defined(__powerpc64__) ||            \
    defined(__s390x__) || defined(__wasm__) || (defined(__riscv_mul) && defined(__riscv_zkt))
#define NTRUGEN_WIDE_MULTIPLIER 1
#elif defined(__arm__) && __ARM_ARCH >= 6 && defined(__thumb__) && !defined(__thumb2__)
#define NTRUGEN_WIDE_MULTIPLIER 0 /* Cortex-M0, M0+ and M23 */
#elif defined(__arm__) && __ARM_ARCH >= 6 && !defined(__ARM_ARCH_7M__) && !defined(__ARM_ARCH_7__)
#define NTRUGEN_WIDE_MULTIPLIER 1 /* Cortex-M4, M7 and M33, and the A and R profiles */
#elif (defined(__arm__) && __ARM_ARCH >= 6) || defined(__riscv_mul) || defined(__powerpc__)
#define NTRUGEN_WIDE_MULTIPLIER 0 /* Cortex-M3, among others */
#else
#error "This CPU's multiplications may leak the key. See NTRUGEN_WIDE_MULTIPLIER in docs/embedding.md."
#endif
#endif

/* Whether an instruction counts leading zeros. Without one, compilers call a helper that branches. */
#if NTRUGEN_WIDE_MULTIPLIER &&                                                                               \
    (defined(__x86_64__) || defined(__i386__) || defined(__ARM_FEATURE_CLZ) || defined(__powerpc__) ||       \
     defined(__s390x__) || defined(__wasm__) || defined(__riscv_zbb))
#define NG_COUNTS_ZEROS 1
#else
#define NG_COUNTS_ZEROS 0
#endif

/* Whether to use products of 64 by 64 bits. WebAssembly has the type, but only through helpers. */
#if defined(__SIZEOF_INT128__) && NG_COUNTS_ZEROS && !defined(__wasm__)
#define NG_INT128 1
#else
#define NG_INT128 0
#endif

/* Without optimisation every inlined temporary would keep a slot of its own, and frames would be enormous. */
#ifdef __OPTIMIZE__
#define NG_INLINE static inline __attribute__((always_inline, unused))
#else
#define NG_INLINE static inline __attribute__((unused))
#endif
#define NG_NOINLINE __attribute__((noinline))
#if NTRUGEN_SMALL
#define NG_INLINE_IF_FAST static __attribute__((noinline, unused))
#define NG_UNROLL_IF_FAST
#else
#define NG_INLINE_IF_FAST NG_INLINE
#define NG_UNROLL_IF_FAST NG_UNROLL
#endif
#define NG_PRAGMA(words) _Pragma(#words)
/* Keeps the loads of unrolled code where they are written. With few registers, a compiler that moves them all
 * to the front has to put them on the stack. */
#define NG_IN_ORDER() __asm__ volatile("" : : : "memory")
#define NG_UNROLL _Pragma("GCC unroll 32")
#define NG_UNROLL_4 _Pragma("GCC unroll 4")
#define NG_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* A contract that checking builds enforce. It may branch on secrets, so other builds drop it. */
#ifdef NTRUGEN_CHECKED
#define NG_CHECK(condition) ((condition) ? (void)0 : __builtin_trap())
#else
#define NG_CHECK(condition) ((void)0)
#endif

#endif
