/* How near a key came to the solver's limits. Only a build with NTRUGEN_MARGINS makes these calls, which
 * give secrets away, and tests/long/margins.c defines them. */
#ifndef NG_MARGINS_H
#define NG_MARGINS_H

#include "lib/ntrugen/ring/limbs.h"

#ifdef NTRUGEN_MARGINS
#define NG_MARGIN(call) ng_margin_##call
#else
#define NG_MARGIN(call) ((void)0)
#endif

/* f or g at some depth, which came through that many primes or none; or their product. */
void ng_margin_level(ng_poly a, size_t primes);
void ng_margin_product(ng_poly a);
/* After some of the divsteps, the operands and their cofactors. */
void ng_margin_divsteps(const ng_limb_pair *operands, const ng_limb_pair *cofactors, size_t steps_left);
/* A column of a jump's matrix, which is about to be cut to that many limbs. */
void ng_margin_jump(const ng_limb_pair *column, size_t size);
/* t f, which should be near integers, with that many binary places. */
void ng_margin_first_solution(const int32_t *product, size_t n, unsigned places);
/* The dividend of a rounding, which is known only modulo a prime near 2^28. */
void ng_margin_numerator(const int32_t *a, size_t n);
/* The squared lengths of BAT's w and of its residue, which prove w right below 2^42 and 2^44. */
void ng_margin_residue(uint64_t of_w, uint64_t of_residue);
/* The narrow filter's lower estimate of what ng_margin_bound gets next, and the limit in the same units. */
void ng_margin_filter(uint64_t estimate, uint64_t limit);
/* The bound's value and limit, and the error that was allowed for. */
void ng_margin_bound(uint64_t value, uint64_t limit, uint64_t error);
/* Quotients with that many binary places, and the error that was allowed for. */
void ng_margin_rounding(const int64_t *values, size_t n, unsigned places, uint64_t error);

#endif
