/* The portable back end's kernels modulo q on x86-64. */
#include "lib/base/config.h"

#if NG_X86
#include "lib/kernels/vec/shorts_sse2.h"

#include "lib/kernels/body/modq.h"

const ng_modq ng_modq_sse2 = {MODQ_KERNELS};
#endif
