/* BAT's w = round(q' N/D), where N = weight F f* + G g* and D = weight f f* + g g*. Its residue is
 * (q' F - f w, q' G - g w). Products are taken modulo the ring's prime p, which is just below 2^28. */
#include "lib/base/bytes.h"
#include "lib/ntrugen/schemes/bat.h"
#include "lib/ntrugen/solver/margins.h"

/* Sets w. The factor q' asks for 16 more bits than a Babai step does. So a first pass only estimates w,
 * unless the Babai step left its quotient, and a second adds round((q' N - w D)/D), whose numerator is small.
 * A mask: whether that was undecided. */
static uint32_t round_w(ng_job *job, uint32_t *temps)
{
    size_t n = job->n;
    ng_ring *ring = &job->ring;
    const ng_field *field = &ring->field;
    int32_t weight = job->scheme->weight;
    uint32_t *w = (uint32_t *)job->key->w;
    uint32_t *rounded = temps + n;
    uint32_t *numerator = temps + 2 * n;
    /* Its spectrum. A small build has only the place of w for it, and so transforms the estimate back. */
    uint32_t *residual = NTRUGEN_SMALL ? w : temps + 3 * n;
    ng_ring_inner(ring, numerator, NG_BIG_F, NG_SMALL_F, weight, temps);
    ng_field_mix(field, residual, NG_BAT_Q_PRIME, numerator, 0, numerator, 0);
    const ng_reciprocal *reciprocal = ng_ring_reciprocal(ring, weight, temps);
    const int32_t *quotient = ng_ring_quotient(ring);
    if (quotient) {
        for (size_t i = 0; i < n; i++)
            rounded[i] = (uint32_t)((ng_mul32(quotient[i], NG_BAT_Q_PRIME) + (INT64_C(1) << 31)) >> 32);
    } else {
        ng_coefficients(field, numerator);
        ng_estimate_quotient(rounded, reciprocal, NG_BAT_Q_PRIME);
    }
    if (!NTRUGEN_SMALL)
        ng_copy(w, rounded, n * sizeof *w);

    ng_spectrum_of(field, rounded, (const int32_t *)rounded);
    for (ng_member small = NG_SMALL_F; small <= NG_SMALL_G; small++) {
        uint32_t *term = numerator;
        const uint32_t *spectrum = ng_ring_spectrum(ring, small, term);
        ng_field_mul_adjoint(field, term, spectrum, spectrum);
        ng_field_mul(field, term, term, rounded);
        ng_field_mix(field, residual, 1, residual, small == NG_SMALL_F ? -weight : -1, term, 0);
    }
    ng_copy(numerator, ng_coefficients(field, residual), n * sizeof *w);
    if (NTRUGEN_SMALL)
        ng_copy(w, ng_coefficients(field, rounded), n * sizeof *w);
    uint32_t undecided = ng_round_quotient(rounded, reciprocal, NULL);
    for (size_t i = 0; i < n; i++)
        w[i] += rounded[i];
    return undecided;
}

/* weight |q' F - f w|^2 + |q' G - g w|^2. As |(f, g)| is below 52, the products are below p/2, and so exact,
 * if |w| is below 2^21. With coefficients below 2^24, each polynomial's 1024 squares add up to under 2^58,
 * and the weight is at most 5. Any larger one could overflow the sum, and makes the result 2^62 instead. */
static uint64_t residue_length(ng_job *job, uint32_t *temps)
{
    ng_ring *ring = &job->ring;
    uint32_t *w = temps + job->n;
    uint64_t length = 0;
    uint32_t bits = 0;
    ng_spectrum_of(&ring->field, w, job->key->w);
    for (ng_member small = NG_SMALL_F; small <= NG_SMALL_G; small++) {
        const int8_t *big = ring->members[small + 2];
        ng_field_mul(&ring->field, temps, w, ng_ring_spectrum(ring, small, temps));
        int32_t *residue = ng_coefficients(&ring->field, temps);
        for (size_t i = 0, n = job->n; i < n; i++)
            residue[i] = (int32_t)((uint32_t)(NG_BAT_Q_PRIME * big[i]) - (uint32_t)residue[i]);
        ng_extent extent = ng_ring_measure(ring, residue);
        length += ng_mul_low(small == NG_SMALL_F ? job->scheme->weight : 1, extent.squares);
        bits |= extent.bits;
    }
    return ct_select64(ct_nonzero(bits >> 24), UINT64_C(1) << 62, length);
}

