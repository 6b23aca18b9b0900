/* The canonical solution for a small pair: the tower, and then one step of Babai's rounding, in words and
 * modulo one prime. */
#ifndef NG_BABAI_H
#define NG_BABAI_H

#include "lib/ntrugen/solver/ring.h"
#include "lib/ntrugen/solver/tower.h"

/* A proposed (F, G), and the memory that checking it and storing it in bytes need. */
typedef struct {
    int32_t *F, *G;
    uint32_t *temp; /* n words */
    int8_t *bytes;  /* 2 n bytes */
} ng_solution;

/* The problem has a ring. On success the solution, which lives in the scratch, is the canonical one if it
 * passes ng_ring_check, and garbage if it does not. */
ntrugen_status ng_solve(ng_solution *solution, const ng_problem *problem, ng_arena scratch);

#endif
