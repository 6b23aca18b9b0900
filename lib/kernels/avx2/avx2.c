/* The avx2 back end. */
#include "lib/base/config.h"

#if NG_X86
#include "lib/kernels/vec/avx2.h"

#include "lib/kernels/body/all.h"

const ntrugen_backend ng_backend_avx2 = {
    .name = "avx2", .isa = NG_ISA_AVX2, .narrower = &ng_backend_portable, KERNELS};
#endif
