/* Babai's rounding, exact for any vector: (F, G) -= k (f, g), for k = floor(N/D + 1/2), N = F f* + G g*. */
#ifndef NG_REDUCE_H
#define NG_REDUCE_H

#include "lib/ntrugen/general/gram.h"

/* The result is found modulo 2^84, which holds any that the caller can use. */
#define NG_REDUCED_ROWS 3

/* From a vector of at most 5 rows. `out` has NG_REDUCED_ROWS, and does not overlap it. Adds to *refinements
 * the passes beyond the two that always run. */
void ng_reduce(const ng_gram *gram, const ng_poly out[2], const ng_poly vector[2], uint32_t *refinements,
               ng_arena scratch);

#endif
