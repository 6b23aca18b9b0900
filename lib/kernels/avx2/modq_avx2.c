/* The kernels modulo q for the avx2 back end, and for avx512. */
#include "lib/base/target.h"

#if NG_X86
NG_TARGET_BEGIN("avx2,bmi,bmi2,popcnt")
#include "lib/kernels/vec/shorts_avx2.h"

#include "lib/kernels/body/modq.h"

const ng_modq ng_modq_avx2 = {MODQ_KERNELS};
NG_TARGET_END
#endif
