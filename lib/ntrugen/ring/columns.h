/* The products of digits.h for a back end without lanes, which has no use for the flat rows of band.h. Here
 * each digit of a result is one long sum of products, in the widest words that the CPU multiplies. */
#ifndef NG_COLUMNS_H
#define NG_COLUMNS_H

#include "lib/ntrugen/ring/poly.h"

/* out = the rows of a b from `first_row`. Either a has the degree of b, or it is one integer, and then out is
 * b itself or apart from it. */
void ng_columns_mul(ng_poly out, ng_poly a, ng_poly b, size_t first_row, ng_arena scratch);

/* As ng_poly_norm and ng_poly_lift. */
void ng_columns_norm(ng_poly out, ng_poly a, ng_arena scratch);
void ng_columns_lift(ng_poly out, ng_poly t, ng_poly a, ng_arena scratch);

#endif
