/* The tower's schedule for a caller's pair, made at run time. It follows scripts/tables/schedules.py, with
 * the worst-case model of sizes.py. */
#ifndef NG_PLAN_H
#define NG_PLAN_H

#include "lib/ntrugen/general/pair.h"
#include "lib/ntrugen/solver/schedule.h"

/* Which pairs the divsteps are sized for. Every other size holds for any pair within the bounds. */
typedef enum {
    NG_GAUSSIAN_PAIRS, /* all but about 2^-38 of those with independent Gaussian coefficients of one width */
    NG_ALL_PAIRS
} ng_coverage;

/* The depths above degree 1024, which ng_climb_tower cannot take. */
NG_INLINE unsigned ng_tall_depths(const ng_bounds *bounds)
{
    return bounds->logn > NG_MAX_LOGN ? bounds->logn - NG_MAX_LOGN : 0;
}

/* In bits, at one depth. */
typedef struct {
    size_t level;   /* of a coefficient of f_d or g_d */
    size_t product; /* of f_d g_d */
    size_t places;  /* that t_d needs after the point */
} ng_depth_bits;

ng_depth_bits ng_bits_at(const ng_bounds *bounds, unsigned depth);

/* The rows of t_d. They do not fall as the depth grows. */
size_t ng_fraction_rows_at(const ng_bounds *bounds, unsigned depth);

typedef struct {
    ng_schedule schedule; /* which points to these */
    ng_depth_sizes depths[NG_MAX_LOGN + 1];
} ng_plan;

/* The schedule of the tower that starts below the tall depths. */
void ng_make_plan(ng_plan *plan, const ng_bounds *bounds, ng_coverage coverage);

#endif
