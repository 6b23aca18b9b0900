/* Build options, and their defaults for a build from copied sources. docs/embedding.md describes them. */
#ifndef NG_CONFIG_H
#define NG_CONFIG_H

#include <stdint.h>

#ifndef NTRUGEN_WITH_FALCON
#define NTRUGEN_WITH_FALCON 1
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

/* Whether 64 x 64 bit products are native. NTRUGEN_LIMB32 turns them off, to test the 32-bit code. */
#if defined(__SIZEOF_INT128__) && !defined(NTRUGEN_LIMB32)
#define NG_INT128 1
#else
#define NG_INT128 0
#endif

#define NG_INLINE static inline __attribute__((always_inline, unused))
#if NTRUGEN_SMALL
#define NG_INLINE_IF_FAST static __attribute__((noinline, unused))
#define NG_UNROLL_IF_FAST
#else
#define NG_INLINE_IF_FAST NG_INLINE
#define NG_UNROLL_IF_FAST NG_UNROLL
#endif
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
