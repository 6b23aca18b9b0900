/* The products of digits.h for any number of rows, up to degree 512.
 *
 * Those take at most NG_MOST_TERMS products of digits in one sum. Here one operand is cut into blocks of as
 * many rows as that allows, and the partial results are added. An output may overlap the inputs, but that of
 * ng_long_lift is apart from a. */
#ifndef NG_LONG_PRODUCTS_H
#define NG_LONG_PRODUCTS_H

#include "lib/ntrugen/ring/digits.h"

/* out = a b. At degree 512, a and b have at most 31 rows together. */
void ng_long_mul(const ntrugen_backend *backend, ng_poly out, ng_poly a, ng_poly b, ng_arena scratch);

/* out(x^2) = a(x) a(-x) */
void ng_long_norm(const ntrugen_backend *backend, ng_poly out, ng_poly a, ng_arena scratch);

/* out = t(x^2) a(-x) modulo 1, for fractions t and out. Each block errs by 0.51 of the last place, and the
 * tower's operands have fewer than 30. */
void ng_long_lift(const ntrugen_backend *backend, ng_poly out, ng_poly t, ng_poly a, ng_arena scratch);

#endif
