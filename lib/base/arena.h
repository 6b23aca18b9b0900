/* Scratch memory over the caller's buffer. Passed by value, an arena gives a callee's memory back when
 * the callee returns. */
#ifndef NG_ARENA_H
#define NG_ARENA_H

#include <stddef.h>
#include <stdint.h>

#include "lib/base/config.h"

#define NG_ALIGNMENT (NTRUGEN_SMALL ? 8 : 64)
#define NG_ALIGNED(size) (((size_t)(size) + NG_ALIGNMENT - 1) & ~(size_t)(NG_ALIGNMENT - 1))

typedef struct {
    uint8_t *next; /* aligned */
    uint8_t *end;
} ng_arena;

/* Loses fewer than NG_ALIGNMENT bytes to alignment. */
NG_INLINE ng_arena ng_arena_over(void *memory, size_t size)
{
    uint8_t *start = memory;
    return (ng_arena){start + ((0 - (uintptr_t)start) & (NG_ALIGNMENT - 1)), start + size};
}

/* Cannot run out: sizes depend on public parameters only, and the entry point checked the total.
 * The trap keeps a wrong total from ever becoming an overflow. */
NG_INLINE void *ng_take(ng_arena *arena, size_t size)
{
    uint8_t *block = arena->next;
    if (NG_ALIGNED(size) > (size_t)(arena->end - block))
        __builtin_trap();
    arena->next = block + NG_ALIGNED(size);
    return block;
}

#define NG_TAKE(arena, type, count) ((type *)ng_take(arena, sizeof(type) * (count)))

#endif
