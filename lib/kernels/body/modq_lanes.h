/* Arithmetic modulo q = 12289 in each 16-bit lane. A lane holds up to 2^15 = 2.666 q in magnitude.
 * tests/proofs/modq.py checks the constants and the ranges. */
#ifndef NG_BODY_MODQ_LANES_H
#define NG_BODY_MODQ_LANES_H

#include "lib/base/ct.h"
#include "lib/kernels/modq.h"

#define SHORTS_LANES ((size_t)1 << SHORTS_LOG_LANES)

#define MODQ_INVERSE (-12287)   /* 1/q modulo 2^16 */
#define MODQ_R 4091             /* 2^16 modulo q */
#define MODQ_R_SQUARED (-1337)  /* 2^32 modulo q */
#define MODQ_RECIPROCAL 21844   /* 2^28/q, rounded */
#define MODQ_EXACT_CENTRE 30721 /* just below 5q/2 */

/* With one lane the value is hidden, or a compiler spells out each product by a constant in shifts. */
NG_INLINE shorts shorts_set(int16_t x)
{
#if SHORTS_LOG_LANES == 0
    return (shorts)ct_barrier((uint32_t)x);
#else
    return (shorts){0} + x;
#endif
}

/* Vectors have only the halves of a product. shorts_scalar.h says what these two give. */
#if SHORTS_LOG_LANES > 0
NG_INLINE shorts shorts_high_difference(shorts a, shorts b, shorts c, shorts d)
{
    return shorts_mul_high(a, b) - shorts_mul_high(c, d);
}

NG_INLINE shorts shorts_mul_round(shorts a, shorts b)
{
    return (shorts_mul_high(a, b) + (1 << 11)) >> 12;
}
#endif

/* a b/2^16 modulo q, by Montgomery's method, within q/2 + |a b|/2^16 of zero. k q has the same low half as
 * a b, so the high halves differ by exactly (a b - k q)/2^16. b is not -2^15. */
NG_INLINE shorts modq_mul(shorts a, shorts b)
{
    shorts k = shorts_mul_low(a, shorts_mul_low(b, shorts_set(MODQ_INVERSE)));
    return shorts_high_difference(a, b, k, shorts_set(NG_MODQ));
}

/* x less the nearest multiple of q, which is centred, for |x| up to MODQ_EXACT_CENTRE. Beyond that the
 * rounded reciprocal can take the next multiple, and give 6145 in magnitude. */
NG_INLINE shorts modq_centre(shorts x)
{
    shorts k = shorts_mul_round(x, shorts_set(MODQ_RECIPROCAL));
    return shorts_less_product(x, k, shorts_set(NG_MODQ));
}

/* In a checking build, that no entry is beyond `most` in magnitude. */
NG_INLINE void modq_check(const int16_t *a, size_t n, int most)
{
    NG_CHECK(n >= 4 * SHORTS_LANES && n <= 1 << NG_MODQ_MAX_LOGN && (n & (n - 1)) == 0);
    for (size_t i = 0; i < n; i++)
        NG_CHECK(-most <= a[i] && a[i] <= most);
    (void)a;
    (void)most;
}

#endif
