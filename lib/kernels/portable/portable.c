/* The portable back end. */
#include "lib/kernels/vec/scalar.h"

#include "lib/kernels/body/all.h"

const ntrugen_backend ng_backend_portable = {
    .name = "portable", .isa = NG_ISA_PORTABLE, .narrower = NULL, KERNELS};
