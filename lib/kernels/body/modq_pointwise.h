/* Entry by entry, modulo q = 12289. */
#ifndef NG_BODY_MODQ_POINTWISE_H
#define NG_BODY_MODQ_POINTWISE_H

#include "lib/kernels/body/modq_lanes.h"

/* b 2^16 comes out within 0.56 q, and so its product with any a within 0.78 q. */
static void modq_mul_arrays(int16_t *d, const int16_t *a, const int16_t *b, size_t n)
{
    for (size_t i = 0; i < n; i += SHORTS_LANES) {
        shorts scaled = modq_mul(shorts_load(b + i), shorts_set(MODQ_R_SQUARED));
        shorts_store(d + i, modq_mul(shorts_load(a + i), scaled));
    }
    modq_check(d, n, NG_MODQ - 1);
}

static void modq_subtract(int16_t *d, const int16_t *a, const int16_t *b, size_t n)
{
    modq_check(a, n, NG_MODQ);
    modq_check(b, n, NG_MODQ);
    for (size_t i = 0; i < n; i += SHORTS_LANES)
        shorts_store(d + i, modq_centre(shorts_load(a + i) - shorts_load(b + i)));
    modq_check(d, n, NG_MODQ / 2);
}

NG_INLINE uint64_t modq_total(square_sums sums)
{
    uint32_t lanes[(SHORTS_LANES + 1) / 2];
    uint64_t total = 0;
    ng_copy(lanes, &sums, sizeof lanes);
    for (size_t i = 0; i < NG_COUNT(lanes); i++)
        total += lanes[i];
    return total;
}

/* A step adds under 2^27 to a lane, so no sum wraps without having had its top bit set. That bit is kept. */
static uint64_t modq_squares(const int16_t *a, size_t n)
{
    square_sums sums = {0}, seen = {0};
    modq_check(a, n, NG_MODQ / 2);
    for (size_t i = 0; i < n; i += SHORTS_LANES) {
        sums += shorts_squares(shorts_load(a + i));
        seen |= sums;
    }
    return modq_total(sums | (seen & 0x80000000U));
}

/* 2^16/x, or 0 for 0, by Fermat's theorem. Products take x as x/2^16, so the power is 2^32/x. */
NG_INLINE shorts modq_reciprocal(shorts x)
{
    shorts power = x;
    for (int bit = 12; bit >= 0; bit--) { /* the top bit of q - 2 is bit 13 */
        power = modq_mul(power, power);
        if ((NG_MODQ - 2) >> bit & 1)
            power = modq_mul(power, x);
    }
    return modq_mul(power, shorts_set(1));
}

/* Each lane inverts only the product of all its entries. Going up, d[i] keeps the product p of those before
 * i. Going down, `inverse` is 2^16 over the product up to and with i, so times p it is 2^16/b[i].
 * The product of any entry and one below q is below q. */
static uint32_t modq_divide(int16_t *d, const int16_t *a, const int16_t *b, size_t n)
{
    NG_CHECK(d != a && d != b);
    shorts product = shorts_set(1);
    for (size_t i = 0; i < n; i += SHORTS_LANES) {
        shorts_store(d + i, product);
        product = modq_mul(shorts_load(b + i), product);
    }
    shorts inverse = modq_reciprocal(product);
    /* 1 in each lane that had no zero, and 0 in the others. */
    uint64_t units = modq_total(shorts_squares(modq_centre(modq_mul(inverse, product))));
    for (size_t i = n; i > 0;) {
        i -= SHORTS_LANES;
        shorts_store(d + i, modq_mul(shorts_load(a + i), modq_mul(inverse, shorts_load(d + i))));
        inverse = modq_mul(shorts_load(b + i), inverse);
    }
    modq_check(d, n, NG_MODQ - 1);
    return ~ct_nonzero((uint32_t)(units ^ SHORTS_LANES));
}

#endif
