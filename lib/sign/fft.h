/* The Fourier transform of four polynomials at once, one in each lane. Signing needs no inverse: it takes the
 * sampler's integers back to a signature modulo q. */
#ifndef NG_SIGN_FFT_H
#define NG_SIGN_FFT_H

#include "lib/base/wipe.h"
#include "lib/sign/lanes.h"

/* Reverses the low bits of x. Needs bits <= 12. */
NG_INLINE size_t reverse_bits(size_t x, unsigned bits)
{
    static const uint8_t nibble[16] = {0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15};
    return (size_t)(nibble[x & 15] << 8 | nibble[x >> 4 & 15] << 4 | nibble[x >> 8]) >> (12 - bits);
}

NG_INLINE ng_real4 coefficients_at(const int16_t *a, size_t gap)
{
    typedef int32_t integer4 __attribute__((vector_size(16)));
    return __builtin_convertvector(((integer4){a[0], a[gap], a[2 * gap], a[3 * gap]}), ng_real4);
}

/* Lane p of values[j] becomes polynomial p at w_j, for j < n/2. Its coefficient i is a[p gap + i step]. */
static NG_NOINLINE void transform(ng_complex4 *values, const int16_t *a, size_t gap, size_t step,
                                  unsigned logn)
{
    size_t half = (size_t)1 << (logn - 1);
    /* The only root of size 2 is i. */
    for (size_t k = 0; k < half; k++) {
        values[reverse_bits(k, logn - 1)] =
            (ng_complex4){coefficients_at(a + k * step, gap), coefficients_at(a + (k + half) * step, gap)};
    }
    for (unsigned logm = 2; logm <= logn; logm++) {
        size_t quarter = (size_t)1 << (logm - 2);
        const ng_complex4 *roots = ng_roots(logm);
        for (size_t j = 0; j < quarter; j++) {
            ng_complex4 root = {spread(roots[j / 4].re[j % 4]), spread(roots[j / 4].im[j % 4])};
            for (size_t i = j; i < half; i += 2 * quarter) {
                ng_complex4 even = values[i], odd = multiply(values[i + quarter], root);
                values[i] = add(even, odd);
                values[i + quarter] = subtract(even, odd);
            }
        }
    }
}

/* One block of the polynomial in one lane of a transform. */
NG_INLINE ng_complex4 block_of(const ng_complex4 *values, unsigned logn, size_t block, int lane)
{
    const ng_complex4 *low = values + 4 * block, *high = logn == 2 ? low : low + 2;
    return (ng_complex4){{low[0].re[lane], low[1].re[lane], high[0].re[lane], high[1].re[lane]},
                         {low[0].im[lane], low[1].im[lane], high[0].im[lane], high[1].im[lane]}};
}

/* In place, from the values of a0 and then of a1, `blocks` blocks each, to those of a0(x^2) + x a1(x^2). */
static void merge(ng_complex4 *t, size_t blocks, const ng_complex4 *roots)
{
    for (size_t i = 0; i < blocks; i++) {
        ng_complex4 even = t[i], odd = multiply(t[blocks + i], roots[i]);
        t[i] = add(even, odd);
        t[blocks + i] = subtract(even, odd);
    }
}

/* The values of one polynomial, in blocks. `spare` has four times as many. To fill the lanes, it transforms
 * the four parts whose exponents are 0, 1, 2 and 3 modulo 4, and merges them: 0 with 2, 1 with 3, and then
 * those two. That needs each part to fill a block. */
static void transform_one(ng_complex4 *out, const int16_t *a, unsigned logn, ng_complex4 *spare)
{
    size_t blocks = NG_BLOCKS((size_t)1 << logn), quarter = blocks / 4;
    if (quarter == 0) {
        transform(spare, a, 0, 1, logn);
        for (size_t i = 0; i < blocks; i++)
            out[i] = block_of(spare, logn, i, 0);
        return;
    }
    transform(spare, a, 1, 4, logn - 2);
    for (size_t i = 0; i < quarter; i++) {
        out[i] = block_of(spare, logn - 2, i, 0);
        out[quarter + i] = block_of(spare, logn - 2, i, 2);
        out[2 * quarter + i] = block_of(spare, logn - 2, i, 1);
        out[3 * quarter + i] = block_of(spare, logn - 2, i, 3);
    }
    merge(out, quarter, ng_roots(logn - 1));
    merge(out + 2 * quarter, quarter, ng_roots(logn - 1));
    merge(out, 2 * quarter, ng_roots(logn));
}

#endif
