#include "lib/ntrugen/ring/rns.h"

#include "lib/ntrugen/ring/primes.h"

ng_basis ng_basis_of(size_t count)
{
    return (ng_basis){NG_PRIMES, NG_COFACTOR_INVERSES + count * (count - 1) / 2, count, NULL};
}

/* M is public. It is built in balanced digits, a prime at a time: a digit times a prime is below 2^55, and M
 * is below 2^(28 count), so it has at most count + 1 of them. */
static NG_NOINLINE ng_poly modulus_of(const ng_basis *basis, ng_arena *arena)
{
    const int64_t half = (int64_t)1 << (NG_DIGIT_BITS - 1);
    ng_poly modulus = {NG_TAKE(arena, int32_t, ng_basis_rows(basis)), 0, 1};
    modulus.digits[0] = 1;
    for (size_t i = 0; i < basis->count; i++) {
        int64_t carry = 0;
        for (size_t l = 0; l < modulus.rows || carry != 0; l++) {
            carry += half + (l < modulus.rows ? ng_mul32(modulus.digits[l], (int32_t)basis->primes[i].p) : 0);
            modulus.digits[l] = (int32_t)((carry & (2 * half - 1)) - half);
            modulus.rows += l == modulus.rows;
            carry >>= NG_DIGIT_BITS;
        }
    }
    return modulus;
}

void ng_times_modulus(const ntrugen_backend *backend, ng_poly out, ng_poly t, const ng_basis *basis,
                      ng_arena scratch)
{
    ng_poly modulus = NG_LANES && basis->modulus
                          ? (ng_poly){(int32_t *)basis->modulus, 0, ng_basis_rows(basis)}
                          : modulus_of(basis, &scratch);
    ng_poly_scale(backend, out, t, modulus, scratch);
}

/* Each half of the table follows from the one before, which keeps the chain of products short. A product
 * of two residues within 0.57 p is within p/2 + (0.57 p)^2/2^32, which is less, as p is below 2^28. */
const int32_t *ng_digit_weights(const ng_prime *prime, size_t rows, ng_arena *arena)
{
    uint32_t *weights = NG_TAKE(arena, uint32_t, rows + 1);
    uint32_t step = ng_mod_product(1U << NG_DIGIT_BITS, prime->r2, prime);
    weights[0] = (uint32_t)ng_mod_centre(prime->r2, prime->p);
    for (size_t done = 1; done <= rows; done *= 2) {
        for (size_t l = done; l < 2 * done && l <= rows; l++)
            weights[l] = ng_mod_product(weights[l - done], step, prime);
        step = ng_mod_product(step, step, prime);
    }
    return (const int32_t *)weights;
}

void ng_to_residues(const ntrugen_backend *backend, uint32_t *out, ng_poly a, const int32_t *weights,
                    const ng_prime *prime)
{
    size_t m = (size_t)1 << a.logm;
    ng_kernels(backend, 2 * m)->to_residues(out, a.digits, m, a.rows, weights, prime);
}

uint32_t ng_fraction_scale(const ng_basis *basis, size_t i, const int32_t *weights, size_t rows)
{
    const ng_prime *prime = &basis->primes[i];
    return ng_mod_mul((uint32_t)weights[rows], basis->cofactor_inverses[i], prime);
}

void ng_rns_open(ng_rns_prime *prime, size_t index, unsigned logm, size_t rows,
                 const ntrugen_backend *backend, ng_arena *arena)
{
    prime->index = index;
    ng_field_open(&prime->field, &NG_PRIMES[index], logm, backend, arena);
    prime->weights = ng_digit_weights(&NG_PRIMES[index], rows, arena);
}

#if NG_LANES
void ng_rns_open_bundle(ng_rns_prime *prime, size_t index, unsigned logm, const ng_bundle_kernels *kernels)
{
    const ng_bundle bundle = {kernels, &NG_PRIME_GROUPS[index / NG_GROUP_PRIMES], index % NG_GROUP_PRIMES};
    *prime = (ng_rns_prime){.field = {.logn = logm, .bundle = bundle}, .index = index};
}
#endif

void ng_rns_spectrum(const ng_rns_prime *prime, uint32_t *out, ng_poly a)
{
    const ng_bundle *bundle = ng_bundle_of(&prime->field);
    if (bundle) {
        bundle->kernels->spectrum(out, a.digits, a.logm, a.rows, bundle);
        return;
    }
    ng_to_residues(prime->field.backend, out, a, prime->weights, &prime->field.prime);
    ng_transform(&prime->field, out);
}

void ng_rns_add_term(const ng_rns_prime *prime, ng_poly t, uint32_t *spectrum, const ng_basis *basis)
{
    const ng_field *field = &prime->field;
    const ng_bundle *bundle = ng_bundle_of(field);
    if (bundle) {
        bundle->kernels->add_terms(t.digits, spectrum, t.logm, t.rows,
                                   basis->cofactor_inverses + prime->index, bundle);
        return;
    }
    size_t m = ng_degree(field);
    uint32_t scale = ng_fraction_scale(basis, prime->index, prime->weights, t.rows);
    const int32_t *terms = ng_scaled_coefficients(field, spectrum, scale);
    ng_kernels(field->backend, 2 * m)->add_fraction(t.digits, terms, m, t.rows, &field->prime);
}
