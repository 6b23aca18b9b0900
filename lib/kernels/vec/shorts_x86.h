/* The operations of shorts_scalar.h that SSE2 and AVX2 spell alike. SHORTS_X86(name) is the intrinsic of the
 * width in use, and shorts_native its type. */
#ifndef NG_VEC_SHORTS_X86_H
#define NG_VEC_SHORTS_X86_H

#include "lib/base/bytes.h"
#include "lib/base/target.h"

typedef int16_t shorts __attribute__((vector_size(sizeof(shorts_native))));
typedef uint32_t square_sums __attribute__((vector_size(sizeof(shorts_native))));
typedef uint64_t shorts_groups __attribute__((vector_size(sizeof(shorts_native))));

NG_INLINE shorts shorts_load(const int16_t *a)
{
    shorts x;
    ng_copy(&x, a, sizeof x);
    return x;
}

NG_INLINE void shorts_store(int16_t *a, shorts x)
{
    ng_copy(a, &x, sizeof x);
}

NG_INLINE shorts shorts_mul_low(shorts a, shorts b)
{
    NG_KEEP_IN_REGISTER(b); /* or gcc makes five shifts and additions of a constant factor */
    return (shorts)SHORTS_X86(mullo_epi16)((shorts_native)a, (shorts_native)b);
}

NG_INLINE shorts shorts_mul_high(shorts a, shorts b)
{
    return (shorts)SHORTS_X86(mulhi_epi16)((shorts_native)a, (shorts_native)b);
}

NG_INLINE shorts shorts_less_product(shorts x, shorts a, shorts b)
{
    return (shorts)SHORTS_X86(sub_epi16)((shorts_native)x, (shorts_native)shorts_mul_low(a, b));
}

NG_INLINE square_sums shorts_squares(shorts x)
{
    return (square_sums)SHORTS_X86(madd_epi16)((shorts_native)x, (shorts_native)x);
}

#endif
