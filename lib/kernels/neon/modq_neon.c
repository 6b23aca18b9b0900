/* The neon back end's kernels modulo q. */
#include "lib/base/config.h"

#if NG_NEON
#include "lib/kernels/vec/shorts_neon.h"

#include "lib/kernels/body/modq.h"

const ng_modq ng_modq_neon = {MODQ_KERNELS};
#endif
