/* Painting the stack below the caller, to see what a call does to it. */
#ifndef TESTS_LEAKS_PAINT_H
#define TESTS_LEAKS_PAINT_H

#include "lib/base/wipe.h"

#define PAINT 0xA5C3E19BU
/* More than any call may take. */
#define PAINTED_WORDS ((__STDC_HOSTED__ ? 65536 : 16384) / sizeof(uint32_t))

/* Copies out the stack below its caller, the deepest word first, and paints it. Returns where that word is.
 */
static NG_NOINLINE uintptr_t repaint(uint32_t *copy)
{
    volatile uint32_t frames[PAINTED_WORDS], *volatile hidden = frames, *words = hidden;
    for (size_t i = 0; i < PAINTED_WORDS; i++) {
        copy[i] = words[i]; /* NOLINT(clang-analyzer-core.uninitialized.Assign): it is what calls left */
        words[i] = PAINT;
    }
    return (uintptr_t)words;
}

/* How many words from the deepest are still paint. It makes no call, which would disturb them. */
static inline __attribute__((always_inline)) size_t untouched(const volatile uint32_t *words)
{
    size_t count = 0;
    while (count < PAINTED_WORDS && words[count] == PAINT)
        count++;
    return count;
}

#endif
