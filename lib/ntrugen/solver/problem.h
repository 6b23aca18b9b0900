/* One equation, with all that the solver needs to work on it. */
#ifndef NG_PROBLEM_H
#define NG_PROBLEM_H

#include "lib/ntrugen/ring/digits.h"
#include "lib/ntrugen/solver/ring.h"
#include "lib/ntrugen/solver/schedule.h"

/* What a pair that is too large for a ring brings instead. No pair can exceed the rows of its schedule. */
typedef struct {
    int32_t *digits; /* f and then g */
    ng_poly q; /* of degree 1. The problem's own q is 1, and the first fraction is multiplied by this. */
    /* In place of the products of digits.h. As pointers, they stay out of a program that only makes keys. */
    __typeof__(ng_poly_mul) *mul;
    __typeof__(ng_poly_norm) *norm;
    __typeof__(ng_poly_lift) *lift;
} ng_large_pair;

/* f G - g F = q, for an f with an odd sum. q may be negative. */
typedef struct {
    ng_ring *ring; /* of f and g, with its prime not yet chosen; NULL if they are too large for one */
    unsigned logn;
    int32_t q;
    const ng_schedule *schedule;
    const ntrugen_options *options; /* with a back end that is not NULL */
    const ng_large_pair *large;     /* NULL if there is a ring */
} ng_problem;

NG_INLINE void ng_begin_stage(const ntrugen_options *options, ntrugen_stage stage)
{
    if (options->observer)
        options->observer(options->observer_context, stage);
}

#endif
