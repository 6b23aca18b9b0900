/* What reading a long BAT key needs, beside the family's steps. */
#ifndef NG_BAT_H
#define NG_BAT_H

#include "lib/ntrugen/job.h"

/* The family's last step for a key that has its w: checks that, and sets h. */
ntrugen_status ng_bat_finish_with_w(ng_job *job);

#endif
