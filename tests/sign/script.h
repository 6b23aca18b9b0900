/* Feeds chosen trials to the signer's own sampler. */
#ifndef TESTS_SIGN_SCRIPT_H
#define TESTS_SIGN_SCRIPT_H

#include <math.h>

#include "lib/base/bytes.h"
#include "lib/sign/attempts.h"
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

/* After the script come trials that are always accepted. */
static inline void fill_from_script(void *context, ng_entropy *entropy)
{
    const script *s = context;
    memset(entropy->top, 0, sizeof entropy->top);
    for (size_t i = 0; i < NG_BATCH; i++) {
        trial t = i < s->count ? s->trials[i] : (trial){.top = 255};
        ng_store64(entropy->low + i, t.low);
        ng_store64(entropy->coin + i, (t.uniform & ~UINT64_C(1)) | t.sign);
        ((uint8_t *)(entropy->top + i / 32 * 4 + i % 4))[i / 4 % 8] = t.top;
    }
}

/* Returns the sample, and the number of trials that it took. Both of a leaf's queues must agree. */
static inline int32_t run_script(size_t *used, script *s, double centre, leaf width,
                                 const ntrugen_backend *backend)
{
    ng_sampler sampler = {{{.next = NG_BATCH}, {.next = NG_BATCH}},
                          .table = &NG_BASE_TABLE,
                          .fill = fill_from_script,
                          .context = s};
    int32_t z[2];
    ng_sign_kernels_for(backend)->sample_leaf(z, (double[2]){centre, centre}, width.weight, width.offset,
                                              &sampler);
    *used = sampler.queues[0].next;
    CHECK(z[0] == z[1] && *used == sampler.queues[1].next);
    return z[0];
}

/* Entry i of the base table, as a trial's two parts. */
static inline trial base_entry(int i)
{
    uint64_t high = i < NG_BASE_HIGH_ENTRIES ? NG_BASE_TABLE.high[i] : 0;
    return (trial){.top = (uint8_t)(high >> 1), .low = high << 63 | NG_BASE_TABLE.low[i]};
}

/* What a trial proposes, and the chance that it is accepted, in the specification's own terms. */
static inline long double acceptance(int *z, trial t, double fraction, double sigma, double sigma_min)
{
    int y = 0;
    for (int i = 0; i < NG_BASE_ENTRIES; i++)
        y += t.top != base_entry(i).top ? t.top < base_entry(i).top : t.low < base_entry(i).low;
    *z = t.sign ? 1 + y : -y;
    long double distance = ((long double)*z - fraction) / sigma, base = y / 1.8205L;
    long double x = (base * base - distance * distance) / 2;
    /* PowerPC's expl has an instruction that qemu lacks. */
    return (long double)sigma_min / sigma * exp((double)x) * (1 + (x - (double)x));
}

#endif
