/* A 64-bit fixed-point FFT of a real polynomial modulo x^n + 1, in place.
 *
 * The n coefficients are read as n/2 complex numbers, real parts first, and become the values at the n/2
 * roots of x^(n/2) - i. It needs every modulus below 2^61.5, or 2^60.5 for the inverse, and makes none
 * larger, rounding aside. */
#ifndef NG_FFT_H
#define NG_FFT_H

#include <stdint.h>

/* A level averages the errors that it is given and adds under 3.05 units in modulus, so this bounds what
 * either direction adds to any output. */
#define NG_FFT_ERROR(logn) (3 * ((logn)-1) + 1)

/* Gives the values divided by n/2. */
void ng_fft(int64_t *a, unsigned logn);
/* From the values themselves to the coefficients. */
void ng_inverse_fft(int64_t *a, unsigned logn);

#endif
