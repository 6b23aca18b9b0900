/* Falcon's SamplerZ: an integer from the discrete Gaussian of a secret centre and a secret width t.
 *
 * A trial draws y from the base table, a bit b and a uniform U, and proposes z = b + (2b - 1) y. For a centre
 * whose fractional part is r, it is accepted if
 *
 *     U < (sigma_min/t) exp(y^2/(2 sigma_max^2) - (z - r)^2/(2 t^2)).
 *
 * Taking logarithms puts all the slow work where neither r nor t is needed:
 *
 *     weight (z - r)^2 + offset < allowance,   where allowance = y^2/(2 sigma_max^2) - ln U.
 *
 * So values and allowances are made in batches, and a sample tests four trials at once. */
#ifndef NG_SIGN_GAUSSIAN_H
#define NG_SIGN_GAUSSIAN_H

#include "lib/base/wipe.h"
#include "lib/sign/random.h"

#define LOW_63 (UINT64_MAX >> 1)

NG_INLINE ng_word4 load_words(const uint64_t *x)
{
    return (ng_word4){NG_LITTLE64(x[0]), NG_LITTLE64(x[1]), NG_LITTLE64(x[2]), NG_LITTLE64(x[3])};
}

/* The number of entries above top 2^64 + word. Operands are below 2^63, so bit 63 is the borrow. */
NG_INLINE ng_word4 base_sample(const ng_base_table *table, ng_word4 top, ng_word4 word)
{
    ng_word4 high = top << 1 | word >> 63, low = word & LOW_63, count = {0};
    NG_UNROLL
    for (int i = 0; i < NG_BASE_HIGH_ENTRIES; i++)
        count += (high - table->high[i] - ((low - table->low[i]) >> 63)) >> 63;
    /* The other entries have no high part, so any high bit puts the number above them all. */
    low |= (0 - ((0 - high) >> 63)) & LOW_63;
    NG_UNROLL
    for (int i = NG_BASE_HIGH_ENTRIES; i < NG_BASE_ENTRIES; i++)
        count += (low - table->low[i]) >> 63;
    return count;
}

NG_INLINE void prepare_trials(ng_trials *trials, const ng_entropy *entropy, const ng_base_table *table)
{
    for (size_t i = 0; i < NG_BATCH; i += 4) {
        ng_word4 top = load_words(entropy->top + i / 32 * 4) >> (i / 4 % 8 * 8) & 255;
        ng_real4 y = real_of(base_sample(table, top, load_words(entropy->low + i)));
        ng_real4 b = real_of(load_words(entropy->coin + i) & 1);
        store4(trials->value + i, b + (2 * b - 1) * y);
        store4(trials->allowance + i, y * y * (0.5 / (NG_SIGMA_MAX * NG_SIGMA_MAX)));
    }
    for (size_t i = 0; i < NG_BATCH; i += 4) {
        /* U is the middle of an interval of width 2^-63, and so never 0. */
        ng_word4 coin = load_words(entropy->coin + i) | 1;
        ng_real4 uniform = real_of(coin >> 32) * 0x1p-32 + real_of(coin & UINT32_MAX) * 0x1p-64;
        store4(trials->allowance + i, load4(trials->allowance + i) - logarithm(uniform));
    }
    trials->next = 0;
}

static NG_NOINLINE void refill(ng_sampler *sampler, ng_trials *trials)
{
    fill_entropy(&sampler->entropy, sampler->key, sampler->batches++);
    prepare_trials(trials, &sampler->entropy, &NG_BASE_TABLE);
}

/* The first lane whose sign bit is set, or 4. */
NG_INLINE uint32_t first_negative(ng_real4 x)
{
    /* MemorySanitizer takes the instruction, and the count of zeros, for a use of the secret. */
#if SIGN_VECTOR_BYTES >= 32 && !defined(NTRUGEN_CT_MSAN)
    return (uint32_t)__builtin_ctz((unsigned)_mm256_movemask_pd((__m256d)x) | 16);
#else
    ng_word4 clear = ~(ng_word4)x >> 63;
    uint64_t two = clear[0] & clear[1], three = two & clear[2];
    return (uint32_t)(clear[0] + two + three + (three & clear[3]));
#endif
}

/* Draws an integer around a centre that fills all four lanes, and takes it off the centre.
 * Needs |centre| < 2^51, and returns the low 16 bits. */
NG_INLINE int16_t draw(ng_real4 *centre, double weight, double offset, ng_sampler *sampler, ng_trials *trials)
{
    /* Adding this rounds to an integer, and leaves that in the low bits. An integer centre may get r = 1 in
     * place of 0, which is as good: all that matters is that |z - r| >= y. */
    const double rounder = 0x1.8p52;
    ng_real4 floor = *centre - 0.5 + rounder, fraction = *centre - (floor - rounder);
    size_t next = trials->next;
    for (;;) {
        if (__builtin_expect(next > NG_BATCH - 4, 0)) {
            refill(sampler, trials);
            next = 0;
        }
        ng_real4 distance = load4(trials->value + next) - fraction;
        ng_real4 excess = distance * distance * weight - (load4(trials->allowance + next) - offset);
        /* Public: the factor sigma_min/t makes the chance of rejection the same for every centre and width,
         * and the count of rejections is independent of the value accepted. The verdicts on later trials
         * stay secret and unused, so those trials are still fresh for the next sample. */
        uint32_t rejected = ct_reveal(first_negative(excess));
        next += rejected;
        if (__builtin_expect(rejected < 4, 1))
            break;
    }
    trials->next = next + 1;
    ng_real4 value = spread(trials->value[next]);
    *centre = fraction - value;
    return (int16_t)(uint16_t)((ng_word4)(floor + value))[0];
}

#endif
