/* Between digits and a residue number system, one prime at a time.
 *
 * Residues modulo M stand for the fraction x/M modulo 1, which is a sum of one term y/p for each prime.
 * The ascent wants that fraction; the descent multiplies it by M to get x. */
#ifndef NG_RNS_H
#define NG_RNS_H

#include "lib/ntrugen/ring/digits.h"
#include "lib/ntrugen/ring/field.h"

typedef struct {
    const ng_prime *primes;
    const uint32_t *cofactor_inverses;
    size_t count;
} ng_basis;

/* The first `count` of NG_PRIMES. */
ng_basis ng_basis_of(size_t count);

/* The rows that hold M, and that give a fraction 28 bits more than it takes to tell x from x + 1. */
NG_INLINE size_t ng_basis_rows(const ng_basis *basis)
{
    return basis->count + 1;
}

/* out = round(t M). */
void ng_times_modulus(const ntrugen_backend *backend, ng_poly out, ng_poly t, const ng_basis *basis,
                      ng_arena scratch);

/* 2^(28 l + 64) modulo the prime, within 0.57 p of zero, for l = 0 to rows. */
const int32_t *ng_digit_weights(const ng_prime *prime, size_t rows, ng_arena *arena);

/* The coefficients of a, in Montgomery form. */
void ng_to_residues(const ntrugen_backend *backend, uint32_t *out, ng_poly a, const int32_t *weights,
                    const ng_prime *prime);

/* The factor, in Montgomery form, that takes x modulo prime i to what the kernel add_fraction needs. */
uint32_t ng_fraction_scale(const ng_basis *basis, size_t i, const int32_t *weights, size_t rows);

#endif
