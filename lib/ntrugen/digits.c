#include "lib/ntrugen/digits.h"

#include "lib/base/bytes.h"

/* Below the band that is kept, two rows are summed for their carries. The next would add under
 * 2^63/2^84 of the last place. */
#define GUARD_ROWS 2

/* Zeroed sums for the digits of a product that `out` keeps, which start at row `first_row`. */
static ng_band open_band(ng_poly out, size_t first_row, size_t factor_rows, ng_arena *scratch)
{
    size_t guard = first_row < GUARD_ROWS ? first_row : GUARD_ROWS;
    ng_band band = {
        .first = (first_row - guard) << out.logm,
        .count = (((out.rows + guard) << out.logm) + NG_TILE - 1) & ~(size_t)(NG_TILE - 1),
        .logm = out.logm,
        .factor_size = factor_rows << out.logm,
    };
    band.sums = NG_TAKE(scratch, int64_t, band.count);
    band.factor = NG_TAKE(scratch, int32_t, NG_TILE + band.factor_size + NG_TILE) + NG_TILE;
    ng_zero(band.sums, band.count * sizeof *band.sums);
    ng_zero(band.factor - NG_TILE, NG_TILE * sizeof *band.factor);
    ng_zero(band.factor + band.factor_size, NG_TILE * sizeof *band.factor);
    return band;
}

static void close_band(const ntrugen_backend *backend, const ng_band *band, ng_poly out, size_t first_row)
{
    backend->band_carry(band, out.digits, (first_row << out.logm) - band->first, ng_poly_size(out));
}

/* Adds the band's factor times coefficient i of a. */
static void add_times(const ntrugen_backend *backend, const ng_band *band, ng_poly a, size_t i)
{
    backend->band_add(band, a.digits + i, (size_t)1 << a.logm, a.rows);
}

void ng_poly_mul(const ntrugen_backend *backend, ng_poly out, ng_poly a, ng_poly b, ng_arena scratch)
{
    ng_band band = open_band(out, 0, b.rows, &scratch);
    for (size_t i = 0; i < (size_t)1 << a.logm; i++) {
        backend->band_turn(&band, b.digits, i, 0);
        add_times(backend, &band, a, i);
    }
    close_band(backend, &band, out, 0);
}

/* With a(x) = even(x^2) + x odd(x^2), the norm is even^2 - x odd^2; and -x is x^(m + 1). */
void ng_poly_norm(const ntrugen_backend *backend, ng_poly out, ng_poly a, ng_arena scratch)
{
    size_t m = (size_t)1 << out.logm;
    int32_t *half = NG_TAKE(&scratch, int32_t, ng_poly_size(a) / 2);
    ng_band band = open_band(out, 0, a.rows, &scratch);
    for (size_t odd = 0; odd < 2; odd++) {
        for (size_t x = 0; x < band.factor_size; x++)
            half[x] = a.digits[2 * x + odd];
        for (size_t i = 0; i < m; i++) {
            backend->band_turn(&band, half, (i + odd * (m + 1)) & (2 * m - 1), 0);
            add_times(backend, &band, a, 2 * i + odd);
        }
    }
    close_band(backend, &band, out, 0);
}

void ng_poly_lift(const ntrugen_backend *backend, ng_poly out, ng_poly t, ng_poly a, ng_arena scratch)
{
    ng_band band = open_band(out, t.rows - out.rows, a.rows, &scratch);
    for (size_t i = 0; i < (size_t)1 << t.logm; i++) {
        backend->band_turn(&band, a.digits, 2 * i, 1);
        add_times(backend, &band, t, i);
    }
    close_band(backend, &band, out, t.rows - out.rows);
}

void ng_poly_scale(const ntrugen_backend *backend, ng_poly out, ng_poly t, ng_poly integer, ng_arena scratch)
{
    ng_band band = open_band(out, t.rows, t.rows, &scratch);
    backend->band_turn(&band, t.digits, 0, 0);
    add_times(backend, &band, integer, 0);
    close_band(backend, &band, out, t.rows);
}
