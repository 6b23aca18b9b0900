/* The fraction tower: down the field norms of f and g to their resultants, and back up with F/f modulo 1. */
#ifndef NG_TOWER_H
#define NG_TOWER_H

#include "lib/ntrugen/ring/digits.h"
#include "lib/ntrugen/ring/ring.h"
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

/* Takes memory from the arena, and leaves at its start F/f modulo 1 for some solution, in the fraction rows
 * of depth 0. That is wrong if the pair does not fit the schedule, which the caller's exact check finds.
 * docs/solver.md says how sure NTRUGEN_ERR_NOT_COPRIME is. */
ntrugen_status ng_climb_tower(int32_t **fraction, const ng_problem *problem, ng_arena *arena);

#endif
