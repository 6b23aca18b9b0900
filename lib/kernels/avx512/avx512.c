/* The avx512 back end. */
#include "lib/base/target.h"

#if NG_X86
NG_TARGET_BEGIN("avx2,bmi,bmi2,avx512f,avx512vl,avx512bw,avx512dq,avx512cd,avx512ifma")
#include "lib/kernels/vec/avx512.h"

#include "lib/kernels/body/all.h"

const ntrugen_backend ng_backend_avx512 = {.name = "avx512",
                                           .narrower = &ng_backend_avx2,
                                           .modq = &ng_modq_avx2,
                                           .signer = NG_SIGNER(ng_sign_avx512),
                                           KERNELS};
NG_TARGET_END
#endif
