/* The bottom of the tower: from the two resultants to the first fraction. */
#ifndef NG_INVERT_H
#define NG_INVERT_H

#include "lib/ntrugen/digits.h"
#include "lib/ntrugen/schedule.h"

/* t = (-q/R_g mod R_f)/R_f, modulo 1, for an odd R_f. All three have degree 1.
 * NTRUGEN_ERR_NOT_COPRIME only if the divsteps provably ended on a common factor of these two numbers;
 * NTRUGEN_ERR_UNDECIDED if they did not provably end. */
ntrugen_status ng_first_fraction(ng_poly t, ng_poly R_f, ng_poly R_g, int32_t q,
                                 const ng_divstep_sizes *sizes, ng_arena scratch);

#endif
