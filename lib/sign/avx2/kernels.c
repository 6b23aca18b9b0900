/* The kernels for AVX2, which the avx512 back end uses too. */
#include "lib/base/config.h"

#if NG_X86
#include "lib/sign/ldl.h"
#include "lib/sign/walk.h"

const ng_sign_kernels ng_sign_avx2 = {expand, sample, sample_leaf};
#endif
