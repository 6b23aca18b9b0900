/* The kernels for AVX2. */
#include "lib/base/target.h"
#include "lib/sign/strict.h"

#if NG_X86
#define SIGN_VECTOR_BYTES 32
NG_STRICT_BEGIN
NG_TARGET_BEGIN("avx2,bmi,bmi2")
#include "lib/sign/ldl.h"
#include "lib/sign/walk.h"

const ng_sign_kernels ng_sign_avx2 = {expand, sample};
NG_TARGET_END
NG_STRICT_END
#endif
