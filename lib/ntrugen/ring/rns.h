/* Between digits and a residue number system, one prime or one bundle of them at a time.
 *
 * Let M be the product of the primes. By the explicit Chinese remainder theorem, the fraction x/M is, modulo
 * 1, a sum of one term y/p for each prime, where y = x/(M/p) modulo p. So no two primes need be in memory at
 * once. The ascent wants that fraction; the descent multiplies it by M to get x. */
#ifndef NG_RNS_H
#define NG_RNS_H

#include "lib/ntrugen/ring/digits.h"
#include "lib/ntrugen/ring/field.h"

typedef struct {
    const ng_prime *primes; /* NULL for those of NG_PRIME_GROUPS */
    const uint32_t *cofactor_inverses;
    size_t count;
    const int32_t *modulus; /* the ng_basis_rows digits of M, or NULL if they are still to be computed */
} ng_basis;

/* The first `count` of NG_PRIMES. */
ng_basis ng_basis_of(size_t count);

/* For bundles: the largest primes below 2^28 that are 1 modulo 2048, without the last of NG_PRIMES. */
extern const ng_prime_group NG_PRIME_GROUPS[];
/* Entry k is the basis of the first k of those, if some schedule uses it. */
extern const ng_basis NG_BUNDLE_BASES[];

/* The rows that hold M, and that give a fraction 28 bits more than it takes to tell x from x + 1. */
NG_INLINE size_t ng_basis_rows(const ng_basis *basis)
{
    return basis->count + 1;
}

/* out = round(t M), modulo 2^(28 out.rows). If t is x/M to within 2^20 last places of ng_basis_rows, and |x|
 * is below M/2, that is x exactly. */
void ng_times_modulus(const ntrugen_backend *backend, ng_poly out, ng_poly t, const ng_basis *basis,
                      ng_arena scratch);

/* One prime or one bundle, ready to convert polynomials of its field's degree. */
typedef struct {
    ng_field field;
    size_t index;           /* in the basis, of the first prime */
    const int32_t *weights; /* from ng_digit_weights */
} ng_rns_prime;

/* For polynomials and fractions of up to `rows` rows. */
void ng_rns_open(ng_rns_prime *prime, size_t index, unsigned logm, size_t rows,
                 const ntrugen_backend *backend, ng_arena *arena);

/* The bundle of those kernels that starts at that index, a multiple of their lanes. */
void ng_rns_open_bundle(ng_rns_prime *prime, size_t index, unsigned logm, const ng_bundle_kernels *kernels);

/* The spectrum of a. For one prime, a has at most 33 rows, so that its residues are within what the transform
 * takes. */
void ng_rns_spectrum(const ng_rns_prime *prime, uint32_t *out, ng_poly a);

/* From the spectrum of x, which this destroys, adds this prime's term of x/M to the fraction t, modulo 1 and
 * to within half of its last place. A bundle adds one for each prime, to within 0.6 each. */
void ng_rns_add_term(const ng_rns_prime *prime, ng_poly t, uint32_t *spectrum, const ng_basis *basis);

/* ---- The parts of those ---- */

/* 2^(28 l + 64) modulo the prime, within 0.57 p of zero, for l = 0 to rows. */
const int32_t *ng_digit_weights(const ng_prime *prime, size_t rows, ng_arena *arena);

/* The coefficients of a, in Montgomery form. */
void ng_to_residues(const ntrugen_backend *backend, uint32_t *out, ng_poly a, const int32_t *weights,
                    const ng_prime *prime);

/* The factor, in Montgomery form, that takes x modulo prime i to what the kernel add_fraction needs. */
uint32_t ng_fraction_scale(const ng_basis *basis, size_t i, const int32_t *weights, size_t rows);

#endif
