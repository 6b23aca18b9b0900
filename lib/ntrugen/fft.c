#include "lib/ntrugen/fft.h"

#include "lib/kernels/roots.h"
#include "lib/ntrugen/fixed.h"

/* The roots are scaled by 2^63, so a high product also halves. */

void ng_fft(int64_t *a, unsigned logn)
{
    size_t points = (size_t)1 << (logn - 1);
    const int64_t(*root)[2] = NG_ROOTS + 1;
    for (size_t gap = points / 2; gap > 0; gap /= 2) {
        for (int64_t *block = a; block < a + points; block += 2 * gap, root++) {
            int64_t cosine = (*root)[0];
            int64_t sine = (*root)[1];
            for (int64_t *re = block, *im = block + points; re < block + gap; re++, im++) {
                int64_t t_re = ng_mul_high(re[gap], cosine) - ng_mul_high(im[gap], sine);
                int64_t t_im = ng_mul_high(re[gap], sine) + ng_mul_high(im[gap], cosine);
                int64_t half_re = *re >> 1;
                int64_t half_im = *im >> 1;
                *re = half_re + t_re;
                *im = half_im + t_im;
                re[gap] = half_re - t_re;
                im[gap] = half_im - t_im;
            }
        }
    }
}

void ng_inverse_fft(int64_t *a, unsigned logn)
{
    size_t points = (size_t)1 << (logn - 1);
    for (size_t gap = 1, blocks = points / 2; blocks > 0; gap *= 2, blocks /= 2) {
        const int64_t(*root)[2] = NG_ROOTS + blocks;
        for (int64_t *block = a; block < a + points; block += 2 * gap, root++) {
            int64_t cosine = (*root)[0];
            int64_t sine = (*root)[1];
            for (int64_t *re = block, *im = block + points; re < block + gap; re++, im++) {
                int64_t d_re = *re - re[gap];
                int64_t d_im = *im - im[gap];
                *re = (*re + re[gap]) >> 1;
                *im = (*im + im[gap]) >> 1;
                re[gap] = ng_mul_high(d_re, cosine) + ng_mul_high(d_im, sine);
                im[gap] = ng_mul_high(d_im, cosine) - ng_mul_high(d_re, sine);
            }
        }
    }
}
