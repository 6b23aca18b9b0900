/* Compiles the signer's own sampler into a test, and feeds it chosen trials. Every back end has this source,
 * and round_trip.c shows that they agree. */
#ifndef TESTS_SIGN_SCRIPT_H
#define TESTS_SIGN_SCRIPT_H

#include <math.h>

#include "lib/sign/gaussian.h"
#include "tests/sign/fixture.h"

typedef struct {
    uint8_t top; /* the base sampler's 72 bits are top 2^64 + low */
    uint64_t low;
    unsigned sign;
    uint64_t uniform; /* over 2^64 */
} trial;

typedef struct {
    trial trials[NG_BATCH / 2];
    size_t count;
} script;

typedef struct {
    double weight, offset;
} leaf;

static inline leaf leaf_of(double sigma, double sigma_min)
{
    return (leaf){1 / (2 * sigma * sigma), log(sigma / sigma_min)};
}

static inline int draw_from(ng_sampler *sampler, size_t queue, double centre, leaf width)
{
    ng_real4 lanes = spread(centre);
    return draw(&lanes, width.weight, width.offset, sampler, sampler->queues + queue);
}

/* Returns the sample, and the number of trials that it took. After the script come trials that are always
 * accepted. */
static inline int run_script(size_t *used, const script *s, double centre, leaf width)
{
    ng_sampler sampler = {.batches = 0};
    ng_entropy *entropy = &sampler.entropy;
    for (size_t i = 0; i < NG_BATCH; i++) {
        trial t = i < s->count ? s->trials[i] : (trial){.top = 255};
        ng_store64(entropy->low + i, t.low);
        ng_store64(entropy->coin + i, (t.uniform & ~UINT64_C(1)) | t.sign);
        ((uint8_t *)(entropy->top + i / 32 * 4 + i % 4))[i / 4 % 8] = t.top;
    }
    ng_sampler_start(&sampler);
    prepare_trials(sampler.queues, entropy, &NG_BASE_TABLE);
    int z = draw_from(&sampler, 0, centre, width);
    *used = sampler.queues[0].next;
    return z;
}

#endif
