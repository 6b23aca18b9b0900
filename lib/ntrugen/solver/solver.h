/* The canonical solution of the NTRU equation. */
#ifndef NG_SOLVER_H
#define NG_SOLVER_H

#include "lib/ntrugen/ring/ring.h"
#include "lib/ntrugen/solver/tower.h"

/* A proposed (F, G), and the memory that checking and narrowing it need. */
typedef struct {
    int32_t *F, *G;
    uint32_t *spare; /* n words */
    int8_t *narrow;  /* 2 n bytes */
} ng_solution;

/* On success the solution, which lives in the scratch, is the
 * canonical one if it passes ng_ring_check, and garbage if it does not. */
ntrugen_status ng_solve(ng_solution *solution, const ng_problem *problem, ng_arena scratch);

#endif
