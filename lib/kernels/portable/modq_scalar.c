/* The kernels modulo q for any CPU, and for degrees that are too small for vectors. */
#include "lib/kernels/vec/shorts_scalar.h"

#include "lib/kernels/body/modq.h"

const ng_modq ng_modq_scalar = {MODQ_KERNELS};
