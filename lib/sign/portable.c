/* The kernels for any CPU. The compiler maps the lanes onto SSE2 or NEON where it has them. */
#include "lib/sign/strict.h"

NG_STRICT_BEGIN
#include "lib/sign/ldl.h"
#include "lib/sign/walk.h"

const ng_sign_kernels ng_sign_portable = {expand, sample};
NG_STRICT_END
