/* Falcon's sampler, its tests and its public key. */
#include "lib/ntrugen/schemes/falcon.h"

#include "lib/base/bytes.h"
#include "lib/kernels/modq.h"

/* Below this degree, a coefficient is the sum of 256/n ranks. */
#define LEAST_TABLE_LOGN 8

void ng_falcon_rank(const ng_job *job, int8_t *out, uint8_t *words, size_t count, const uint16_t *table,
                    size_t table_size)
{
    if (count >= NG_LEAST_WORDS) {
        /* This kernel takes 8 words a lane, four times what ng_kernels allows for. */
        ng_kernels(job->options.backend, count / 4)->falcon_sample(out, words, count, table, table_size);
        return;
    }
    int8_t ranks[NG_LEAST_WORDS];
    ng_zero(words + 2 * count, 2 * (NG_LEAST_WORDS - count));
    ng_kernels(job->options.backend, 1)->falcon_sample(ranks, words, NG_LEAST_WORDS, table, table_size);
    ng_copy(out, ranks, count);
}

static void draw_ranks(const ng_job *job, ng_stream *stream, int8_t *out, size_t count, ng_arena scratch)
{
    const ng_falcon_params *params = &job->scheme->falcon;
    uint8_t *words = NG_TAKE(&scratch, uint8_t, 2 * (count < NG_LEAST_WORDS ? NG_LEAST_WORDS : count));
    ng_stream_read(stream, words, 2 * count);
    ng_falcon_rank(job, out, words, count, params->table, params->table_size);
}

/* One coefficient of a low degree. A sum that does not fit a byte is drawn again. */
static ntrugen_status draw_sum(const ng_job *job, ng_stream *stream, int8_t *out, ng_arena scratch)
{
    size_t terms = (size_t)1 << (LEAST_TABLE_LOGN - job->scheme->logn);
    int8_t *ranks = NG_TAKE(&scratch, int8_t, terms);
    for (size_t tries = 0; tries < NG_MOST_REDRAWS; tries++) {
        int32_t sum = 0;
        draw_ranks(job, stream, ranks, terms, scratch);
        for (size_t i = 0; i < terms; i++)
            sum += ranks[i];
        *out = (int8_t)sum;
        /* Public: a sum that is too large is thrown away, and the next is drawn independently of it. */
        if (!ct_reveal(ct_less(INT8_MAX, ct_abs(sum))))
            return NTRUGEN_OK;
    }
    return NTRUGEN_ERR_EXHAUSTED;
}

ntrugen_status ng_falcon_sample(const ng_job *job, ng_stream *stream, int8_t *out, size_t count,
                                ng_arena scratch)
{
    ntrugen_status status = NTRUGEN_OK;
    if (job->scheme->logn >= LEAST_TABLE_LOGN) {
        draw_ranks(job, stream, out, count, scratch);
        return status;
    }
    for (size_t i = 0; i < count && status == NTRUGEN_OK; i++)
        status = draw_sum(job, stream, out + i, scratch);
    return status;
}

ntrugen_status ng_falcon_draw_odd(ng_job *job, ng_stream *stream, ng_member member, ng_sampler *sample)
{
    ng_arena scratch = ng_job_scratch(job, job->key->F);
    int8_t *a = ng_job_member(job, member);
    int8_t *last = a + job->n - 1;
    uint32_t *squares = &job->squares[member];
    ntrugen_status status = sample(job, stream, a, job->n, scratch);
    ng_job_measure(job, member);
    /* The sum is odd if that of the squares is. Public: it is about a value that is thrown away. Each table
     * gives odd values half the time, to within 2^-12, so the number of tries says next to nothing about
     * the one that is kept. */
    for (size_t tries = 1; status == NTRUGEN_OK && !ct_reveal(*squares & 1); tries++) {
        *squares -= (uint32_t)(*last * *last);
        status = tries < NG_MOST_REDRAWS ? sample(job, stream, last, 1, scratch) : NTRUGEN_ERR_EXHAUSTED;
        *squares += (uint32_t)(*last * *last);
    }
    return status;
}

static ntrugen_status draw(ng_job *job, ng_stream *stream)
{
    ntrugen_status status = ng_falcon_draw_odd(job, stream, NG_SMALL_F, ng_falcon_sample);
    return status == NTRUGEN_OK ? ng_falcon_draw_odd(job, stream, NG_SMALL_G, ng_falcon_sample) : status;
}

static int16_t *spectrum_modulo_q(const ng_job *job, const ng_modq *modq, ng_member member, ng_arena *scratch)
{
    size_t n = job->n;
    const int8_t *restrict a = ng_job_member(job, member);
    int16_t *restrict spectrum = NG_TAKE(scratch, int16_t, n);
    for (size_t i = 0; i < n; i++)
        spectrum[i] = (int16_t)a[i];
    modq->ntt(spectrum, job->scheme->logn);
    return spectrum;
}

/* Squaring leaves each value below q in magnitude, so that one which is zero modulo q is zero. */
uint32_t ng_falcon_f_is_unit(const ng_job *job, ng_arena scratch)
{
    const ng_modq *modq = ng_modq_for(job->options.backend, job->scheme->logn);
    int16_t *f = spectrum_modulo_q(job, modq, NG_SMALL_F, &scratch);
    modq->mul(f, f, f, job->n);
    int16_t signs = -1; /* negative until a value is zero */
    for (size_t i = 0, n = job->n; i < n; i++)
        signs = (int16_t)(signs & (f[i] | -f[i]));
    return ct_negative(signs);
}

static ntrugen_status screen(ng_job *job, ng_arena scratch)
{
    uint32_t bits = ng_job_measure(job, NG_SMALL_F).bits | ng_job_measure(job, NG_SMALL_G).bits;
    ntrugen_status status =
        ng_reject_if(ct_nonzero(bits >> (job->scheme->falcon.fg_bits - 1)), NTRUGEN_ERR_RANGE);
    if (status != NTRUGEN_OK)
        return status;
    return ng_reject_if(~ng_falcon_f_is_unit(job, scratch), NTRUGEN_ERR_NOT_INVERTIBLE);
}

/* h = g/f modulo q. It needs only f and g, which have been screened. */
static ntrugen_status finish(ng_job *job)
{
    ng_arena scratch = ng_job_scratch(job, job->key->h + job->n);
    const ng_modq *modq = ng_modq_for(job->options.backend, job->scheme->logn);
    const int16_t *f = spectrum_modulo_q(job, modq, NG_SMALL_F, &scratch);
    const int16_t *g = spectrum_modulo_q(job, modq, NG_SMALL_G, &scratch);
    int16_t *h = (int16_t *)job->key->h;
    (void)modq->divide(h, g, f, job->n);
    modq->inverse_ntt(h, job->scheme->logn);
    ng_job_publish_h(job);
    return NTRUGEN_OK;
}

const ng_family NG_FALCON_FAMILY = {
    .draw = draw, .screen = screen, .finish = finish, .solution_bits = 7, .sign = 1};
