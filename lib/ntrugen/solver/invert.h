/* The bottom of the tower: from the two resultants to the first fraction. */
#ifndef NG_INVERT_H
#define NG_INVERT_H

#include "lib/ntrugen/solver/divsteps.h"

/* t = (-q/R_g mod R_f)/R_f, modulo 1, for an odd R_f and |q| < 2^27. All three have degree 1, and R_g has the
 * rows of R_f. t.digits is aligned and has room for t_words, all of which serve as scratch.
 *
 * NTRUGEN_ERR_NOT_COPRIME only if a common factor of these two numbers was found and tested. If the sizes
 * are too small, the result is NTRUGEN_ERR_UNDECIDED or a wrong t. */
ntrugen_status ng_first_fraction(ng_poly t, size_t t_words, ng_poly R_f, ng_poly R_g, int32_t q,
                                 const ng_divstep_sizes *sizes, const ntrugen_backend *backend,
                                 ng_arena scratch);

#endif
