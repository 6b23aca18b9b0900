/* The Gram polynomial D = f f* + g g*, and its reciprocal W, to a precision that is proved.
 *
 * The proof does not rest on how W was found. E = 1 - D W is computed exactly, and W is accepted only if the
 * magnitudes in E add up to at most 2^-NG_GRAM_BITS. Then N W = (N/D)(1 - E) for any N, so no coefficient of
 * N W is further from that of N/D than 2^-NG_GRAM_BITS times the largest one. */
#ifndef NG_GRAM_H
#define NG_GRAM_H

#include "lib/ntrugen/general/pair.h"

#define NG_GRAM_BITS 60

typedef struct {
    const ng_pair *pair;
    ng_poly adjoints[2]; /* f* and g* */
    ng_poly D;
    ng_poly W;         /* times 2^(28 point_rows) */
    size_t point_rows; /* of W's rows, those after the point */
} ng_gram;

/* Adds to *refinements the steps of Newton's iteration beyond the two that always run.
 * NTRUGEN_ERR_TOO_LARGE if D is so small at a root that no solution fits 64 bits. */
ntrugen_status ng_gram_open(ng_gram *gram, const ng_pair *pair, uint32_t *refinements, ng_arena *arena);

#endif
