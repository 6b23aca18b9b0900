/* The fraction tower: down the field norms of f and g to their resultants, and back up with F/f modulo 1. */
#ifndef NG_TOWER_H
#define NG_TOWER_H

#include "lib/ntrugen/ring/ring.h"
#include "lib/ntrugen/solver/schedule.h"

/* f G - g F = q, for an f with an odd sum. q may be negative. */
typedef struct {
    ng_ring *ring; /* of f and g, with its prime not yet chosen */
    unsigned logn;
    int32_t q;
    const ng_schedule *schedule;
    const ntrugen_options *options; /* with a back end that is not NULL */
} ng_problem;

NG_INLINE void ng_begin_stage(const ntrugen_options *options, ntrugen_stage stage)
{
    if (options->observer)
        options->observer(options->observer_context, stage);
}

/* Takes n or more words from the arena, and leaves in the first n the coefficients of F/f modulo 1, times
 * 2^28, for some solution. They are wrong if the pair does not fit the schedule, which the caller's exact
 * check finds. NTRUGEN_ERR_NOT_COPRIME is proved. */
ntrugen_status ng_climb_tower(int32_t **fraction, const ng_problem *problem, ng_arena *arena);

#endif
