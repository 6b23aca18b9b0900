/* The avx512 back end. */
#include "lib/base/config.h"

#if NG_X86
#include "lib/kernels/vec/avx512.h"

#include "lib/kernels/body/all.h"

const ntrugen_backend ng_backend_avx512 = {
    .name = "avx512", .isa = NG_ISA_AVX512, .narrower = &ng_backend_avx2, KERNELS};
#endif
