/* With lanes, each of these makes all its sums before it carries any, which is why an output may overlap the
 * inputs. Without lanes they are those of columns.h. */
#include "lib/ntrugen/ring/digits.h"

#include "lib/ntrugen/ring/band.h"
#include "lib/ntrugen/ring/columns.h"

/* out = the rows of a b from `first_row`. */
NG_INLINE void band_of_product(const ntrugen_backend *backend, ng_poly out, ng_poly a, ng_poly b,
                               size_t first_row, ng_arena scratch)
{
    if (!ng_has_lanes(backend)) {
        ng_columns_mul(out, a, b, first_row, scratch);
        return;
    }
    ng_products p = ng_open_products(backend, ng_view_of(a), b, first_row, out.rows, &scratch);
    int64_t *sums = ng_take_sums(&p, &scratch);
    ng_add_product(&p, sums, ng_view_of(a), b, scratch);
    ng_carry_sums(&p, out.digits, 1, 1, sums);
}

void ng_poly_mul(const ntrugen_backend *backend, ng_poly out, ng_poly a, ng_poly b, ng_arena scratch)
{
    band_of_product(backend, out, a, b, 0, scratch);
}

void ng_poly_scale(const ntrugen_backend *backend, ng_poly out, ng_poly t, ng_poly integer, ng_arena scratch)
{
    band_of_product(backend, out, integer, t, t.rows, scratch);
}

/* With a(x) = a_0(x^2) + x a_1(x^2), the norm is a_0^2 - x a_1^2. */
void ng_poly_norm(const ntrugen_backend *backend, ng_poly out, ng_poly a, ng_arena scratch)
{
    if (!ng_has_lanes(backend)) {
        ng_columns_norm(out, a, scratch);
        return;
    }
    ng_view a_0 = ng_half_of(ng_view_of(a), 0);
    ng_view a_1 = ng_half_of(ng_view_of(a), 1);
    ng_poly factor = ng_take_half(&scratch, a);
    ng_products p = ng_open_products(backend, a_0, factor, 0, out.rows, &scratch);
    int64_t *sums = ng_take_sums(&p, &scratch);
    ng_halves(backend, factor, a, 1, 0);
    ng_add_product(&p, sums, a_0, factor, scratch);
    ng_turned_halves(backend, factor, a, 0, -1);
    ng_add_product(&p, sums, a_1, factor, scratch);
    ng_carry_sums(&p, out.digits, 1, 1, sums);
}

/* The even coefficients are t a_0, and the odd ones -t a_1. Dropping the rows above t's is the reduction
 * modulo 1. */
void ng_poly_lift(const ntrugen_backend *backend, ng_poly out, ng_poly t, ng_poly a, ng_arena scratch)
{
    if (!ng_has_lanes(backend)) {
        ng_columns_lift(out, t, a, scratch);
        return;
    }
    ng_products p =
        ng_open_products(backend, ng_half_of(ng_view_of(a), 0), t, t.rows - out.rows, out.rows, &scratch);
    int64_t *sums[2];
    for (size_t half = 0; half < 2; half++) {
        sums[half] = ng_take_sums(&p, &scratch);
        ng_add_product(&p, sums[half], ng_half_of(ng_view_of(a), half), t, scratch);
    }
    ng_carry_sums(&p, out.digits, 2, 1, sums[0]);
    ng_carry_sums(&p, out.digits + 1, 2, -1, sums[1]);
}
