/* BAT's sampler and its w. */
#include "lib/ntrugen/schemes/bat.h"

#include "lib/base/bytes.h"
#include "lib/hash/blake2.h"
#include "lib/ntrugen/solver/margins.h"

static uint32_t label_of(const ntrugen_scheme *scheme)
{
    return scheme->q | (uint32_t)scheme->logn << 16;
}

void ng_bat_rr(uint8_t rr[32], const ntrugen_key *key)
{
    uint32_t label = label_of(key->scheme) | 0x72U << 24;
    if (key->scheme->logn == 10)
        ng_blake2b_block(rr, label, 0, key->kgseed);
    else
        ng_blake2s_block(rr, label, 0, key->kgseed);
}

/* Hashing is most of BAT's time, so an even f ends the candidate before g is drawn. */
static ntrugen_status expand(ng_job *job, ng_arena scratch)
{
    const ng_bat_params *params = &job->scheme->bat;
    size_t blocks = job->n / 4;
    uint8_t *key = NG_TAKE(&scratch, uint8_t, 32);
    ntrugen_status status = NTRUGEN_OK;
    ng_blake2s_block(key, label_of(job->scheme), 0, job->key->kgseed);
    for (ng_member small = NG_SMALL_F; small <= NG_SMALL_G && status == NTRUGEN_OK; small++) {
        job->options.backend->bat_sample(ng_job_member(job, small), (uint32_t)(small * blocks), blocks, key,
                                         params->table, params->table_size);
        status = ng_reject_if(ng_job_measure(job, small).odd ^ 1, NTRUGEN_ERR_PARITY);
    }
    return status;
}

static ntrugen_status draw(ng_job *job, ng_stream *stream)
{
    ng_stream_read(stream, job->key->kgseed, job->key->kgseed_size);
    return expand(job, ng_job_scratch(job, job->key->F));
}

/* w = round(q' N/D), where N = weight F f* + G g* and D = weight f f* + g g*. That has 16 more bits than a
 * Babai step, so a second pass, on the exact q' N - w D, decides it. A mask: whether it is undecided. */
static uint32_t round_w(ng_job *job, uint32_t *temps)
{
    size_t n = job->n;
    ng_ring *ring = &job->ring;
    const ng_field *field = &ring->field;
    int32_t weight = job->scheme->weight;
    uint32_t *w = (uint32_t *)job->key->w;
    uint32_t *rounded = temps + n;
    uint32_t *numerator = temps + 2 * n;
    uint32_t *residual = w; /* its spectrum, until there is a w */
    ng_ring_inner(ring, numerator, NG_BIG_F, NG_SMALL_F, weight, temps);
    ng_field_mix(field, residual, NG_BAT_Q_PRIME, numerator, 0, numerator, 0);
    ng_coefficients(field, numerator);
    const ng_reciprocal *reciprocal = ng_ring_reciprocal(ring, weight, temps);
    ng_estimate_quotient(rounded, reciprocal, NG_BAT_Q_PRIME);

    ng_spectrum_of(field, rounded, (const int32_t *)rounded);
    for (ng_member small = NG_SMALL_F; small <= NG_SMALL_G; small++) {
        uint32_t *term = numerator;
        const uint32_t *spectrum = ng_ring_spectrum(ring, small, term);
        ng_field_mul_adjoint(field, term, spectrum, spectrum);
        ng_field_mul(field, term, term, rounded);
        ng_field_mix(field, residual, 1, residual, small == NG_SMALL_F ? -weight : -1, term, 0);
    }
    ng_copy(numerator, ng_coefficients(field, residual), n * sizeof *w);
    ng_copy(w, ng_coefficients(field, rounded), n * sizeof *w);
    uint32_t undecided = ng_round_quotient(rounded, reciprocal);
    for (size_t i = 0; i < n; i++)
        w[i] += rounded[i];
    return undecided;
}

/* weight |q' F - f w|^2 + |q' G - g w|^2. As |(f, g)| is below 52, the products are below p/2 if |w| is
 * below 2^21. Coefficients from 2^24 could overflow the sum, and make it 2^62 instead. */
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

/* Both are masks. A w that was computed here may reject its candidate only once it is proved right. */
static ntrugen_status check_w(ng_job *job, uint32_t computed, uint32_t unproved, uint32_t *temps)
{
    ng_extent of_w = ng_ring_measure(&job->ring, job->key->w);
    uint64_t length = residue_length(job, temps);
    NG_MARGIN(residue(of_w.squares, length));
    /* The last numerator was right modulo p. With an exact residue this short, it was right altogether. */
    unproved |= ct_nonzero(of_w.bits >> 24) | ct_nonzero64(of_w.squares >> 42) | ct_nonzero64(length >> 44);
    ntrugen_status status = ng_reject_if(unproved & computed, NTRUGEN_ERR_UNDECIDED);
    if (status == NTRUGEN_OK)
        status = ng_reject_if(ct_nonzero(of_w.bits >> 16), NTRUGEN_ERR_RANGE);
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
    ng_coefficients(&ring->field, temps + 2 * job->n);
    (void)ng_round_quotient(temps + job->n, ng_ring_reciprocal(ring, weight, temps));
    return ct_nonzero(ng_ring_measure(ring, (const int32_t *)temps + n).bits >> 1);
}

static uint32_t *take_temps(const ng_job *job)
{
    ng_arena scratch = ng_job_scratch(job, job->key->w + job->n);
    return NG_TAKE_TEMPS(&scratch, job->n);
}

ntrugen_status ng_bat_finish_with_w(ng_job *job)
{
    uint32_t *temps = take_temps(job);
    ntrugen_status status = check_w(job, 0, 0, temps);
    if (status == NTRUGEN_OK)
        status = ng_reject_if(w_is_far(job, temps), NTRUGEN_ERR_W_MISMATCH);
    return status == NTRUGEN_OK ? ng_bat_set_h(job) : status;
}

static ntrugen_status finish(ng_job *job)
{
    uint32_t *temps = take_temps(job);
    ntrugen_status status = check_w(job, UINT32_MAX, round_w(job, temps), temps);
    return status == NTRUGEN_OK ? ng_bat_set_h(job) : status;
}

const ng_family NG_BAT_FAMILY = {
    .draw = draw, .expand = expand, .finish = finish, .solution_bits = 5, .sign = -1};