/* The bounds on w and on its residue. `computed` and `unproved` are masks: whether w came from round_w, and
 * whether that was undecided. Such a w may reject its candidate only once it is proved right. */
static ntrugen_status check_w(ng_job *job, uint32_t computed, uint32_t unproved, uint32_t *temps)
{
    ng_extent of_w = ng_ring_measure(&job->ring, job->key->w);
    uint64_t length = residue_length(job, temps);
    NG_MARGIN(residue(of_w.squares, length));
    /* |w| below 2^21 makes the residue exact, and entries below 2^24 keep |w|^2 itself from overflowing.
     * round_w proved that q' N - w D is, modulo p, D times coefficients within 1/2, which is below 2^21. The
     * true one is weight (q' F - f w) f* + (q' G - g w) g*, so a residue shorter than 2^22 keeps it below
     * 2^27.7. The two differ by less than p, so they are equal, and w is right. */
    unproved |= ct_nonzero(of_w.bits >> 24) | ct_nonzero64(of_w.squares >> 42) | ct_nonzero64(length >> 44);
    ntrugen_status status = ng_reject_if(unproved & computed, NTRUGEN_ERR_UNDECIDED);
    if (status == NTRUGEN_OK)
        status = ng_reject_if(ct_nonzero(of_w.bits >> 16), NTRUGEN_ERR_RANGE); /* 17 bits with the sign */
    if (status == NTRUGEN_OK)
        status = ng_reject_if(ct_less64(job->scheme->bat.residue_bound, length), NTRUGEN_ERR_RESIDUE_BOUND);
    return status;
}

/* A mask: whether some entry of w is more than 1 from round(q' N/D). The difference is round((q' N - w D)/D).
 * If it is 1 at most, that numerator is at most 1.5 n |(f, g)|^2 < 2^22, so it is exact modulo p. If it is
 * not, the bounds on the residue and the length keep the numerator below 2^27.4, so modulo p it is either
 * exact or above 2^26, and the verdict stands. Next to a tie either verdict will do. */
static uint32_t w_is_far(ng_job *job, uint32_t *temps)
{
    size_t n = job->n;
    ng_ring *ring = &job->ring;
    const ng_field *field = &ring->field;
    int32_t weight = job->scheme->weight;
    uint32_t *product = temps + n;
    uint32_t *numerator = temps + 2 * n;
    ng_ring_inner(ring, numerator, NG_BIG_F, NG_SMALL_F, weight, temps);
    ng_ring_inner(ring, product, NG_SMALL_F, NG_SMALL_F, weight, temps);
    ng_spectrum_of(field, temps, job->key->w);
    ng_field_mul(field, product, product, temps);
    ng_field_mix(field, numerator, NG_BAT_Q_PRIME, numerator, -1, product, 0);
    ng_coefficients(field, numerator);
    (void)ng_round_quotient(temps + n, ng_ring_reciprocal(ring, weight, temps), NULL);
    return ct_nonzero(ng_ring_measure(ring, (const int32_t *)temps + n).bits >> 1);
}

/* Three, and in a fast build a fourth. */
static uint32_t *take_temps(const ng_job *job)
{
    ng_arena scratch = ng_job_scratch(job, job->key->w + job->n);
    return NG_TAKE(&scratch, uint32_t, (NTRUGEN_SMALL ? 3 : 4) * job->n);
}

ntrugen_status ng_bat_finish_with_w(ng_job *job)
{
    uint32_t *temps = take_temps(job);
    ntrugen_status status = check_w(job, 0, 0, temps);
    if (status == NTRUGEN_OK)
        status = ng_reject_if(w_is_far(job, temps), NTRUGEN_ERR_W_MISMATCH);
    return status == NTRUGEN_OK ? ng_bat_set_h(job) : status;
}

ntrugen_status ng_bat_finish(ng_job *job)
{
    uint32_t *temps = take_temps(job);
    ntrugen_status status = check_w(job, UINT32_MAX, round_w(job, temps), temps);
    return status == NTRUGEN_OK ? ng_bat_set_h(job) : status;
}
