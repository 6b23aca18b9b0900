/* Lets one file use instructions that the rest of the library must not, with no flag from the build.
 *
 *     NG_TARGET_BEGIN("avx2,bmi,bmi2")
 *     ... functions that may use them ...
 *     NG_TARGET_END
 *
 * clang does not define __AVX2__ and its like in between, so a back end names itself by a macro of its own.
 */
#ifndef NG_TARGET_H
#define NG_TARGET_H

#include "lib/base/config.h"

/* The intrinsics have targets of their own, so they come first. */
#if NG_X86
#include <immintrin.h>
#endif

/* On Windows gcc keeps wide vectors on a stack that it aligns to 16 bytes only (its bug 54412). These macros
 * of the assembler turn each aligned move into an unaligned one. */
#if NG_X86 && defined(_WIN32) && !defined(__clang__)
#define NG_UNALIGN(aligned, unaligned) ".macro " aligned " operands:vararg\n" unaligned " \\operands\n.endm\n"
__asm__(NG_UNALIGN("vmovaps", "vmovups") NG_UNALIGN("vmovapd", "vmovupd") NG_UNALIGN("vmovdqa", "vmovdqu")
            NG_UNALIGN("vmovdqa32", "vmovdqu32") NG_UNALIGN("vmovdqa64", "vmovdqu64"));
#endif

#ifdef __clang__
#define NG_TARGET_BEGIN(features)                                                                            \
    NG_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define NG_TARGET_END NG_PRAGMA(clang attribute pop)
#else
#define NG_TARGET_BEGIN(features) NG_PRAGMA(GCC push_options) NG_PRAGMA(GCC target(features))
#define NG_TARGET_END NG_PRAGMA(GCC pop_options)
#endif

/* Has the compiler load a vector once, where it would read the memory again for each use. MemorySanitizer
 * reports any secret that enters an asm statement. */
#ifdef NTRUGEN_CT_MSAN
#define NG_KEEP_IN_REGISTER(vector) ((void)0)
#else
#define NG_KEEP_IN_REGISTER(vector) __asm__("" : "+v"(vector))
#endif

#endif
