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

/* `sum` is what has been read and not yet written, and the next digit belongs `held` bits up in it. That is
 * fewer than a limb's bits, so with a digit the sum stays inside a double limb. */
void ng_limbs_from_digits(ng_limb *x, size_t size, ng_poly a)
{
    ng_double_limb sum = 0;
    int held = 0;
    size_t next = 0;
    for (size_t i = 0; i < size; i++) {
        for (; held < NG_LIMB_BITS && next < a.rows; held += NG_DIGIT_BITS)
            sum += ng_limb_product(a.digits[next++], (ng_limb)1 << held);
        x[i] = low_limb(sum);
        sum >>= NG_LIMB_BITS;
        held -= NG_LIMB_BITS;
    }
    x[size - 1] = centred((ng_ulimb)x[size - 1]);
}

/* The same the other way, where `held` is below NG_DIGIT_BITS when a limb is added. Adding half a place
 * before cutting off a digit, and taking it from the digit, centres the digit. */
void ng_limbs_to_fraction(ng_poly t, const ng_limb *x, size_t size)
{
    const int32_t half = 1 << (NG_DIGIT_BITS - 1);
    size_t dropped = size * NG_LIMB_BITS - t.rows * NG_DIGIT_BITS;
    for (; dropped >= NG_LIMB_BITS; dropped -= NG_LIMB_BITS) {
        NG_HIDE(dropped); /* or clang makes a division of the loop */
        x++;
    }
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

/* A product is below 2^W times a word, so the carry fits a word. */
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

/* 1/d modulo 2^W. An odd d is its own inverse modulo 8, and each of Newton's steps doubles the bits. */
static ng_ulimb word_inverse(ng_ulimb d)
{
    ng_ulimb inverse = d;
    for (size_t bits = 3; bits < NG_LIMB_BITS; bits *= 2)
        inverse *= 2 - d * inverse;
    return inverse;
}

/* A limb of y times one of d is at most 2^(2 W - 1), so 2^8 of them would just overflow 128 bits. With 27-bit
 * limbs there is more room. */
#define MOST_TERMS 255

/* The sum of y[j] d[-j], for j below a count of at most MOST_TERMS. */
NG_INLINE ng_double_limb column_sum(const ng_limb *y, const ng_limb *d, size_t count)
{
    ng_double_limb sum = 0;
    NG_UNROLL_4
    for (const ng_limb *end = y + count; y < end; y++, d--)
        sum += ng_limb_product(*y, *d);
    return sum;
}

/* Column by column: limb i of y is the one that makes column i of x - y d a multiple of 2^W. The column is
 * low + high 2^W, where each part gains under 2^(W + 10) from a column_sum. */
void ng_limbs_divide(ng_limb *x, size_t size, size_t steps, const ng_limb *d, size_t d_size)
{
    ng_ulimb inverse = word_inverse((ng_ulimb)d[0]);
    ng_double_limb carry = 0;
    for (size_t i = 0; i < size; i++) {
        ng_double_limb low = carry + x[i];
        ng_double_limb high = 0;
        size_t end = i < steps ? i : steps;
        for (size_t j = i < d_size ? 0 : i - d_size + 1; j < end; j += MOST_TERMS) {
            ng_double_limb sum = column_sum(x + j, d + i - j, end - j < MOST_TERMS ? end - j : MOST_TERMS);
            low -= low_limb(sum);
            high -= sum >> NG_LIMB_BITS;
        }
        if (i < steps) {
            x[i] = centred((ng_ulimb)low * inverse);
            low -= ng_limb_product(x[i], d[0]);
        } else {
            x[i] = low_limb(low);
        }
        carry = (low >> NG_LIMB_BITS) + high;
    }
    if (steps < size)
        x[size - 1] = (ng_limb)((ng_ulimb)x[size - 1] + ((ng_ulimb)carry << NG_LIMB_BITS));
}
