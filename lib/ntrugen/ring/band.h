/* Sums of products of polynomials of big integers, of which only a band of digit rows is wanted. They need a
 * back end with lanes. */
#ifndef NG_RING_BAND_H
#define NG_RING_BAND_H

#include "lib/ntrugen/ring/poly.h"

/* A polynomial whose digits are `stride` apart, such as the even coefficients of another. */
typedef struct {
    const int32_t *digits;
    size_t stride;
    unsigned logm;
    size_t rows;
} ng_view;

NG_INLINE ng_view ng_view_of(ng_poly a)
{
    return (ng_view){a.digits, 1, a.logm, a.rows};
}

/* With a(x) = a_0(x^2) + x a_1(x^2), this is a_0 or a_1. */
NG_INLINE ng_view ng_half_of(ng_view a, size_t which)
{
    return (ng_view){a.digits + which * a.stride, 2 * a.stride, a.logm - 1, a.rows};
}

/* The shape of some products, and what they share. The sums are kept as 2^splits parts of band.count each:
 * the parts of the even coefficients, and then those of the odd, in the same way. */
typedef struct {
    const ntrugen_backend *backend;
    unsigned splits;
    ng_band band; /* of one part, without its sums */
    size_t skip;  /* the sums of a part that come before the band, for their carries */
    size_t size;  /* the digits of a part */
} ng_products;

/* For the `rows` rows from `first_row` of products of polynomials like a and b. a may also be of degree 1. */
ng_products ng_open_products(const ntrugen_backend *backend, ng_view a, ng_poly b, size_t first_row,
                             size_t rows, ng_arena *arena);

/* Sums that are all zero. */
int64_t *ng_take_sums(const ng_products *p, ng_arena *arena);

/* sums += a b */
void ng_add_product(const ng_products *p, int64_t *sums, ng_view a, ng_poly b, ng_arena scratch);

/* Carries the sums into digits, which it multiplies by a sign, 1 or -1, and stores `stride` apart. */
void ng_carry_sums(const ng_products *p, int32_t *out, size_t stride, int32_t sign, int64_t *sums);

/* out = j b_0 + k x b_1, for the halves of b, and for j and k from -1 to 1. */
void ng_turned_halves(const ntrugen_backend *backend, ng_poly out, ng_poly b, int32_t j, int32_t k);

/* The same without the x. */
NG_INLINE void ng_halves(const ntrugen_backend *backend, ng_poly out, ng_poly b, int32_t j, int32_t k)
{
    backend->pair_sums(out.digits, b.digits, ng_poly_size(out), j, k);
}

/* Room for a half of b. */
NG_INLINE ng_poly ng_take_half(ng_arena *arena, ng_poly b)
{
    return (ng_poly){NG_TAKE(arena, int32_t, ng_poly_size(b) / 2), b.logm - 1, b.rows};
}

#endif
