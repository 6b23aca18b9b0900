/* Every kernel of lib/kernels/modq.h, for the operations on 16-bit lanes that were included first. */
#ifndef NG_BODY_MODQ_H
#define NG_BODY_MODQ_H

#include "lib/kernels/body/modq_bytes.h"
#include "lib/kernels/body/modq_ntt.h"
#include "lib/kernels/body/modq_pointwise.h"

#define MODQ_KERNELS                                                                                         \
    .lanes = SHORTS_LANES, .ntt = modq_ntt, .inverse_ntt = modq_inverse_ntt, .mul = modq_mul_arrays,         \
    .divide = modq_divide, .subtract = modq_subtract, .squares = modq_squares, .unpack = modq_unpack,        \
    .keep_words_var = modq_keep_words_var, .reduce_words = modq_reduce_words

#endif
