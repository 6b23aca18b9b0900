/* Karatsuba's method splits each polynomial into its even and odd coefficients, and makes three products of
 * half the degree in place of four. The digits of a coefficient stay together, so it serves any band of rows
 * alike. With y = x^2, a = a_0 + x a_1 and b = b_0 + x b_1, the product is c_0 + x c_1, where
 *
 *     c_0 = a_0 b_0 + y a_1 b_1 = (a_0 + a_1) b_0 + a_1 (y b_1 - b_0)
 *     c_1 = a_0 b_1 +   a_1 b_0 = (a_0 + a_1) b_0 + a_0 (b_1 - b_0).
 *
 * Nothing is carried on the way. Each split doubles the range of the digits, which NG_MOST_SPLITS keeps
 * inside a word. The sums may wrap modulo 2^64, as their final values are those of the schoolbook product. */
#include "lib/ntrugen/ring/band.h"

#include "lib/base/bytes.h"

/* Below the band that is kept, two rows are summed for their carries. The next has sums below 2^63, so it
 * would add under 2^63/2^(3 28) = 2^-21 of the last place. */
#define GUARD_ROWS 2

static size_t view_size(ng_view a)
{
    return a.rows << a.logm;
}

/* As many as leave each half enough digits to pay for the splitting. */
static unsigned splits_for(const ntrugen_backend *backend, ng_view a, ng_poly b)
{
    size_t size = ng_smaller(view_size(a), ng_poly_size(b));
    unsigned splits = 0;
    while (splits < NG_MOST_SPLITS && splits < a.logm && size >> (splits + 1) >= backend->least_split)
        splits++;
    return splits;
}

ng_products ng_open_products(const ntrugen_backend *backend, ng_view a, ng_poly b, size_t first_row,
                             size_t rows, ng_arena *arena)
{
    unsigned splits = splits_for(backend, a, b);
    unsigned logm = b.logm - splits;
    size_t guard = ng_smaller(first_row, GUARD_ROWS);
    ng_band band = {
        .first = (first_row - guard) << logm,
        .count = (((rows + guard) << logm) + backend->tile - 1) & ~(backend->tile - 1),
        .logm = logm,
        .factor_size = b.rows << logm,
    };
    /* The factor has its zeros on each side, and room before it for `turn`. */
    size_t before = NG_TILE + ((size_t)1 << logm);
    size_t whole = before + band.factor_size + NG_TILE;
    band.factor = (int32_t *)ng_zero(NG_TAKE(arena, int32_t, whole), whole * sizeof(int32_t)) + before;
    return (ng_products){backend, splits, band, guard << logm, rows << logm};
}

int64_t *ng_take_sums(const ng_products *p, ng_arena *arena)
{
    size_t count = p->band.count << p->splits;
    return ng_zero(NG_TAKE(arena, int64_t, count), count * sizeof(int64_t));
}

/* Multiplies the factor by x. Starting it one place earlier moves every coefficient up, and leaves only the
 * last of each row to wrap round, with a change of sign as x^m = -1. */
static void turn(ng_band *band)
{
    size_t m = (size_t)1 << band->logm;
    int32_t *at = --band->factor;
    for (const int32_t *end = at + band->factor_size; at < end; at += m)
        at[0] = -at[m];
    at[0] = 0;
}

/* Adds b x^i times coefficient i of a, for each i. */
static void add_schoolbook(const ng_products *p, int64_t *sums, ng_view a, ng_poly b)
{
    size_t m = (size_t)1 << a.logm;
    ng_band band = p->band;
    band.sums = sums;
    ng_copy(band.factor, b.digits, band.factor_size * sizeof *band.factor);
    for (size_t i = 0; i < m; i++) {
        if (i > 0)
            turn(&band);
        p->backend->band_add(&band, a.digits + i * a.stride, m * a.stride, a.rows);
    }
    for (; band.factor < p->band.factor; band.factor++)
        *band.factor = 0;
}

/* Entry i of x b_1 is entry 2 i - 1 of b, but at the start of a row, where it is minus the row's last. */
void ng_turned_halves(const ntrugen_backend *backend, ng_poly out, ng_poly b, int32_t j, int32_t k)
{
    size_t m = (size_t)1 << out.logm;
    size_t size = ng_poly_size(out);
    if (m == 1) {
        ng_halves(backend, out, b, j, -k);
        return;
    }
    backend->pair_sums(out.digits + 1, b.digits + 1, size - 1, k, j);
    for (size_t i = 0; i < size; i += m)
        out.digits[i] = j * b.digits[2 * i] - k * b.digits[2 * (i + m) - 1];
}

static void add_split(const ng_products *p, int64_t *sums, unsigned splits, ng_view a, ng_poly b,
                      ng_arena scratch)
{
    if (splits-- == 0) {
        add_schoolbook(p, sums, a, b);
        return;
    }
    size_t count = p->band.count << splits;
    int64_t *c_0 = sums;
    int64_t *c_1 = sums + count;
    ng_view a_0 = ng_half_of(a, 0);
    ng_view a_1 = ng_half_of(a, 1);
    ng_poly a_sum = {NG_TAKE(&scratch, int32_t, view_size(a_0)), a_0.logm, a.rows};
    ng_poly b_part = ng_take_half(&scratch, b);
    for (size_t i = 0, size = view_size(a_0); i < size; i++)
        a_sum.digits[i] = a_0.digits[i * a_0.stride] + a_1.digits[i * a_0.stride];

    /* While c_1 is kept as c_1 - c_0, what is added to c_0 is added to both. */
    p->backend->add_sums(c_1, c_0, count, true);
    ng_halves(p->backend, b_part, b, 1, 0);
    add_split(p, c_0, splits, ng_view_of(a_sum), b_part, scratch);
    p->backend->add_sums(c_1, c_0, count, false);

    ng_turned_halves(p->backend, b_part, b, -1, 1);
    add_split(p, c_0, splits, a_1, b_part, scratch);
    ng_halves(p->backend, b_part, b, -1, 1);
    add_split(p, c_1, splits, a_0, b_part, scratch);
}

void ng_add_product(const ng_products *p, int64_t *sums, ng_view a, ng_poly b, ng_arena scratch)
{
    NG_CHECK(ng_smaller(a.rows, b.rows) << a.logm <= NG_MOST_TERMS);
    add_split(p, sums, p->splits, a, b, scratch);
}

void ng_carry_sums(const ng_products *p, int32_t *out, size_t stride, int32_t sign, int64_t *sums)
{
    ng_band band = p->band;
    for (size_t part = 0; part < (size_t)1 << p->splits; part++) {
        /* The first split took the lowest bit of a coefficient's number, so a part's bits are in reverse. */
        size_t first = 0;
        for (unsigned bit = 0; bit < p->splits; bit++)
            first = 2 * first + (part >> bit & 1);
        band.sums = sums + part * band.count;
        p->backend->band_carry(&band, out + first * stride, stride << p->splits, sign, p->skip, p->size);
    }
}
