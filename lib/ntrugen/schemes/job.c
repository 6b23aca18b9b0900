#include "lib/ntrugen/schemes/job.h"

#include "lib/base/bytes.h"
#include "lib/base/fixed.h"
#include "lib/ntrugen/schemes/key.h"
#include "lib/ntrugen/solver/margins.h"

static const ng_family *const FAMILIES[] = {
#if NTRUGEN_WITH_FALCON
    [NTRUGEN_FALCON] = &NG_FALCON_FAMILY,
#endif
#if NTRUGEN_WITH_HAWK
    [NTRUGEN_HAWK] = &NG_HAWK_FAMILY,
#endif
#if NTRUGEN_WITH_BAT
    [NTRUGEN_BAT] = &NG_BAT_FAMILY,
#endif
};

const ng_family *ng_family_of(const ntrugen_scheme *scheme)
{
    return FAMILIES[scheme->family];
}

bool ng_is_rejection(ntrugen_status status)
{
    switch (status) {
    case NTRUGEN_ERR_PARITY:
    case NTRUGEN_ERR_LENGTH_BOUND:
    case NTRUGEN_ERR_ORTHOGONAL_BOUND:
    case NTRUGEN_ERR_NOT_INVERTIBLE:
    case NTRUGEN_ERR_NOT_COPRIME:
    case NTRUGEN_ERR_RANGE:
    case NTRUGEN_ERR_RESIDUE_BOUND:
    case NTRUGEN_ERR_PUBLIC_SIZE:
        return true;
    default:
        return false;
    }
}

void ng_job_open(ng_job *job, ntrugen_key *key, const ntrugen_options *options, void *work)
{
    uint8_t *end = (uint8_t *)work + ntrugen_work_size(key->scheme);
    end -= (uintptr_t)end & (NG_ALIGNMENT - 1);
    *job = (ng_job){.key = key, .scheme = key->scheme, .n = ntrugen_scheme_degree(key->scheme)};
    if (options)
        job->options = *options;
    job->options.backend = ng_backend(job->options.backend);
    job->inverse_bound = key->scheme->inverse_bound;
    job->ring_store = (ng_arena){end - NG_RING_BYTES(key->scheme->logn), end};
    job->scratch_end = job->ring_store.next;
}

/* The bound grows by 2^-17 of itself, which is 0.128 of Falcon's 16822.41. c-fn-dsa's fixed point errs by
 * 0.0013 (RMS), a hundredth of that. The Gram-Schmidt norm, which security rests on, grows by 4 millionths at
 * most. The table leaves room for this below 2^62. */
void ng_job_tolerate_rounding(ng_job *job)
{
    job->inverse_bound.mantissa += job->inverse_bound.mantissa >> 17;
}

ntrugen_status ng_job_close(ng_job *job, ntrugen_status status)
{
    uint8_t *start = ng_key_end(job->key);
    ntrugen_wipe(start, (size_t)(job->ring_store.end - start));
    ntrugen_wipe(job, sizeof *job);
    return status;
}

ng_extent ng_job_measure(ng_job *job, ng_member member)
{
    const ntrugen_backend *kernels = ng_kernels(job->options.backend, job->n);
    ng_extent extent = kernels->measure_small(ng_job_member(job, member), job->n);
    job->squares[member] = (uint32_t)extent.squares;
    return extent;
}

void ng_job_measure_pair(ng_job *job)
{
    ng_job_measure(job, NG_SMALL_F);
    ng_job_measure(job, NG_SMALL_G);
}

/* A mask: whether a quick 32-bit FFT proves that the constant term of 1/(weight f f* + g g*) is above its
 * bound. That is so for nearly all pairs that fail it. */
static uint32_t clearly_too_skewed(const ng_job *job, uint32_t length, ng_arena scratch)
{
    const ntrugen_scheme *scheme = job->scheme;
    size_t points = job->n / 2;
    const ntrugen_backend *kernels = ng_kernels(job->options.backend, points);
    uint32_t *power = NG_TAKE(&scratch, uint32_t, points);
    uint32_t *temp = NG_TAKE(&scratch, uint32_t, job->n);
    /* power[j] bounds from above 4^scale times the value of weight f f* + g g* at root j. The mean of those
     * values is the length, and 4^scale times that is below 2^21, so none of 512 reaches 2^31. The kernel
     * scales a value by 2^(23 - shift)/(n/2), which this shift makes 2^scale. */
    unsigned scale = (20 - ng_log2(length | 1)) >> 1;
    unsigned shift = 24U - scheme->logn - scale;
    ng_zero(power, points * sizeof *power);
    kernels->narrow_power(power, job->key->f, scheme->logn, shift, scheme->weight, temp);
    kernels->narrow_power(power, job->key->g, scheme->logn, shift, 1, temp);
    /* The constant term is the mean of the n/2 reciprocals, so the sum of 2^32/power[j] stands for
     * 2^(31 + logn - 2 scale) times it. The limit is the bound in those units, rounded down. */
    unsigned places = job->inverse_bound.exponent + 2 * scale - 31 - scheme->logn;
    uint64_t limit = ng_shift_right(job->inverse_bound.mantissa, ng_shift_count((int32_t)places));
    uint64_t estimate = kernels->narrow_inverse_sum(power, points);
    NG_MARGIN(filter(estimate, limit));
    return ct_less64(limit, estimate);
}

