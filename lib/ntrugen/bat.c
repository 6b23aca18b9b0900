/* BAT's sampler, its w and its public key. */
#include "lib/ntrugen/bat.h"

#include "lib/base/bytes.h"
#include "lib/hash/blake2.h"
#include "lib/ntrugen/import.h"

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
    for (size_t which = 0; which < 2 && status == NTRUGEN_OK; which++) {
        int8_t *a = which ? job->key->g : job->key->f;
        job->options.backend->bat_sample(a, (uint32_t)(which * blocks), blocks, key, params->table,
                                         params->table_size);
        status = ng_reject_if(ng_job_measure(job, a).odd ^ 1, NTRUGEN_ERR_PARITY);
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
static uint32_t round_w(ng_job *job, uint32_t *slots)
{
    size_t n = job->n;
    ng_ring *ring = &job->ring;
    const ng_field *field = &ring->field;
    int32_t weight = job->scheme->weight;
    uint32_t *w = (uint32_t *)job->key->w;
    uint32_t *rounded = slots + n;
    uint32_t *numerator = slots + 2 * n;
    uint32_t *residual = w; /* its spectrum, until there is a w */
    ng_ring_inner(ring, numerator, NG_BIG_F, NG_SMALL_F, weight, slots);
    ng_field_mix(field, residual, NG_BAT_Q_PRIME, numerator, 0, numerator, 0);
    ng_coefficients(field, numerator);
    const ng_reciprocal *reciprocal = ng_ring_reciprocal(ring, weight, slots);
    (void)ng_round_quotient(rounded, reciprocal, NG_BAT_Q_PRIME);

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
    uint32_t undecided = ng_round_quotient(rounded, reciprocal, 1);
    for (size_t i = 0; i < n; i++)
        w[i] += rounded[i];
    return undecided;
}

/* weight |q' F - f w|^2 + |q' G - g w|^2. With w below 2^16, the products are below p/2. Coefficients from
 * 2^24 could overflow the sum, and make it 2^62 instead. */
static uint64_t residue_length(ng_job *job, uint32_t *slots)
{
    ng_ring *ring = &job->ring;
    uint32_t *w = slots + job->n;
    uint64_t length = 0;
    uint32_t bits = 0;
    ng_spectrum_of(&ring->field, w, job->key->w);
    for (ng_member small = NG_SMALL_F; small <= NG_SMALL_G; small++) {
        const int8_t *big = ring->members[small + 2];
        ng_field_mul(&ring->field, slots, w, ng_ring_spectrum(ring, small, slots));
        int32_t *residue = ng_coefficients(&ring->field, slots);
        for (size_t i = 0, n = job->n; i < n; i++)
            residue[i] = (int32_t)((uint32_t)(NG_BAT_Q_PRIME * big[i]) - (uint32_t)residue[i]);
        ng_extent extent = ng_ring_measure(ring, residue);
        length += (small == NG_SMALL_F ? job->scheme->weight : 1) * extent.squares;
        bits |= extent.bits;
    }
    return ct_select64(ct_nonzero(bits >> 24), UINT64_C(1) << 62, length);
}

static void shrink(const ng_job *job, int32_t *a, size_t count)
{
    ng_kernels(job->options.backend, count)
        ->shrink(a, count, (int32_t)job->scheme->q, job->scheme->bat.reciprocal);
}

/* Reduces the polynomial behind a spectrum modulo q. */
static void shrink_spectrum(const ng_job *job, const ng_field *field, uint32_t *a)
{
    shrink(job, ng_coefficients(field, a), ng_degree(field));
    ng_spectrum_of(field, a, (const int32_t *)a);
}

/* Inverts an integer modulo q, a prime or a power of two, by Euler's theorem. A mask: whether it could. */
static uint32_t invert_integer(const ng_job *job, int32_t *x)
{
    uint32_t q = job->scheme->q;
    int32_t power = *x;
    int32_t result = 1;
    for (uint32_t exponent = q & 1 ? q - 2 : q / 2 - 1; exponent > 0; exponent /= 2) {
        result *= exponent & 1 ? power : 1;
        power *= power;
        shrink(job, &result, 1);
        shrink(job, &power, 1);
    }
    int32_t product = *x * result;
    shrink(job, &product, 1);
    *x = result;
    return ~ct_nonzero((uint32_t)product - 1);
}

/* h = g/f modulo q, which has no NTT of this degree. As in ng_field_invert, 1/a = (1/N(a))(x^2) a(-x), with
 * each norm after the one before; the products are exact, as they stay below 2^27. */
static ntrugen_status public_key(ng_job *job)
{
    size_t n = job->n;
    ng_arena scratch = ng_job_scratch(job, job->key->h + n);
    uint32_t *at = NG_TAKE(&scratch, uint32_t, 2 * n);
    ng_field field = job->ring.field;
    ng_move(at, ng_ring_spectrum(&job->ring, NG_SMALL_F, at), n * sizeof *at);
    while (field.logn > 0) {
        uint32_t *next = at + ng_degree(&field);
        ng_field_norm(&field, next, at);
        at = next;
        shrink_spectrum(job, &field, at);
    }
    uint32_t unit = invert_integer(job, ng_coefficients(&field, at));
    ng_spectrum_of(&field, at, (const int32_t *)at);
    while (field.logn < job->scheme->logn) {
        uint32_t *above = at - 2 * ng_degree(&field);
        ng_field_lift(&field, above, at);
        at = above;
        shrink_spectrum(job, &field, at);
    }
    ng_field_mul(&field, at, at, ng_ring_spectrum(&job->ring, NG_SMALL_G, at + n));
    shrink(job, ng_coefficients(&field, at), n);
    ntrugen_status status = ng_reject_if(~unit, NTRUGEN_ERR_NOT_INVERTIBLE);
    if (status == NTRUGEN_OK)
        ng_job_publish_h(job, (const int32_t *)at);
    return status;
}

/* Both are masks. A w that was computed here may reject its candidate only once it is proved right. */
static ntrugen_status check_w(ng_job *job, uint32_t computed, uint32_t unproved, uint32_t *slots)
{
    uint32_t bits = ng_ring_measure(&job->ring, job->key->w).bits;
    uint64_t length = residue_length(job, slots);
    /* The last numerator was right modulo p. With a residue this short, it was right altogether. */
    unproved |= ct_nonzero(bits >> 16) | ~ct_less64(length, UINT64_C(1) << 44);
    ntrugen_status status = ng_reject_if(unproved & computed, NTRUGEN_ERR_UNDECIDED);
    if (status == NTRUGEN_OK)
        status = ng_reject_if(ct_nonzero(bits >> 16), NTRUGEN_ERR_RANGE);
    if (status == NTRUGEN_OK)
        status = ng_reject_if(ct_less64(job->scheme->bat.residue_bound, length), NTRUGEN_ERR_RESIDUE_BOUND);
    return status == NTRUGEN_OK ? public_key(job) : status;
}

static uint32_t *take_slots(const ng_job *job)
{
    ng_arena scratch = ng_job_scratch(job, job->key->w + job->n);
    return NG_TAKE_SLOTS(&scratch, job->n);
}

ntrugen_status ng_bat_finish_with_w(ng_job *job)
{
    return check_w(job, 0, 0, take_slots(job));
}

static ntrugen_status finish(ng_job *job)
{
    uint32_t *slots = take_slots(job);
    return check_w(job, UINT32_MAX, round_w(job, slots), slots);
}

const ng_family NG_BAT_FAMILY = {
    .draw = draw, .expand = expand, .finish = finish, .solution_bits = 5, .sign = -1};
