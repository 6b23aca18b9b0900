/* Products of polynomials of big integers. Results are taken modulo 2^(28 rows), so one that is too big is
 * wrong but harmless. An output may overlap the inputs, with two exceptions: that of ng_poly_lift is apart
 * from a, and that of ng_poly_scale is t itself or apart from it.
 *
 * A digit of a result sums as many products as the shorter factor has digits, or half as many in a lift. That
 * number may not pass NG_MOST_TERMS. */
#ifndef NG_DIGITS_H
#define NG_DIGITS_H

#include "lib/ntrugen/ring/poly.h"

/* out = a b */
void ng_poly_mul(const ntrugen_backend *backend, ng_poly out, ng_poly a, ng_poly b, ng_arena scratch);

/* out(x^2) = a(x) a(-x) */
void ng_poly_norm(const ntrugen_backend *backend, ng_poly out, ng_poly a, ng_arena scratch);

/* In the last two, t is a fraction: its digits over 2^(28 rows). The result is rounded to within 0.51 of
 * its last place. */

/* out = t(x^2) a(-x) modulo 1, a fraction of no more rows than t. */
void ng_poly_lift(const ntrugen_backend *backend, ng_poly out, ng_poly t, ng_poly a, ng_arena scratch);

/* out = t times one integer, an integer. */
void ng_poly_scale(const ntrugen_backend *backend, ng_poly out, ng_poly t, ng_poly integer, ng_arena scratch);

#endif
