/* The kernels for AVX-512. Reals keep four lanes, and gain registers; the random bytes get sixteen. */
#include "lib/base/target.h"
#include "lib/sign/strict.h"

#if NG_X86
#define SIGN_VECTOR_BYTES 64
NG_STRICT_BEGIN
NG_TARGET_BEGIN("avx2,bmi,bmi2,avx512f,avx512vl,avx512bw,avx512dq")
#include "lib/sign/ldl.h"
#include "lib/sign/walk.h"

const ng_sign_kernels ng_sign_avx512 = {expand, sample};
NG_TARGET_END
NG_STRICT_END
#endif
