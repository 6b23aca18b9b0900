#include "lib/ntrugen/ring/limbs.h"

#define SPARE_BITS (8 * sizeof(ng_limb) - NG_LIMB_BITS)

/* The low NG_LIMB_BITS bits, with their sign. */
static ng_limb centred(ng_ulimb x)
{
    return (ng_limb)(x << SPARE_BITS) >> SPARE_BITS;
}

static ng_limb low_limb(ng_double_limb x)
{
    return (ng_limb)((ng_ulimb)x & NG_LIMB_MASK);
}

/* These two keep `held` bits of a signed sum, and add the next word above them as they need it. */

void ng_limbs_from_digits(ng_limb *x, size_t size, ng_poly a)
{
    ng_double_limb sum = 0;
    int held = 0;
    size_t next = 0;
    for (size_t i = 0; i < size; i++) {
        /* The last limb takes its sign from the bits above it. */
        int wanted = NG_LIMB_BITS + (i + 1 < size ? 0 : (int)SPARE_BITS);
        for (; held < wanted && next < a.rows; held += NG_DIGIT_BITS)
            sum += (ng_double_limb)a.digits[next++] * ((ng_double_limb)1 << held);
        x[i] = i + 1 < size ? low_limb(sum) : centred((ng_ulimb)sum);
        sum >>= NG_LIMB_BITS;
        held -= NG_LIMB_BITS;
    }
}

void ng_limbs_to_fraction(ng_poly t, const ng_limb *x, size_t size)
{
    const int32_t half = 1 << (NG_DIGIT_BITS - 1);
    size_t dropped = size * NG_LIMB_BITS - t.rows * NG_DIGIT_BITS;
    for (; dropped >= NG_LIMB_BITS; dropped -= NG_LIMB_BITS)
        x++;
    ng_double_limb sum = *x++ >> dropped;
    size_t held = NG_LIMB_BITS - dropped;
    for (size_t l = 0; l < t.rows; l++) {
        for (; held < NG_DIGIT_BITS; held += NG_LIMB_BITS)
            sum += ng_limb_product(*x++, (ng_limb)1 << held);
        sum += half;
        t.digits[l] = (int32_t)(sum & (2 * half - 1)) - half;
        sum >>= NG_DIGIT_BITS;
        held -= NG_DIGIT_BITS;
    }
}

void ng_limbs_scale(ng_limb *x, size_t size, ng_limb k)
{
    ng_double_limb sum = 0;
    for (size_t i = 0; i < size; i++) {
        sum += ng_limb_product(x[i], k);
        x[i] = low_limb(sum);
        sum >>= NG_LIMB_BITS;
    }
    x[size] = (ng_limb)sum;
}

/* 1/d modulo the word, by Newton's iteration from the three bits that d itself gets right. */
static ng_ulimb word_inverse(ng_ulimb d)
{
    ng_ulimb inverse = d;
    for (size_t bits = 3; bits < NG_LIMB_BITS; bits *= 2)
        inverse *= 2 - d * inverse;
    return inverse;
}

/* Column by column. A column has at most d_size products, each below 2^(2 W - 1). */
void ng_limbs_divide(ng_limb *x, size_t size, size_t steps, const ng_limb *d, size_t d_size)
{
    ng_ulimb inverse = word_inverse((ng_ulimb)d[0]);
    ng_double_limb carry = 0;
    for (size_t i = 0; i < size; i++) {
        size_t j = i < d_size ? 0 : i - d_size + 1;
        size_t end = i < steps ? i : steps;
        ng_double_limb products = 0;
        NG_UNROLL_4
        for (; j < end; j++)
            products += ng_limb_product(x[j], d[i - j]);
        carry += x[i] - products;
        if (i < steps) {
            x[i] = centred((ng_ulimb)carry * inverse);
            carry -= ng_limb_product(x[i], d[0]);
        } else {
            x[i] = i + 1 < size ? low_limb(carry) : (ng_limb)carry;
        }
        carry >>= NG_LIMB_BITS;
    }
}
