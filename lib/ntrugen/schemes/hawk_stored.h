/* Finding F and G from what Hawk's private key stores of them. */
#ifndef NG_HAWK_STORED_H
#define NG_HAWK_STORED_H

#include "lib/ntrugen/schemes/job.h"

/* F and then G, modulo 2. */
typedef struct {
    uint8_t bits[2 * NG_MAX_DEGREE / 8];
} ng_parities;

void ng_hawk_save_parities(ng_parities *parities, const ng_job *job);

/* After ng_job_solve: gives F and G those parities, and sets no_compact_form if that moved them. The caller
 * still has to check the equation. */
ntrugen_status ng_hawk_restore_solution(ng_job *job, const ng_parities *parities);

#endif
