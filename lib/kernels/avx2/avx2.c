/* The avx2 back end. */
#include "lib/base/target.h"

#if NG_X86
NG_TARGET_BEGIN("avx2,bmi,bmi2")
#include "lib/kernels/vec/avx2.h"

#include "lib/kernels/body/all.h"

const ntrugen_backend ng_backend_avx2 = {.name = "avx2",
                                         .narrower = &ng_backend_portable,
                                         .modq = &ng_modq_avx2,
                                         .signer = NG_SIGNER(ng_sign_avx2),
                                         KERNELS};
NG_TARGET_END
#endif
