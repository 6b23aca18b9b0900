/* The steps of BAT that its files share, or that are called from outside its ng_family. */
#ifndef NG_BAT_H
#define NG_BAT_H

#include "lib/ntrugen/schemes/job.h"

/* rr, which the long form stores. */
void ng_bat_rr(uint8_t rr[32], const ntrugen_key *key);

/* The family's last step: sets w and h. */
ntrugen_status ng_bat_finish(ng_job *job);

/* The same for a key that has its w: checks that, and sets h. */
ntrugen_status ng_bat_finish_with_w(ng_job *job);

/* Sets h, or rejects an f that has no inverse modulo q. */
ntrugen_status ng_bat_set_h(ng_job *job);

#endif
