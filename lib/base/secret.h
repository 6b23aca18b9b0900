/* How an entry point enters and leaves work on secrets. */
#ifndef NG_SECRET_H
#define NG_SECRET_H

#include "lib/base/timing_mode.h"
#include "lib/base/wipe.h"

typedef struct {
    uint32_t timing_mode; /* the caller's */
    uint32_t buffers;
} ng_secret_scope;

static inline __attribute__((always_inline)) void ng_leave_secret_scope(const ng_secret_scope *scope)
{
    ng_wipe_registers(); /* first, or the next call could save one on the stack */
    ng_wipe_top_of_stack();
    ng_wipe_stack(scope->buffers);
    ng_timing_restore(scope->timing_mode);
}

/* NG_SECRET_SCOPE(buffers); stands in each entry point that handles secrets, before the first is read. It
 * puts the CPU into its constant-time mode. On every way out of the block it wipes the registers and the
 * stack below, and puts the caller's mode back.
 *
 * The entry point's own frame is not wiped, so the work belongs in a function that is NG_NOINLINE. Ordinary
 * frames are allowed for. If the work has large arrays on the stack, `buffers` is their size in bytes, along
 * the deepest chain of calls. Scopes may nest. */
#define NG_SECRET_SCOPE(buffers)                                                                             \
    const ng_secret_scope secret_scope                                                                       \
        __attribute__((cleanup(ng_leave_secret_scope), unused)) = {ng_timing_enter(), (buffers)}

#endif
