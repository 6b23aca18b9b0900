#include "lib/ntrugen/solver/tower.h"

#include "lib/base/bytes.h"
#include "lib/ntrugen/solver/hop.h"
#include "lib/ntrugen/solver/invert.h"

/* The nearest depth above this one in a set that includes depth 0. */
static unsigned above(unsigned set, unsigned depth)
{
    do
        depth--;
    while (!(set >> depth & 1));
    return depth;
}

/* Computes a level from the nearest kept one, and leaves it alone on the arena. */
static int32_t *descend_to(const ng_problem *problem, int32_t *const kept[], unsigned depth, ng_arena *arena)
{
    const ng_arena start = *arena;
    ng_level from = {above(problem->schedule->kept, depth), NULL};
    from.memory = kept[from.depth];
    for (unsigned d = from.depth + 1; d <= depth; d++) {
        if (!(problem->schedule->stops >> d & 1))
            continue;
        size_t bytes = ng_level_size(problem, d) * sizeof(int32_t);
        ng_level to = {d, ng_take(arena, bytes)};
        ng_hop_down(problem, to, from, *arena);
        *arena = start;
        from = (ng_level){d, ng_take(arena, bytes)};
        if (from.memory != to.memory)
            ng_move(from.memory, to.memory, bytes);
    }
    return from.memory;
}

/* t stays in one place all the way up, so that has the words of its largest shape. */
static size_t largest_fraction(const ng_problem *problem)
{
    size_t most = 0;
    for (unsigned d = 0; d <= problem->logn; d++) {
        size_t size = ng_poly_size(ng_fraction_at(problem, d, NULL));
        if (problem->schedule->stops >> d & 1 && size > most)
            most = size;
    }
    return most;
}

/* The first fraction, from the last level. It has a frame of its own, to keep the stack of the hops shallow.
 */
static NG_NOINLINE ntrugen_status invert_resultants(const ng_problem *problem, int32_t *t, ng_level last,
                                                    ng_arena scratch)
{
    ng_poly fraction = ng_fraction_at(problem, last.depth, t);
    ntrugen_status status = ng_first_fraction(
        fraction, largest_fraction(problem), ng_level_poly(problem, last, 0), ng_level_poly(problem, last, 1),
        problem->q, &problem->schedule->divsteps, problem->options->backend, scratch);
    if (problem->large) {
        if (status == NTRUGEN_OK)
            ng_poly_mul(problem->options->backend, fraction, problem->large->q, fraction, scratch);
        return status;
    }
    /* A resultant that overflowed could show a false factor. The test works in the place of t, so that this
     * rare path needs little memory of its own. Public: either way this pair is finished. */
    if (status == NTRUGEN_ERR_NOT_COPRIME &&
        !ct_reveal(ng_resultants_agree(problem, last, (uint32_t *)t, scratch)))
        return NTRUGEN_ERR_UNDECIDED;
    return status;
}

/* The levels that are kept lie on a stack, the deepest on top, and the ascent takes them off again. */
ntrugen_status ng_climb_tower(int32_t **fraction, const ng_problem *problem, ng_arena *arena)
{
    const ng_schedule *schedule = problem->schedule;
    int32_t *t = NG_TAKE(arena, int32_t, largest_fraction(problem));
    ng_arena stack = *arena;
    int32_t *levels[NG_MAX_LOGN + 1];
    for (size_t d = 0; d < NG_COUNT(levels); d++)
        levels[d] = problem->large ? problem->large->digits : NULL;
    *fraction = t;

    ng_begin_stage(problem->options, NTRUGEN_STAGE_DESCEND);
    for (unsigned d = 1; d <= problem->logn; d++) {
        if (schedule->kept >> d & 1 || d == problem->logn)
            levels[d] = descend_to(problem, levels, d, &stack);
    }

    ng_begin_stage(problem->options, NTRUGEN_STAGE_INVERT);
    ntrugen_status status =
        invert_resultants(problem, t, (ng_level){problem->logn, levels[problem->logn]}, stack);
    if (status != NTRUGEN_OK)
        return status;

    ng_begin_stage(problem->options, NTRUGEN_STAGE_ASCEND);
    for (unsigned from = problem->logn; from > 0;) {
        unsigned to = above(schedule->stops, from);
        stack.next = (uint8_t *)levels[from]; /* the level just used was on top */
        if (!(schedule->kept >> to & 1))
            levels[to] = descend_to(problem, levels, to, &stack);
        ng_hop_up(problem, t, (ng_level){to, levels[to]}, from, stack);
        from = to;
    }
    return NTRUGEN_OK;
}
