/* The portable back end. */
#if defined(__arm__) && !defined(__clang__)
/* Scheduling before register allocation only makes these loops spill. */
#pragma GCC optimize("no-schedule-insns")
#endif

#include "lib/kernels/vec/scalar.h"

#include "lib/kernels/body/all.h"

const ntrugen_backend ng_backend_portable = {
    .name = "portable", .isa = NG_ISA_PORTABLE, .narrower = NULL, KERNELS};
