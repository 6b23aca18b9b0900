/* The residue kernels for a bundle: as many primes at once as a vector has lanes.
 *
 * The kernels of backend.h fill their lanes with the coefficients of one prime. At a low degree those are too
 * few, and the primes are many. So here a residue is a whole vector, with one prime in each lane, and an
 * array of m residues has m lanes words. The ranges are those of backend.h, lane by lane. */
#ifndef NG_BUNDLE_H
#define NG_BUNDLE_H

#include "lib/kernels/backend.h"

/* The primes in a group: as many as the widest back end has lanes. */
#define NG_GROUP_PRIMES 16

/* The constants of a group of ordinary primes. Each table is in rows, with one entry for each prime. */
typedef struct {
    uint32_t p[NG_GROUP_PRIMES], inverse[NG_GROUP_PRIMES]; /* as in ng_prime */
    uint8_t most_logm, most_rows, most_fraction_rows;      /* how far the three tables go */
    const int32_t *twiddles;                               /* as in body/twiddles.h, centred */
    const int32_t *weights;    /* row l is 2^(28 l + 64) modulo p, centred, for l = 0 to most_rows */
    const int32_t *reciprocal; /* row l is digit l of -1/p modulo a power of two */
} ng_prime_group;

/* The primes of a group from one lane on. */
typedef struct {
    const struct ng_bundle_kernels *kernels;
    const ng_prime_group *group;
    size_t lane;
} ng_bundle;

/* Degrees are from 4, and counts are of residues. */
typedef struct ng_bundle_kernels {
    size_t lanes;
    /* The spectrum of a polynomial of big integers. */
    void (*spectrum)(uint32_t *out, const int32_t *digits, unsigned logm, size_t rows,
                     const ng_bundle *bundle);
    /* These three do what their namesakes in backend.h do. */
    void (*mul)(uint32_t *d, const uint32_t *a, const uint32_t *b, size_t count, const ng_bundle *bundle);
    void (*norm)(uint32_t *d, const uint32_t *a, size_t count, const ng_bundle *bundle);
    void (*lift)(uint32_t *a, const uint32_t *t, size_t count, const ng_bundle *bundle);
    /* From the spectrum of x, which this destroys, adds to the fraction t the sum of c x/p over the primes,
     * modulo 1 and to within 0.6 of its last place for each. Each prime has its c, in [0, p), among the
     * factors. The degree is at least the number of lanes. */
    void (*add_terms)(int32_t *t, uint32_t *spectrum, unsigned logm, size_t rows, const uint32_t *factors,
                      const ng_bundle *bundle);
} ng_bundle_kernels;

#endif
