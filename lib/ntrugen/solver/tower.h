/* The fraction tower: down the field norms of f and g to their resultants, and back up with F/f modulo 1. */
#ifndef NG_TOWER_H
#define NG_TOWER_H

#include "lib/ntrugen/solver/problem.h"

/* Takes memory from the arena, and leaves at its start F/f modulo 1 for some solution, in the fraction rows
 * of depth 0. That is wrong if the pair does not fit the schedule, which the caller's exact check finds.
 * docs/solver.md says how sure NTRUGEN_ERR_NOT_COPRIME is. */
ntrugen_status ng_climb_tower(int32_t **fraction, const ng_problem *problem, ng_arena *arena);

#endif
