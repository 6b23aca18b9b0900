/* Division by a self-adjoint, positive polynomial D, over the reals. These are the only approximate
 * decisions in key generation. Each one computes a bound on its own error, which docs/solver.md derives,
 * and is undecided if a value is nearer than that to a boundary. */
#ifndef NG_QUOTIENT_H
#define NG_QUOTIENT_H

#include "lib/kernels/backend.h"
#include "lib/ntrugen/schemes/scheme.h"

typedef struct {
    const ntrugen_backend *kernels;
    unsigned logn;
    int64_t *values; /* n/2 of them: 2^exponent/D at each root, below 2^63 */
    int32_t exponent;
    unsigned floor_bits; /* the values of D that they came from were all at least 2^floor_bits */
    uint64_t mean;       /* of the values */
    uint32_t constant;   /* D's constant term */
    uint32_t other_bits; /* the magnitudes of its other coefficients, or-ed together */
    uint32_t undecided;  /* a mask: D is too near zero at some root */
} ng_reciprocal;

/* `memory` has 2 n words, with the coefficients of D in the second half. The values take the first. */
void ng_reciprocal_of(ng_reciprocal *reciprocal, uint32_t *memory, unsigned logn,
                      const ntrugen_backend *backend);

/* NTRUGEN_OK if the constant term of 1/D is below the bound, NTRUGEN_ERR_ORTHOGONAL_BOUND if it is above,
 * or NTRUGEN_ERR_UNDECIDED. */
ntrugen_status ng_reciprocal_below(const ng_reciprocal *reciprocal, ng_real bound);

/* `memory` has 2 n words, with the coefficients of N in the second half. Leaves floor(N/D + 1/2) in the
 * first, and returns a mask: whether any coefficient was undecided. A multiplier other than 1, below 2^16,
 * scales N, for an estimate that is always undecided. */
uint32_t ng_round_quotient(uint32_t *memory, const ng_reciprocal *reciprocal, int32_t multiplier);

#endif
