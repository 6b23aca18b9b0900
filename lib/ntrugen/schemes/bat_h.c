/* BAT's public key, h = g/f modulo q. That q has no NTT of this degree, so the products are taken modulo the
 * ring's prime p, and are exact as long as they stay below p/2, which is nearly 2^27. Between products each
 * coefficient shrinks modulo q, to 482 at most. That happens at degree 512 or below, where a product of two
 * such polynomials is at most 512 482^2 < 2^26.9.
 *
 * The first norm, f_1, is short enough as it is. |f|^2 is at most 534, and at worst all of it is at two
 * opposite roots and their conjugates, so |f_1|^2 is at most n 534^2/4 < 2^26.2. That bounds the next norm's
 * coefficients. A product of f_1 and 256 shrunk coefficients is below 2^13.1 16 482 < 2^26.1. */
#include "lib/base/bytes.h"
#include "lib/ntrugen/schemes/bat.h"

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

/* As in ng_field_invert, 1/a = (1/N(a))(x^2) a(-x). */
ntrugen_status ng_bat_set_h(ng_job *job)
{
    size_t n = job->n;
    ng_arena scratch = ng_job_scratch(job, job->key->h + n);
    uint32_t *at = NG_TAKE(&scratch, uint32_t, 2 * n);
    ng_field field = job->ring.field;
    ng_move(at, ng_ring_spectrum(&job->ring, NG_SMALL_F, at), n * sizeof *at);
    ng_norm_stack stack = {&field, at};
    while (field.logn > 0) {
        ng_push_norm(&stack);
        if (field.logn + 1 < job->scheme->logn)
            shrink_spectrum(job, &field, stack.top);
    }
    uint32_t unit = invert_integer(job, ng_coefficients(&field, stack.top));
    ng_spectrum_of(&field, stack.top, (const int32_t *)stack.top);
    while (field.logn < job->scheme->logn) {
        ng_pop_lift(&stack);
        if (field.logn < job->scheme->logn)
            shrink_spectrum(job, &field, stack.top);
    }
    /* The last step is t(x^2) f(-x) g(x) in one go. The magnitudes in f add up to at most |f|^2, so its
     * coefficients are at most |t| |f|^2 |g|. Under the length bound that is 10907 times 10627 < 2^26.8. */
    ng_field_mul(&field, at, at, ng_ring_spectrum(&job->ring, NG_SMALL_G, at + n));
    shrink(job, ng_coefficients(&field, at), n);
    ntrugen_status status = ng_reject_if(~unit, NTRUGEN_ERR_NOT_INVERTIBLE);
    if (status != NTRUGEN_OK)
        return status;
    uint16_t *restrict h = job->key->h;
    for (size_t i = 0; i < n; i++)
        h[i] = (uint16_t)at[i];
    ng_job_publish_h(job);
    return NTRUGEN_OK;
}
