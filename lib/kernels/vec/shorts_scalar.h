/* The operations on signed 16-bit lanes, with one lane. This file is also their definition: the other
 * shorts_*.h do the same in each lane. A `shorts` also takes C's +, -, &, | and >>, and no result may leave
 * 16 bits. Here it is held in 32, so that a checking build sees one that does. */
#ifndef NG_VEC_SHORTS_SCALAR_H
#define NG_VEC_SHORTS_SCALAR_H

#include "lib/base/bytes.h"

#define SHORTS_LOG_LANES 0

typedef int32_t shorts;
typedef uint32_t square_sums; /* 32-bit lanes, over the same bytes */

NG_INLINE shorts shorts_load(const int16_t *a)
{
    return *a;
}

NG_INLINE void shorts_store(int16_t *a, shorts x)
{
    NG_CHECK(x == (int16_t)x);
    *a = (int16_t)x;
}

/* The low half of the product, as a signed number. */
NG_INLINE shorts shorts_mul_low(shorts a, shorts b)
{
    NG_CHECK(a == (int16_t)a && b == (int16_t)b);
    return (int16_t)(a * b);
}

/* (a b - c d)/2^16, for two products with the same low half. Neither b nor d is -2^15. */
NG_INLINE shorts shorts_high_difference(shorts a, shorts b, shorts c, shorts d)
{
    NG_CHECK(a == (int16_t)a && b == (int16_t)b && (uint16_t)(a * b - c * d) == 0);
    return (a * b - c * d) >> 16;
}

/* a b/2^28, rounded to nearest. b is not -2^15. */
NG_INLINE shorts shorts_mul_round(shorts a, shorts b)
{
    NG_CHECK(a == (int16_t)a && b == (int16_t)b);
    return (a * b + (1 << 27)) >> 28;
}

/* x - a b. The product itself may leave 16 bits. */
NG_INLINE shorts shorts_less_product(shorts x, shorts a, shorts b)
{
    return x - a * b;
}

/* Each lane of the result sums the squares of the lanes that it covers, two at most. */
NG_INLINE square_sums shorts_squares(shorts x)
{
    return (square_sums)(x * x);
}

/* In blocks of 2^log_block lanes, swaps each odd block of pair[0] with the even block of pair[1] that lies
 * before it. For log_block < SHORTS_LOG_LANES. */
NG_INLINE void shorts_exchange(const shorts pair[2], int log_block)
{
    (void)pair;
    (void)log_block;
}

/* Lane i takes a[i >> log_repeat]. It may read a whole vector. For log_repeat < SHORTS_LOG_LANES. */
NG_INLINE shorts shorts_repeat(const int16_t *a, int log_repeat)
{
    (void)log_repeat;
    return *a;
}

/* With more than one lane, shorts_mul_high, the high half of a product, takes the place of the two operations
 * that need a whole one. There is also shorts_load_groups(bytes), which reads 7 bytes for each 64-bit word,
 * as a big-endian number, and leaves any value in the top byte. shorts_keep_words is optional. */

#endif
