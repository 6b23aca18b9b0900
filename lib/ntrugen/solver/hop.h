/* A hop is one move between two depths of the tower at which the solver stops. docs/solver.md has the
 * picture. Depths and sizes are public, and all digits are secret.
 *
 * A number that does not fit the size that the schedule gives it is taken modulo that size. It is then wrong,
 * but its digits are in range, so nothing overflows. */
#ifndef NG_HOP_H
#define NG_HOP_H

#include "lib/ntrugen/ring/digits.h"
#include "lib/ntrugen/solver/problem.h"

/* f_d and g_d at one depth d. If the problem has a ring, depth 0 is there, and its memory is unused. */
typedef struct {
    unsigned depth;
    int32_t *memory; /* f_d and then g_d, with room for their product in their place */
} ng_level;

/* The words of a level's memory. */
size_t ng_level_size(const ng_problem *problem, unsigned depth);
/* f_d for 0, and g_d for 1. */
ng_poly ng_level_poly(const ng_problem *problem, ng_level level, size_t which);
/* The shape of t_d. */
ng_poly ng_fraction_at(const ng_problem *problem, unsigned depth, int32_t *digits);

/* Fills a deeper level, by f_(d+1)(x^2) = f_d(x) f_d(-x) and the same for g. */
void ng_hop_down(const ng_problem *problem, ng_level to, ng_level from, ng_arena scratch);

/* Takes t, in place, from a greater depth to that of the level, by t_d = t_(d+1)(x^2) f_d(-x) g_d(-x) modulo
 * 1. It may overwrite the level. */
void ng_hop_up(const ng_problem *problem, int32_t *t, ng_level to, unsigned from, ng_arena scratch);

/* A mask: whether the last level is right modulo a prime that no hop uses. That is a test and no proof: a
 * level that is wrong passes about once in 2^28. `spectrum` is room for n words. */
uint32_t ng_resultants_agree(const ng_problem *problem, ng_level last, uint32_t *spectrum, ng_arena scratch);

#endif
