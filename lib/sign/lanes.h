/* Arithmetic on four lanes of binary64. It only adds, multiplies and moves bits: the time of a division or a
 * square root can depend on the operands. So can that of subnormal numbers, which never arise here. */
#ifndef NG_SIGN_LANES_H
#define NG_SIGN_LANES_H

#include "lib/base/bytes.h"
#include "lib/base/ct.h"
#include "lib/sign/kernels.h"

#define MANTISSA_MASK ((UINT64_C(1) << 52) - 1)
#define BITS_OF_ONE UINT64_C(0x3FF0000000000000)
#define BITS_OF_2_52 UINT64_C(0x4330000000000000)

NG_INLINE ng_real4 spread(double x)
{
    return (ng_real4){x, x, x, x};
}

NG_INLINE ng_real4 load4(const double *x)
{
    return *(const ng_real4 *)x;
}

NG_INLINE void store4(double *out, ng_real4 x)
{
    *(ng_real4 *)out = x;
}

/* Needs x below 2^52. */
NG_INLINE ng_real4 real_of(ng_word4 x)
{
    return (ng_real4)(x | BITS_OF_2_52) - 0x1p52;
}

/* A mask: whether any lane has its sign bit set. */
NG_INLINE uint32_t any_negative(ng_word4 x)
{
    return ct_nonzero64((x[0] | x[1] | x[2] | x[3]) >> 63);
}

/* 1/x for positive x, within 2^-52 of its size. Negating the bits gives a guess within 5.1%, and each of
 * Newton's steps squares the error. */
NG_INLINE ng_real4 reciprocal(ng_real4 x)
{
    ng_real4 r = (ng_real4)(UINT64_C(0x7FDE623800000000) - (ng_word4)x);
    r *= 2 - x * r;
    r *= 2 - x * r;
    r *= 2 - x * r;
    return r + r * (1 - x * r);
}

/* ln x for positive x, within 2^-51 max(1, |ln x|). With x = 2^k m and s = (m - 1)/(m + 1), it is
 * k ln 2 + 2 atanh s. As m is within a factor sqrt 2 of 1, |s| < 0.172 and ten terms leave 2^-56. */
NG_INLINE ng_real4 logarithm(ng_real4 x)
{
    const uint64_t bits_of_root_half = UINT64_C(0x3FE6A09E667F3BCD);
    ng_word4 shifted = (ng_word4)x + (BITS_OF_ONE - bits_of_root_half);
    ng_real4 k = real_of(shifted >> 52) - 1023;
    ng_real4 m = (ng_real4)((shifted & MANTISSA_MASK) + bits_of_root_half);
    ng_real4 s = (m - 1) * reciprocal(m + 1);
    ng_real4 s2 = s * s, s4 = s2 * s2, s8 = s4 * s4;
    ng_real4 low = (2.0 / 3 + 2.0 / 5 * s2) + (2.0 / 7 + 2.0 / 9 * s2) * s4;
    ng_real4 high = (2.0 / 11 + 2.0 / 13 * s2) + (2.0 / 15 + 2.0 / 17 * s2) * s4 + 2.0 / 19 * s8;
    return (k * 0.6931471805599453 + 2 * s) + s * s2 * (low + high * s8);
}

NG_INLINE ng_complex4 add(ng_complex4 a, ng_complex4 b)
{
    return (ng_complex4){a.re + b.re, a.im + b.im};
}

NG_INLINE ng_complex4 subtract(ng_complex4 a, ng_complex4 b)
{
    return (ng_complex4){a.re - b.re, a.im - b.im};
}

NG_INLINE ng_complex4 scale(ng_complex4 a, ng_real4 factor)
{
    return (ng_complex4){a.re * factor, a.im * factor};
}

NG_INLINE ng_complex4 multiply(ng_complex4 a, ng_complex4 b)
{
    return (ng_complex4){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

/* a times the conjugate of b. */
NG_INLINE ng_complex4 multiply_adjoint(ng_complex4 a, ng_complex4 b)
{
    return (ng_complex4){a.re * b.re + a.im * b.im, a.im * b.re - a.re * b.im};
}

#endif
