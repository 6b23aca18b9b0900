/* SamplerZ as Falcon's specification defines it, in plain arithmetic. It shares nothing with the signer. */
#ifndef TESTS_SIGN_SAMPLER_MODEL_H
#define TESTS_SIGN_SAMPLER_MODEL_H

#include "tests/sign/script.h"

/* The specification's reverse cumulative table, in its own decimal form. */
static const char *const RCDT[] = {"3024686241123004913666",
                                   "1564742784480091954050",
                                   "636254429462080897535",
                                   "199560484645026482916",
                                   "47667343854657281903",
                                   "8595902006365044063",
                                   "1163297957344668388",
                                   "117656387352093658",
                                   "8867391802663976",
                                   "496969357462633",
                                   "20680885154299",
                                   "638331848991",
                                   "14602316184",
                                   "247426747",
                                   "3104126",
                                   "28824",
                                   "198",
                                   "1"};

/* Entry i of that table, as a trial's two parts. */
static inline trial base_entry(int i)
{
    uint64_t upper = 0, lower = 0; /* the bits from 32 on, and those below */
    for (const char *digit = RCDT[i]; *digit; digit++) {
        lower = 10 * lower + (uint64_t)(*digit - '0');
        upper = 10 * upper + (lower >> 32);
        lower &= UINT32_MAX;
    }
    return (trial){.top = (uint8_t)(upper >> 32), .low = upper << 32 | lower};
}

/* What a trial proposes, and the chance that it is accepted. */
static inline long double acceptance(int *z, trial t, double fraction, double sigma, double sigma_min)
{
    int y = 0;
    for (int i = 0; i < (int)NG_COUNT(RCDT); i++) {
        trial entry = base_entry(i);
        y += t.top != entry.top ? t.top < entry.top : t.low < entry.low;
    }
    *z = t.sign ? 1 + y : -y;
    long double distance = ((long double)*z - fraction) / sigma, base = y / 1.8205L;
    long double x = (base * base - distance * distance) / 2;
    /* PowerPC's expl has an instruction that qemu lacks. */
    return (long double)sigma_min / sigma * exp((double)x) * (1 + (x - (double)x));
}

/* The first trial that is accepted gives the sample. *used is 0 if none is. */
static inline int model_sample(size_t *used, const script *s, double centre, double sigma, double sigma_min)
{
    for (*used = 1; *used <= s->count; ++*used) {
        int z;
        trial t = s->trials[*used - 1];
        if ((long double)t.uniform * 0x1p-64L < acceptance(&z, t, centre - floor(centre), sigma, sigma_min))
            return (int)floor(centre) + z;
    }
    *used = 0;
    return 0;
}

#endif
