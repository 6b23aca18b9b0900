/* Falcon's sampler, its tests and its public key. */
#include "lib/base/bytes.h"
#include "lib/ntrugen/job.h"

/* A coefficient is drawn again half the time at most, so only a stuck generator needs more. */
#define MOST_REDRAWS 128

/* The sum of `draws` samples, a power of two up to 64. */
static int32_t draw_coefficient(const ng_job *job, ng_stream *stream, size_t draws, ng_arena scratch)
{
    const ng_falcon_params *params = &job->scheme->falcon;
    size_t count = draws < 8 ? 8 : draws;
    uint8_t *words = NG_TAKE(&scratch, uint8_t, 2 * count);
    int8_t *samples = NG_TAKE(&scratch, int8_t, count);
    ng_zero(words, 16);
    ng_stream_read(stream, words, 2 * draws);
    ng_kernels(job->options.backend, count / 4)
        ->falcon_sample(samples, words, count, params->table, params->table_size);
    int32_t sum = 0;
    for (size_t i = 0; i < draws; i++)
        sum += samples[i];
    return sum;
}

/* From degree 256, a coefficient is one sample, so the whole polynomial is drawn at once. Below it, a
 * coefficient sums 256/n samples, and is drawn again if it does not fit a byte. Either way the last one is
 * drawn again until the sum is odd. */
static ntrugen_status draw_polynomial(const ng_job *job, ng_stream *stream, int8_t *a, ng_arena scratch)
{
    const ng_falcon_params *params = &job->scheme->falcon;
    size_t n = job->n;
    size_t draws = n < 256 ? (size_t)256 >> job->scheme->logn : 1;
    size_t done = 0;
    uint32_t odd = 0;
    if (draws == 1) {
        uint8_t *words = NG_TAKE(&scratch, uint8_t, 2 * n);
        words[2 * n - 2] = words[2 * n - 1] = 0;
        ng_stream_read(stream, words, 2 * (n - 1));
        job->options.backend->falcon_sample(a, words, n, params->table, params->table_size);
        a[n - 1] = 0;
        odd = ng_job_measure(job, a).odd;
        done = n - 1;
    }
    for (size_t redraws = 0; done < n;) {
        int32_t value = draw_coefficient(job, stream, draws, scratch);
        uint32_t unusable = ct_less(127, ct_abs(value));
        if (done == n - 1)
            unusable |= ~(odd ^ (uint32_t)value) & 1;
        /* Public: it is about a value that is thrown away. Each table gives odd values half the time, to
         * within 2^-12, so the number of tries says next to nothing about the one that is kept. */
        if (!ct_reveal(ct_nonzero(unusable))) {
            odd ^= (uint32_t)value;
            a[done++] = (int8_t)value;
        } else if (++redraws == MOST_REDRAWS) {
            return NTRUGEN_ERR_EXHAUSTED;
        }
    }
    return NTRUGEN_OK;
}

static ntrugen_status draw(ng_job *job, ng_stream *stream)
{
    ng_arena scratch = ng_job_scratch(job, job->key->F);
    ntrugen_status status = draw_polynomial(job, stream, job->key->f, scratch);
    return status == NTRUGEN_OK ? draw_polynomial(job, stream, job->key->g, scratch) : status;
}

/* Opens the field modulo q, and gives the spectrum of f in it. */
static uint32_t *f_modulo_q(const ng_job *job, ng_field *field, ng_arena *scratch)
{
    uint32_t *spectrum = NG_TAKE(scratch, uint32_t, job->n);
    ng_field_open(field, &NG_PRIME_FALCON, job->scheme->logn, job->options.backend, scratch);
    ng_spectrum_of_small(field, spectrum, job->key->f);
    return spectrum;
}

static ntrugen_status screen(ng_job *job, ng_arena scratch)
{
    uint32_t bits = ng_job_measure(job, job->key->f).bits | ng_job_measure(job, job->key->g).bits;
    ntrugen_status status =
        ng_reject_if(ct_nonzero(bits >> (job->scheme->falcon.fg_bits - 1)), NTRUGEN_ERR_RANGE);
    if (status != NTRUGEN_OK)
        return status;
    ng_field field;
    const uint32_t *f = f_modulo_q(job, &field, &scratch);
    return ng_reject_if(~ng_field_is_unit(&field, f), NTRUGEN_ERR_NOT_INVERTIBLE);
}

static ntrugen_status finish(ng_job *job)
{
    ng_arena scratch = ng_job_scratch(job, job->key->h + job->n);
    ng_field field;
    uint32_t *h = f_modulo_q(job, &field, &scratch);
    (void)ng_field_invert(&field, h, scratch);
    uint32_t *g = NG_TAKE(&scratch, uint32_t, job->n);
    ng_spectrum_of_small(&field, g, job->key->g);
    ng_field_mul(&field, h, h, g);
    ng_job_publish_h(job, ng_coefficients(&field, h));
    return NTRUGEN_OK;
}

const ng_family NG_FALCON_FAMILY = {
    .draw = draw, .screen = screen, .finish = finish, .solution_bits = 7, .sign = 1};
