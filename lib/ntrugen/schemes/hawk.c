/* Hawk's sampler, its tests and its public key. */
#include "lib/base/bytes.h"
#include "lib/ntrugen/ring/primes.h"
#include "lib/ntrugen/schemes/job.h"

/* The sum of the bits, modulo 2. The size is a multiple of 32 bytes. */
static uint32_t parity(const uint8_t *bits, size_t size)
{
    uint64_t x = 0;
    for (size_t i = 0; i < size; i += 32)
        x ^= ng_load64(bits + i) ^ ng_load64(bits + i + 8) ^ ng_load64(bits + i + 16) ^
             ng_load64(bits + i + 24);
    NG_UNROLL
    for (unsigned shift = 32; shift > 0; shift /= 2)
        x ^= x >> shift;
    return (uint32_t)x & 1;
}

/* Each coefficient counts the ones in n/64 bits, less half of them. So the parity of the bits is that of
 * the sum, and it rejects three candidates in four before anything is counted. */
static ntrugen_status expand(ng_job *job, ng_arena scratch)
{
    const ntrugen_key *key = job->key;
    size_t width = job->n / 64;
    size_t size = job->n / 8 * width;
    uint8_t *bits = NG_TAKE(&scratch, uint8_t, 2 * size);
    ng_stream stream;
    ng_stream_open(&stream, NTRUGEN_RNG_SHAKE256, key->kgseed, key->kgseed_size, job->options.backend,
                   &scratch);
    for (uint8_t *at = bits; at < bits + 2 * size; at += size) {
        ng_stream_read(&stream, at, size);
        ntrugen_status status = ng_reject_if(parity(at, size) ^ 1, NTRUGEN_ERR_PARITY);
        if (status != NTRUGEN_OK)
            return status;
    }
    job->options.backend->hawk_sample(key->f, bits, 2 * job->n, width); /* g follows f */
    ng_job_measure_pair(job);
    return NTRUGEN_OK;
}

/* Each seed starts at a multiple of 32 bytes. */
static ntrugen_status draw(ng_job *job, ng_stream *stream)
{
    const ntrugen_key *key = job->key;
    ng_stream_read(stream, key->F, (key->kgseed_size + 31) & ~(size_t)31);
    ng_copy(key->kgseed, key->F, key->kgseed_size);
    return expand(job, ng_job_scratch(job, key->F));
}

/* The length bound has limited the constant term of q00, and the reciprocal has seen the others. */
static ntrugen_status screen(ng_job *job, ng_arena scratch)
{
    (void)scratch;
    uint32_t bits = job->ring.reciprocals[0].other_bits;
    return ng_reject_if(ct_nonzero(bits >> job->scheme->hawk.q00.limit_bits), NTRUGEN_ERR_RANGE);
}

/* A mask: whether q00 is a unit modulo both of the verifier's primes. */
static uint32_t verifier_can_divide(const ng_job *job, const int32_t *q00, ng_arena scratch)
{
    uint32_t unit = UINT32_MAX;
    uint32_t *spectrum = NG_TAKE(&scratch, uint32_t, job->n);
    for (size_t i = 0; i < 2; i++) { /* they are the wide primes */
        ng_arena arena = scratch;
        ng_field field;
        ng_field_open(&field, &NG_WIDE_PRIMES[i], job->scheme->logn, job->options.backend, &arena);
        ng_spectrum_of(&field, spectrum, q00);
        unit &= ng_field_is_unit(&field, spectrum);
    }
    return unit;
}

/* The bits of a Golomb-Rice code: for each value a sign, a fixed part, and the rest in unary. */
static uint32_t code_bits(const int32_t *a, size_t count, ng_rice code)
{
    uint32_t bits = (uint32_t)count * (code.low_bits + 2U);
    for (size_t i = 0; i < count; i++)
        bits += (uint32_t)(a[i] ^ (a[i] >> 31)) >> code.low_bits;
    return bits;
}

/* Leaves a b* + c d* in the place of q11, and a copy in 16 bits if there is a place for one. */
static int32_t *gram_entry(ng_job *job, int16_t *copy, ng_member a, ng_member b, ng_arena scratch)
{
    size_t n = job->n;
    uint32_t *spectrum = (uint32_t *)job->key->q11;
    ng_ring_inner(&job->ring, spectrum, a, b, 1, NG_TAKE(&scratch, uint32_t, 2 * n));
    int32_t *entry = ng_coefficients(&job->ring.field, spectrum);
    for (size_t i = 0; copy && i < n; i++)
        copy[i] = (int16_t)entry[i];
    return entry;
}

/* q00 and q01, if they fit the public key's fixed size. */
static ntrugen_status public_key(ng_job *job, ng_arena scratch)
{
    const ng_hawk_params *params = &job->scheme->hawk;
    size_t n = job->n;
    int32_t *entry = gram_entry(job, job->key->q01, NG_BIG_F, NG_SMALL_F, scratch);
    uint32_t excess = ng_ring_measure(&job->ring, entry).bits >> params->q01.limit_bits;
    uint32_t size = (code_bits(entry, n, params->q01) + 7) / 8;
    ntrugen_status status = ng_reject_if(ct_nonzero(excess), NTRUGEN_ERR_RANGE);
    if (status != NTRUGEN_OK)
        return status;

    /* Half of q00 is stored. Its constant term has 16 bits. It is cut to the others' size, and the bits that
     * were cut off follow as they are. */
    uint8_t plain_bits = (uint8_t)(16 - params->q00.limit_bits);
    entry = gram_entry(job, job->key->q00, NG_SMALL_F, NG_SMALL_F, scratch);
    entry[0] >>= plain_bits;
    size += (code_bits(entry, n / 2, params->q00) + plain_bits + 7) / 8;
    entry[0] = job->key->q00[0];
    status = ng_reject_if(ct_less(params->public_size, size), NTRUGEN_ERR_PUBLIC_SIZE);
    if (status != NTRUGEN_OK)
        return status;
    return ng_reject_if(~verifier_can_divide(job, entry, scratch), NTRUGEN_ERR_NOT_INVERTIBLE);
}

static ntrugen_status finish(ng_job *job)
{
    const ntrugen_key *key = job->key;
    ng_arena scratch = ng_job_scratch(job, key->q01 + job->n);
    ntrugen_status status = public_key(job, scratch);
    if (status != NTRUGEN_OK)
        return status;
    int32_t *q11 = gram_entry(job, NULL, NG_BIG_F, NG_BIG_F, scratch);
    int32_t constant = q11[0];
    q11[0] = 0;
    uint32_t excess = ng_ring_measure(&job->ring, q11).bits >> job->scheme->hawk.q11_bits;
    q11[0] = constant;
    status = ng_reject_if(ct_nonzero(excess), NTRUGEN_ERR_RANGE);
    /* Public: q00 and then q01 are the public key of a pair that has passed every test. */
    if (status == NTRUGEN_OK)
        NG_DECLASSIFY(key->q00, 2 * job->n * sizeof *key->q00);
    return status;
}

const ng_family NG_HAWK_FAMILY = {
    .draw = draw, .expand = expand, .screen = screen, .finish = finish, .solution_bits = 7, .sign = 1};
