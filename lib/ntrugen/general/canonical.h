/* The canonical solution for any pair whose resultants are coprime. */
#ifndef NG_CANONICAL_H
#define NG_CANONICAL_H

#include "lib/ntrugen/general/plan.h"

/* For an f with an odd sum. Tries that coverage first, and all pairs next. On success, solution[0] and
 * solution[1] are F and G, in new digits that hold up to 2^82; they have passed the exact check. Otherwise it
 * gives NTRUGEN_ERR_NOT_COPRIME or NTRUGEN_ERR_TOO_LARGE. Adds the refinements that it needed. */
ntrugen_status ng_canonical(ng_poly solution[2], const ng_pair *pair, ng_coverage coverage,
                            uint32_t *refinements, ng_arena *arena);

#endif
