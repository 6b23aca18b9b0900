#include "lib/ntrugen/ring/digits.h"

#include "lib/base/bytes.h"

/* Below the band that is kept, two rows are summed for their carries. The next would add under
 * 2^63/2^84 of the last place. */
#define GUARD_ROWS 2

typedef struct {
    const ntrugen_backend *backend;
    ng_band band;
    int32_t *home; /* where the factor starts. Each turn moves it back one place, up to m times. */
    ng_poly out;
    size_t skip; /* the sums before the first digit of the result */
} product;

/* Zeroed sums for the digits of a product that `out` keeps, which start at row `first_row`. */
static product open_product(const ntrugen_backend *backend, ng_poly out, size_t first_row, size_t factor_rows,
                            ng_arena *scratch)
{
    size_t guard = first_row < GUARD_ROWS ? first_row : GUARD_ROWS;
    size_t before = NG_TILE + ((size_t)1 << out.logm);
    ng_band band = {
        .first = (first_row - guard) << out.logm,
        .count = (((out.rows + guard) << out.logm) + NG_TILE - 1) & ~(size_t)(NG_TILE - 1),
        .logm = out.logm,
        .factor_size = factor_rows << out.logm,
    };
    band.sums = ng_zero(NG_TAKE(scratch, int64_t, band.count), band.count * sizeof *band.sums);
    int32_t *home = NG_TAKE(scratch, int32_t, before + band.factor_size + NG_TILE) + before;
    ng_zero(home + band.factor_size, NG_TILE * sizeof *home);
    return (product){backend, band, home, out, guard << out.logm};
}

/* The caller fills in the factor that this returns. */
static int32_t *new_factor(product *p)
{
    size_t before = NG_TILE + ((size_t)1 << p->band.logm);
    ng_zero(p->home - before, before * sizeof *p->home);
    return p->band.factor = p->home;
}

/* Multiplies the factor by x. Starting it one place earlier moves every coefficient up, and leaves only
 * the last of each row to wrap round. */
static void turn(ng_band *band)
{
    size_t m = (size_t)1 << band->logm;
    int32_t *at = --band->factor;
    for (const int32_t *end = at + band->factor_size; at < end; at += m)
        at[0] = -at[m];
    at[0] = 0;
}

/* Adds the factor times the polynomial whose coefficients of 1, x^step, x^(2 step), ... are those of `a`
 * from `first`, at every `stride`. */
static void add_times(product *p, ng_poly a, size_t first, size_t stride, size_t step)
{
    size_t m = (size_t)1 << a.logm;
    for (size_t i = first; i < m; i += stride) {
        for (size_t k = 0; i > first && k < step; k++)
            turn(&p->band);
        p->backend->band_add(&p->band, a.digits + i, m, a.rows);
    }
}

static void close_product(const product *p)
{
    p->backend->band_carry(&p->band, p->out.digits, p->skip, ng_poly_size(p->out));
}

void ng_poly_mul(const ntrugen_backend *backend, ng_poly out, ng_poly a, ng_poly b, ng_arena scratch)
{
    product p = open_product(backend, out, 0, b.rows, &scratch);
    ng_copy(new_factor(&p), b.digits, ng_poly_size(b) * sizeof *b.digits);
    add_times(&p, a, 0, 1, 1);
    close_product(&p);
}

/* With a(x) = even(x^2) + x odd(x^2), the norm is even^2 - x odd^2. */
void ng_poly_norm(const ntrugen_backend *backend, ng_poly out, ng_poly a, ng_arena scratch)
{
    product p = open_product(backend, out, 0, a.rows, &scratch);
    size_t size = p.band.factor_size;
    int32_t *factor = new_factor(&p);
    for (size_t x = 0; x < size; x++)
        factor[x] = a.digits[2 * x];
    add_times(&p, a, 0, 2, 1);
    factor = new_factor(&p);
    for (size_t x = 0; x < size; x++)
        factor[x] = -a.digits[2 * x + 1];
    turn(&p.band);
    add_times(&p, a, 1, 2, 1);
    close_product(&p);
}

void ng_poly_lift(const ntrugen_backend *backend, ng_poly out, ng_poly t, ng_poly a, ng_arena scratch)
{
    product p = open_product(backend, out, t.rows - out.rows, a.rows, &scratch);
    int32_t *factor = new_factor(&p);
    for (size_t x = 0, size = ng_poly_size(a); x < size; x += 2) {
        factor[x] = a.digits[x];
        factor[x + 1] = -a.digits[x + 1];
    }
    add_times(&p, t, 0, 1, 2);
    close_product(&p);
}

void ng_poly_scale(const ntrugen_backend *backend, ng_poly out, ng_poly t, ng_poly integer, ng_arena scratch)
{
    product p = open_product(backend, out, t.rows, t.rows, &scratch);
    ng_copy(new_factor(&p), t.digits, ng_poly_size(t) * sizeof *t.digits);
    add_times(&p, integer, 0, 1, 1);
    close_product(&p);
}
