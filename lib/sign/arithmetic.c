#include "lib/sign/arithmetic.h"

#include "lib/base/bytes.h"

#define PROBE_DEGREE (1 << NG_PROBE_LOGN)

void ng_checksum_of(ng_checksum *checksum, const double *numbers, size_t count)
{
    typedef uint64_t word2 __attribute__((vector_size(16), aligned(8)));
    word2 sums[2] = {{0}}, weighted[2] = {{0}};
    for (const double *end = numbers + count; numbers < end; numbers += 4) {
        NG_UNROLL
        for (size_t j = 0; j < 2; j++)
            weighted[j] += sums[j] += *(const word2 *)(numbers + 2 * j);
    }
    for (size_t i = 0; i < 4; i++) {
        ng_store64(checksum->sums + i, sums[i / 2][i % 2]);
        ng_store64(checksum->weighted + i, weighted[i / 2][i % 2]);
    }
}

void ng_probe_arithmetic(ng_checksum result[2], ng_sampler *sampler, const ntrugen_backend *backend,
                         ng_arena scratch)
{
    /* Numbers from 1/8 to 1/4 serve anywhere in a tree. Their 52 low bits are those of the multiples of the
     * golden ratio, and the point is made of some of the same. */
    const uint64_t bits_of_an_eighth = UINT64_C(0x3FC) << 52, golden = UINT64_C(0x9E3779B97F4A7C15);
    int16_t point[PROBE_DEGREE], z[2][PROBE_DEGREE];
    size_t size = ng_tree_size(NG_PROBE_LOGN);
    uint64_t *numbers = NG_TAKE(&scratch, uint64_t, size);
    for (size_t i = 0; i < size; i++)
        numbers[i] = bits_of_an_eighth | (i + 1) * golden >> 12;
    for (size_t i = 0; i < PROBE_DEGREE; i++)
        point[i] = (int16_t)(numbers[i] & 1023);

    ng_tree tree = ng_tree_over((double *)numbers, NG_PROBE_LOGN);
    ng_zero(tree.offsets, PROBE_DEGREE * sizeof *tree.offsets); /* so that one batch of trials is enough */
    ng_zero(sampler->key, sizeof sampler->key);
    ng_sampler_start(sampler);
    ng_sign_kernels_for(backend)->sample((int16_t *const[2]){z[0], z[1]}, &tree, point, sampler, scratch);
    ng_checksum_of(result, (const double *)scratch.next, (size_t)2 * PROBE_DEGREE);
    ng_checksum_of(result + 1, sampler->queues[0].allowance, NG_BATCH);
}

bool ng_rounds_to_nearest(void)
{
    volatile double big = 0x1p52, above = big + 0.75, same = big + 0.25;
    return above > big && same == big;
}
