/* The public sizes that the solver works with. scripts/tables/schedules.py derives those of the schemes. A
 * pair that does not fit its schedule gives an error, never a wrong answer. */
#ifndef NG_SCHEDULE_H
#define NG_SCHEDULE_H

#include "lib/ntrugen/ring/limits.h"
#include "lib/ntrugen/solver/divsteps.h"

typedef struct {
    uint16_t rows;          /* digits in a coefficient of f or g */
    uint16_t product_rows;  /* of f g */
    uint16_t fraction_rows; /* of t */
    uint8_t down_primes;    /* for a hop down to here; 0 if it multiplies digits and needs no NTT */
    uint8_t up_primes;      /* for a hop up from here */
} ng_depth_sizes;

typedef struct ng_schedule {
    /* Bit d: the solver stops at depth d. */
    uint16_t stops;
    /* The stops that stay in memory for the ascent. It recomputes the others. */
    uint16_t kept;
    /* The Babai step needs a wide prime, one near 2^31, as q is large beside the degree. */
    bool wide;
    /* Every hop through the NTT but the one from depth 0 takes its primes in bundles. */
    bool bundled;
    ng_divstep_sizes divsteps;
    const ng_depth_sizes *depths; /* from 0 to logn */
    /* The one for a back end that has bundles, or NULL. They make hops cheap enough to go deeper. */
    const struct ng_schedule *with_bundles;
} ng_schedule;

#endif
