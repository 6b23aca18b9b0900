#include "lib/ntrugen/ring/field.h"

#include "lib/kernels/backend.h"

static const ntrugen_backend *kernels(const ng_field *field)
{
    return ng_kernels(field->backend, ng_degree(field));
}

void ng_field_open(ng_field *field, const ng_prime *prime, unsigned logn, const ntrugen_backend *backend,
                   ng_arena *arena)
{
    *field = (ng_field){.prime = *prime,
                        .logn = logn,
                        .backend = ng_backend(backend),
                        .twiddles = ng_take(arena, NG_FIELD_BYTES(logn))};
    kernels(field)->twiddles(field->twiddles, logn, prime);
}

void ng_transform(const ng_field *field, uint32_t *a)
{
    kernels(field)->ntt(a, field->logn, field->twiddles, &field->prime);
}

void ng_spectrum_of_small(const ng_field *field, uint32_t *out, const int8_t *a)
{
    kernels(field)->from_small(out, a, ng_degree(field), &field->prime);
    ng_transform(field, out);
}

void ng_spectrum_of(const ng_field *field, uint32_t *out, const int32_t *a)
{
    int32_t weight = (int32_t)field->prime.r2;
    kernels(field)->to_residues(out, a, ng_degree(field), 1, &weight, &field->prime);
    ng_transform(field, out);
}

/* 1/n modulo p, in (0, p): n divides p - 1, and n (p - 1)/n is -1. */
static uint32_t degree_inverse(const ng_field *field)
{
    return field->prime.p - ((field->prime.p - 1) >> field->logn);
}

int32_t *ng_coefficients(const ng_field *field, uint32_t *a)
{
    kernels(field)->inverse_ntt(a, field->logn, field->twiddles, degree_inverse(field), &field->prime);
    return (int32_t *)a;
}

int32_t *ng_scaled_coefficients(const ng_field *field, uint32_t *a, uint32_t scale)
{
    scale = ng_mod_mul(scale, degree_inverse(field), &field->prime);
    kernels(field)->inverse_ntt(a, field->logn, field->twiddles, scale, &field->prime);
    return (int32_t *)a;
}

void ng_field_mul(const ng_field *field, uint32_t *d, const uint32_t *a, const uint32_t *b)
{
    const ng_bundle *bundle = ng_bundle_of(field);
    if (bundle)
        bundle->kernels->mul(d, a, b, ng_degree(field), bundle);
    else
        kernels(field)->mul(d, a, b, ng_degree(field), &field->prime);
}

void ng_field_mul_adjoint(const ng_field *field, uint32_t *d, const uint32_t *a, const uint32_t *b)
{
    kernels(field)->mul_reversed(d, a, b, ng_degree(field), &field->prime);
}

void ng_field_mix(const ng_field *field, uint32_t *d, int32_t j, const uint32_t *a, int32_t k,
                  const uint32_t *b, int32_t constant)
{
    uint32_t factors[3] = {(uint32_t)j, (uint32_t)k, (uint32_t)constant};
    for (size_t i = 0; i < 3; i++)
        factors[i] = ng_mod_from(factors[i], &field->prime);
    kernels(field)->mix(d, a, b, ng_degree(field), factors, &field->prime);
}

void ng_field_norm(ng_field *field, uint32_t *d, const uint32_t *a)
{
    const ng_bundle *bundle = ng_bundle_of(field);
    if (bundle)
        bundle->kernels->norm(d, a, ng_degree(field), bundle);
    else
        kernels(field)->norm(d, a, ng_degree(field), &field->prime);
    field->logn--;
}

void ng_field_lift(ng_field *field, uint32_t *a, const uint32_t *t)
{
    field->logn++;
    const ng_bundle *bundle = ng_bundle_of(field);
    if (bundle)
        bundle->kernels->lift(a, t, ng_degree(field), bundle);
    else
        kernels(field)->lift(a, t, ng_degree(field), &field->prime);
}

/* x^(p - 2). That is 1/x in (-p, p), or 0 for 0. The prime may be secret, so all 31 bits cost the same. */
static uint32_t invert_residue(uint32_t x, const ng_prime *prime)
{
    uint32_t one = (uint32_t)prime->one;
    x = ng_mod_product(x, one, prime);
    uint32_t result = one;
    for (unsigned bit = 0; bit < 31; bit++) {
        uint32_t taken = ct_negative((int32_t)((prime->p - 2) << (31 - bit)));
        result = ng_mod_product(result, ct_select(taken, x, one), prime);
        x = ng_mod_product(x, x, prime);
    }
    return result;
}

/* 1/a = (1/N(a))(x^2) a(-x), down to one residue. The stack starts at N(a), so a itself can be anywhere. */
uint32_t ng_field_invert(const ng_field *field, uint32_t *a, ng_arena scratch)
{
    NG_CHECK(field->logn > 0);
    ng_field level = *field;
    ng_norm_stack stack = {&level, NG_TAKE(&scratch, uint32_t, ng_degree(field))};
    ng_field_norm(&level, stack.top, a);
    while (level.logn > 0)
        ng_push_norm(&stack);
    *stack.top = invert_residue(*stack.top, &field->prime);
    uint32_t unit = ct_nonzero(*stack.top);
    while (level.logn + 1 < field->logn)
        ng_pop_lift(&stack);
    ng_field_lift(&level, a, stack.top);
    return unit;
}

uint32_t ng_field_is_unit(const ng_field *field, const uint32_t *a)
{
    return ~kernels(field)->any_zero(a, ng_degree(field), &field->prime);
}