ntrugen_status ng_job_screen(ng_job *job, ng_arena scratch)
{
    const ntrugen_scheme *scheme = job->scheme;
    const ntrugen_key *key = job->key;
    uint32_t length = scheme->weight * job->squares[NG_SMALL_F] + job->squares[NG_SMALL_G];
    ntrugen_status status =
        ng_reject_if(ct_less(length, scheme->least_length) | ct_less(scheme->most_length, length),
                     NTRUGEN_ERR_LENGTH_BOUND);
    if (status != NTRUGEN_OK)
        return status;

    ng_begin_stage(&job->options, NTRUGEN_STAGE_FILTER);
    status = ng_reject_if(clearly_too_skewed(job, length, scratch), NTRUGEN_ERR_ORTHOGONAL_BOUND);
    if (status != NTRUGEN_OK)
        return status;

    ng_arena arena = scratch;
    uint32_t *temps = NG_TAKE(&arena, uint32_t, 2 * job->n);
    ng_ring_open(&job->ring, key->f, key->g, scheme->logn, job->options.backend, job->ring_store);
    job->ring.members[NG_BIG_F] = key->F;
    job->ring.members[NG_BIG_G] = key->G;
    status = ng_reciprocal_below(ng_ring_reciprocal(&job->ring, scheme->weight, temps), job->inverse_bound);
    const ng_family *family = ng_family_of(scheme);
    return status == NTRUGEN_OK && family->screen ? family->screen(job, scratch) : status;
}

static int32_t signed_modulus(const ng_job *job)
{
    return ng_family_of(job->scheme)->sign * (int32_t)job->scheme->q;
}

/* A range may reject only a pair that solves the equation, so that is checked first, on the whole words. */
static ntrugen_status accept_solution(ng_job *job, const ng_solution *solution, ntrugen_status if_unsolved)
{
    size_t n = job->n;
    const int32_t *restrict F = solution->F;
    const int32_t *restrict G = solution->G;
    int8_t *restrict bytes = solution->bytes;
    uint32_t bits;
    for (size_t i = 0; i < n; i++) {
        bytes[i] = (int8_t)F[i];
        bytes[n + i] = (int8_t)G[i];
    }
    uint32_t solved =
        ng_ring_check(&job->ring, solution->F, solution->G, signed_modulus(job), &bits, solution->temp);
    ng_move(job->key->F, bytes, 2 * n);
    ntrugen_status status = ng_reject_if(~solved, if_unsolved);
    if (status != NTRUGEN_OK)
        return status;
    return ng_reject_if(ct_nonzero(bits >> ng_family_of(job->scheme)->solution_bits), NTRUGEN_ERR_RANGE);
}

ntrugen_status ng_job_solve(ng_job *job)
{
    const ntrugen_scheme *scheme = job->scheme;
    const ntrugen_key *key = job->key;
    const ng_schedule *with_bundles =
        ng_has_lanes(job->options.backend) ? scheme->schedule->with_bundles : NULL;
    ng_problem problem = {.ring = &job->ring,
                          .logn = scheme->logn,
                          .q = signed_modulus(job),
                          .schedule = with_bundles ? with_bundles : scheme->schedule,
                          .options = &job->options};
    /* With a weight of 1, that quotient is nearly all that BAT's w needs. */
    if (scheme->family == NTRUGEN_BAT && scheme->weight == 1)
        ng_ring_keep_quotient(&job->ring);
    ng_solution solution;
    ntrugen_status status = ng_solve(&solution, &problem, ng_job_scratch(job, key->F));
    return status == NTRUGEN_OK ? accept_solution(job, &solution, NTRUGEN_ERR_UNDECIDED) : status;
}

ntrugen_status ng_job_complete(ng_job *job)
{
    ntrugen_status status = ng_job_solve(job);
    if (status != NTRUGEN_OK)
        return status;
    ng_begin_stage(&job->options, NTRUGEN_STAGE_PUBLIC);
    return ng_family_of(job->scheme)->finish(job);
}

ntrugen_status ng_job_adopt(ng_job *job, bool has_G, ng_arena scratch)
{
    size_t n = job->n;
    const ng_field *field = &job->ring.field;
    ng_solution solution;
    solution.F = NG_TAKE(&scratch, int32_t, n);
    solution.G = NG_TAKE(&scratch, int32_t, n);
    solution.temp = NG_TAKE(&scratch, uint32_t, n);
    solution.bytes = job->key->F;
    if (!has_G) {
        uint32_t *F = (uint32_t *)solution.F;
        ng_spectrum_of_small(field, F, job->key->F);
        ng_ring_complete(&job->ring, (uint32_t *)solution.G, F, signed_modulus(job), solution.temp);
        ng_coefficients(field, (uint32_t *)solution.G);
    }
    for (size_t i = 0; i < n; i++) {
        solution.F[i] = (int32_t)job->key->F[i];
        solution.G[i] = has_G ? job->key->G[i] : solution.G[i];
    }
    return accept_solution(job, &solution, NTRUGEN_ERR_EQUATION);
}

void ng_job_publish_h(ng_job *job)
{
    int16_t *h = (int16_t *)job->key->h;
    int16_t q = (int16_t)job->scheme->q;
    size_t n = job->n;
    /* Public: this is the public key of a pair that has passed every test, or in a recovery that of a
     * candidate which is compared with the wanted one. */
    NG_DECLASSIFY(h, n * sizeof *h);
    for (size_t i = 0; i < n; i++)
        h[i] = (int16_t)(h[i] + (q & h[i] >> 15));
}
