/* One move between two depths of the tower. */
#ifndef NG_HOP_H
#define NG_HOP_H

#include "lib/ntrugen/ring/digits.h"
#include "lib/ntrugen/solver/tower.h"

/* f and g at one depth. At depth 0 they are the problem's own, and the memory is unused. */
typedef struct {
    unsigned depth;
    int32_t *memory; /* f and then g, with room for f g in their place */
} ng_level;

size_t ng_level_size(const ng_problem *problem, unsigned depth);
/* f for 0, and g for 1. */
ng_poly ng_level_poly(const ng_problem *problem, ng_level level, size_t which);
/* The shape of t at a depth. */
ng_poly ng_fraction_at(const ng_problem *problem, unsigned depth, int32_t *digits);

/* Fills a deeper level. */
void ng_hop_down(const ng_problem *problem, ng_level to, ng_level from, ng_arena scratch);

/* Takes t, in place, from a greater depth to that of the level, whose memory it may overwrite. */
void ng_hop_up(const ng_problem *problem, int32_t *t, ng_level to, unsigned from, ng_arena scratch);

/* A mask: whether the last level is right modulo a prime that no hop uses. */
uint32_t ng_resultants_agree(const ng_problem *problem, ng_level last, ng_arena scratch);

#endif
