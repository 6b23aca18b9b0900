/* Division by a self-adjoint, positive polynomial D, over the reals: transform, divide value by value, and
 * transform back. These are the only approximate decisions in key generation. Each computes a bound on its
 * own error from its own data, and is undecided if a value is nearer than that to a boundary.
 *
 * The degree n is from 2 to 1024. Coefficients are below 2^30 in magnitude, and all of them are secret. Each
 * call works in place, in 2 n words of 32 bits that become n words of 64. */
#ifndef NG_QUOTIENT_H
#define NG_QUOTIENT_H

#include "lib/kernels/backend.h"
#include "lib/ntrugen/ring/limits.h"

typedef struct {
    const ntrugen_backend *kernels;
    unsigned logn;
    int64_t *values; /* n/2 of them: 2^exponent/D at each root, below 2^63 */
    int32_t exponent;
    unsigned floor_bits; /* the words of D's transform that they came from were all at least 2^floor_bits */
    uint64_t mean;       /* of the values, too small by less than n/2 */
    uint32_t constant;   /* D's constant term */
    uint32_t other_bits; /* the magnitudes of its other coefficients, or-ed together */
    uint32_t undecided;  /* a mask: D is too near zero at some root */
} ng_reciprocal;

/* Finds 1/D at the roots. `memory` has the coefficients of D in its second half, and the values take the
 * first. */
void ng_reciprocal_of(ng_reciprocal *reciprocal, uint32_t *memory, unsigned logn,
                      const ntrugen_backend *backend);

/* NTRUGEN_OK if the constant term of 1/D is below the bound, NTRUGEN_ERR_ORTHOGONAL_BOUND if it is above,
 * or NTRUGEN_ERR_UNDECIDED. */
ntrugen_status ng_reciprocal_below(const ng_reciprocal *reciprocal, ng_real bound);

/* `memory` has the coefficients of N in its second half. Leaves floor(N/D + 1/2) in the first, and returns a
 * mask: whether any coefficient was undecided, and so may be wrong. Unless `rest` is NULL or the build is
 * small, it gets about 2^32 times what the rounding took off. */
uint32_t ng_round_quotient(uint32_t *memory, const ng_reciprocal *reciprocal, int32_t *rest);

/* In the same places, leaves integers near multiplier N/D, for a multiplier below 2^16. Nothing bounds their
 * error, so the caller has to correct or check them. */
void ng_estimate_quotient(uint32_t *memory, const ng_reciprocal *reciprocal, int32_t multiplier);

#endif
