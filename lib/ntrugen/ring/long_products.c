#include "lib/ntrugen/ring/long_products.h"

#include "lib/ntrugen/ring/big.h"

void ng_long_mul(const ntrugen_backend *backend, ng_poly out, ng_poly a, ng_poly b, ng_arena scratch)
{
    size_t block = (size_t)NG_MOST_TERMS >> a.logm;
    if (a.rows <= block) {
        ng_poly_mul(backend, out, a, b, scratch);
        return;
    }
    if (block == 0) {
        ng_big_mul(backend, out, a, b, NG_ANY_BITS, scratch);
        return;
    }
    ng_poly sum = ng_big_take(&scratch, out.logm, out.rows);
    ng_poly part = ng_big_take(&scratch, out.logm, block + b.rows + 1);
    for (size_t first = 0; first < a.rows && first < out.rows; first += block) {
        part.rows = ng_smaller(part.rows, out.rows - first);
        ng_poly_mul(backend, part, ng_big_rows(a, first, ng_smaller(block, a.rows - first)), b, scratch);
        ng_big_add(ng_big_rows(sum, first, out.rows - first), 1, part);
    }
    ng_big_copy(out, sum);
}

/* With a(x) = even(x^2) + x odd(x^2), the norm is even^2 - x odd^2. */
void ng_long_norm(const ntrugen_backend *backend, ng_poly out, ng_poly a, ng_arena scratch)
{
    if (ng_poly_size(a) <= NG_MOST_TERMS) {
        ng_poly_norm(backend, out, a, scratch);
        return;
    }
    ng_poly half = ng_big_take(&scratch, out.logm, a.rows);
    ng_poly square = ng_big_take(&scratch, out.logm, out.rows);
    ng_poly shifted = ng_big_take(&scratch, out.logm, out.rows);
    ng_big_get_part(half, a, 1);
    ng_long_mul(backend, square, half, half, scratch);
    for (size_t i = 0, last = ((size_t)1 << out.logm) - 1; i < ng_poly_size(out); i++)
        shifted.digits[i] = i & last ? square.digits[i - 1] : -square.digits[i + last];
    ng_big_get_part(half, a, 0);
    ng_long_mul(backend, out, half, half, scratch);
    ng_big_add(out, -1, shifted);
}

/* The block of a from row j meets t 2^(28 j) modulo 1, which is t without its top j rows. If that has fewer
 * rows than the result, it is exact in the top ones. */
void ng_long_lift(const ntrugen_backend *backend, ng_poly out, ng_poly t, ng_poly a, ng_arena scratch)
{
    size_t block = (size_t)NG_MOST_TERMS >> t.logm;
    if (a.rows <= block) {
        ng_poly_lift(backend, out, t, a, scratch);
        return;
    }
    ng_poly sum = ng_big_take(&scratch, out.logm, out.rows);
    ng_poly part = ng_big_take(&scratch, out.logm, out.rows);
    for (size_t first = 0; first < a.rows && first < t.rows; first += block) {
        part.rows = ng_smaller(out.rows, t.rows - first);
        ng_poly_lift(backend, part, ng_big_rows(t, 0, t.rows - first),
                     ng_big_rows(a, first, ng_smaller(block, a.rows - first)), scratch);
        ng_big_add(ng_big_rows(sum, out.rows - part.rows, part.rows), 1, part);
    }
    ng_big_copy(out, sum);
}
