#include "lib/ntrugen/fft.h"

#include "lib/kernels/roots.h"
#include "lib/ntrugen/fixed.h"

typedef struct {
    int64_t re, im;
} complex;

/* z w/2, for a root w that is scaled by 2^63. */
#if NG_INT128
/* Truncation leaves the real part within 1 unit and the imaginary one within 2. */
NG_INLINE complex half_product(complex z, complex w)
{
    return (complex){ng_mul_high(z.re, w.re) - ng_mul_high(z.im, w.im),
                     ng_mul_high(z.re, w.im) + ng_mul_high(z.im, w.re)};
}
#else
typedef struct {
    int32_t high, low;
} halves;

NG_INLINE halves split(int64_t x)
{
    return (halves){(int32_t)((uint32_t)((uint64_t)x >> 32) + ((uint32_t)x >> 31)), (int32_t)x};
}

/* (a b + c d)/2^64 to within 1.5 units, without the products of the low halves. For a modulus below
 * 2^61.5, the middle products add up to under 2^61 + 2^62.5. */
NG_INLINE int64_t high_dot(halves a, halves b, halves c, halves d)
{
    int64_t middle =
        (int64_t)a.high * b.low + (int64_t)a.low * b.high + (int64_t)c.high * d.low + (int64_t)c.low * d.high;
    return (middle >> 32) + (int64_t)a.high * b.high + (int64_t)c.high * d.high;
}

NG_INLINE complex half_product(complex z, complex w)
{
    return (complex){high_dot(split(z.re), split(w.re), split(z.im), split(-w.im)),
                     high_dot(split(z.re), split(w.im), split(z.im), split(w.re))};
}
#endif

void ng_fft(int64_t *a, unsigned logn)
{
    size_t points = (size_t)1 << (logn - 1);
    const int64_t(*root)[2] = NG_ROOTS + 1;
    for (size_t gap = points / 2; gap > 0; gap /= 2) {
        for (int64_t *re = a; re < a + points; re += gap, root++) {
            complex w = {(*root)[0], (*root)[1]};
            const int64_t *middle = re + gap;
            do {
                int64_t *im = re + points;
                complex t = half_product((complex){re[gap], im[gap]}, w);
                int64_t half = *re >> 1;
                *re = half + t.re;
                re[gap] = half - t.re;
                half = *im >> 1;
                *im = half + t.im;
                im[gap] = half - t.im;
            } while (++re != middle);
        }
    }
}

void ng_inverse_fft(int64_t *a, unsigned logn)
{
    size_t points = (size_t)1 << (logn - 1);
    for (size_t gap = 1, blocks = points / 2; blocks > 0; gap *= 2, blocks /= 2) {
        const int64_t(*root)[2] = NG_ROOTS + blocks;
        for (int64_t *re = a; re < a + points; re += gap, root++) {
            complex w = {(*root)[0], -(*root)[1]};
            const int64_t *middle = re + gap;
            do {
                int64_t *im = re + points;
                complex difference = {*re - re[gap], *im - im[gap]};
                *re = (*re + re[gap]) >> 1;
                *im = (*im + im[gap]) >> 1;
                complex t = half_product(difference, w);
                re[gap] = t.re;
                im[gap] = t.im;
            } while (++re != middle);
        }
    }
}
