/* Wiping the stack. ntrugen_wipe, for any other memory, is public. */
#ifndef NG_WIPE_H
#define NG_WIPE_H

#include "ntrugen/ntrugen.h"

/* Zeroes the stack below the caller, where its callees may have left secrets. An entry point keeps its
 * secret work in a function that is not inlined, and calls this afterwards. */
void ng_wipe_stack(void);

#define NG_NOINLINE __attribute__((noinline))

#endif
