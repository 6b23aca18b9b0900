/* The neon back end. */
#include "lib/base/config.h"

#if NG_NEON
#include "lib/kernels/vec/neon.h"

#include "lib/kernels/body/all.h"

const ntrugen_backend ng_backend_neon = {.name = "neon",
                                         .narrower = &ng_backend_portable,
                                         .modq = &ng_modq_neon,
                                         .signer = NG_SIGNER(ng_sign_portable),
                                         KERNELS};
#endif
