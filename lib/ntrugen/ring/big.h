/* Exact arithmetic on polynomials of a few digits a coefficient, at any degree up to 4096.
 *
 * Results are taken modulo 2^(28 rows). Digits are balanced, so leaving out low rows rounds to nearest, to
 * within 1/2 + 2^-26, and a value that fits fewer rows has zeros in the others. Shapes and counts of bits are
 * public unless a function says otherwise, and all digits are secret. */
#ifndef NG_BIG_H
#define NG_BIG_H

#include "lib/base/bytes.h"
#include "lib/base/mul.h"
#include "lib/ntrugen/ring/digits.h"

#define NG_BIG_MAX_LOGN 12

/* The rows, or the primes, that hold any integer up to 2^bits in magnitude: the least r with 28 r >= bits
 * + 2. The product is a division by 28, exact for bits below 2^24. */
NG_INLINE size_t ng_rows_for(size_t bits)
{
    return (size_t)(ng_umul32((uint32_t)bits + 1, UINT32_MAX / NG_DIGIT_BITS + 1) >> 32) + 1;
}

/* A new polynomial that is zero. */
ng_poly ng_big_take(ng_arena *arena, unsigned logm, size_t rows);

/* Some rows of a, in place: round(a/2^(28 first)), modulo 2^(28 rows). */
NG_INLINE ng_poly ng_big_rows(ng_poly a, size_t first, size_t rows)
{
    return (ng_poly){a.digits + (first << a.logm), a.logm, rows};
}

/* out = a. They do not overlap. */
void ng_big_copy(ng_poly out, ng_poly a);

/* out += sign a, for a sign of 1 or -1. */
void ng_big_add(ng_poly out, int32_t sign, ng_poly a);

/* out = 2^exponent, a constant. The exponent may be secret. */
void ng_big_set_power(ng_poly out, uint32_t exponent);

/* Sets the first `count` coefficients from words, and leaves the others. */
void ng_big_from_words(ng_poly out, const int64_t *words, size_t count);

/* The coefficients modulo 2^64. */
void ng_big_to_words(int64_t *words, ng_poly a);

/* A secret b with every coefficient within 2^b and some beyond 2^(b - 3); or 0 if a is zero. */
uint32_t ng_big_bits(ng_poly a);

/* The top bits of a: sets the words to round(a 2^(NG_TOP_BITS - b)), and returns b = ng_big_bits(a). */
#define NG_TOP_BITS 54
uint32_t ng_big_top_bits(const ntrugen_backend *backend, int64_t *words, ng_poly a, ng_arena scratch);

/* part = coefficients j, j + s, j + 2 s, ... of a, for s the ratio of their degrees; and the other way. */
void ng_big_get_part(ng_poly part, ng_poly a, size_t j);
void ng_big_set_part(ng_poly a, size_t j, ng_poly part);

/* A new a*(x) = a(1/x). */
ng_poly ng_big_adjoint(ng_poly a, ng_arena *arena);

/* In the products, `bits` is the caller's promise that the true result is within 2^bits, which is below
 * 2^894. It sets the number of primes. A false promise gives wrong digits and no other harm. Operands have at
 * most 33 rows, and the output may be one of them. */

/* out = a[0] b[0] + ... + a[count - 1] b[count - 1], for a count of 1 or 2. */
void ng_big_dot(const ntrugen_backend *backend, ng_poly out, const ng_poly *a, const ng_poly *b, size_t count,
                size_t bits, ng_arena scratch);

/* out = a b */
NG_INLINE void ng_big_mul(const ntrugen_backend *backend, ng_poly out, ng_poly a, ng_poly b, size_t bits,
                          ng_arena scratch)
{
    ng_big_dot(backend, out, &a, &b, 1, bits, scratch);
}

/* out(x^2) = a(x) a(-x) */
void ng_big_norm(const ntrugen_backend *backend, ng_poly out, ng_poly a, size_t bits, ng_arena scratch);

/* out = round(t(x^2) a(-x)/2^(28 dropped)), where the bits are those of the whole product. */
void ng_big_lift(const ntrugen_backend *backend, ng_poly out, ng_poly t, ng_poly a, size_t dropped,
                 size_t bits, ng_arena scratch);

/* For a product of which nothing is known but the rows of its operands. */
#define NG_ANY_BITS ((size_t)1 << 16)

#endif
