/* The Fourier transform of four polynomials at once, one in each lane. Signing needs no inverse: it takes the
 * sampler's integers back to a signature modulo q. */
#ifndef NG_SIGN_FFT_H
#define NG_SIGN_FFT_H

#include "lib/sign/lanes.h"

/* Reverses the low bits of x. Needs bits <= 12. */
NG_INLINE size_t reverse_bits(size_t x, unsigned bits)
{
    static const uint8_t nibble[16] = {0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15};
    return (size_t)(nibble[x & 15] << 8 | nibble[x >> 4 & 15] << 4 | nibble[x >> 8]) >> (12 - bits);
}

NG_INLINE ng_real4 coefficients_at(const int32_t *const polynomials[4], size_t i)
{
    typedef int32_t integer4 __attribute__((vector_size(16)));
    integer4 x = {polynomials[0][i], polynomials[1][i], polynomials[2][i], polynomials[3][i]};
    return __builtin_convertvector(x, ng_real4);
}

/* Lane p of values[j] becomes polynomials[p] at w_j, for j < n/2. */
static void transform(ng_complex4 *values, const int32_t *const polynomials[4], unsigned logn)
{
    size_t half = (size_t)1 << (logn - 1);
    /* The only root of size 2 is i. */
    for (size_t k = 0; k < half; k++) {
        values[reverse_bits(k, logn - 1)] =
            (ng_complex4){coefficients_at(polynomials, k), coefficients_at(polynomials, k + half)};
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

#endif
