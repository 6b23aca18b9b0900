/* The solver's two hottest inner loops, with their work shared between NEON and the scalar multipliers.
 * bench/arm-models compiles this for several values of VECTORS and SCALARS, and never runs it.
 *
 * The NEON side is the library's own arithmetic. The scalar side is given every advantage: it has as many
 * spare bits for lazy reduction, and pays nothing to convert its numbers or to set up its primes. */
#include "lib/kernels/vec/neon.h"

#include "lib/base/fixed.h"
#include "lib/kernels/backend.h"
#include "lib/kernels/body/ntt.h"

#ifndef VECTORS
#define VECTORS 1
#define SCALARS 1
#endif

typedef struct {
    int64_t p;           /* a 60-bit prime */
    int64_t w[3];        /* twiddles */
    int64_t w_over_p[3]; /* modulo 2^64 */
} long_twiddles;

NG_INLINE void long_butterfly(int64_t *x, int64_t *y, const long_twiddles *t, size_t i)
{
    int64_t multiple = (int64_t)((uint64_t)*y * (uint64_t)t->w_over_p[i]);
    int64_t product = ng_mul_high(*y, t->w[i]) - ng_mul_high(multiple, t->p);
    *y = *x - product;
    *x += product;
}

/* The loop of two_levels. Each turn makes 16 VECTORS butterflies modulo a 28-bit prime, and 4 SCALARS modulo
 * a 60-bit one. */
void butterflies(vec *restrict a, int64_t *restrict b, size_t turns, const vec *restrict w,
                 const ng_prime *prime, const long_twiddles *restrict s)
{
    const transform t = {.m = vec_prime_of(prime)};
    do {
        NG_UNROLL
        for (int k = 0; k < VECTORS; k++, a += 4) {
            butterfly(t, &a[0], &a[2], w[0]);
            butterfly(t, &a[1], &a[3], w[0]);
            butterfly(t, &a[0], &a[1], w[1]);
            butterfly(t, &a[2], &a[3], w[2]);
        }
        NG_UNROLL
        for (int k = 0; k < SCALARS; k++, b += 4) {
            long_butterfly(&b[0], &b[2], s, 0);
            long_butterfly(&b[1], &b[3], s, 0);
            long_butterfly(&b[0], &b[1], s, 1);
            long_butterfly(&b[2], &b[3], s, 2);
        }
    } while (--turns);
}

typedef struct {
    wide lanes[VECTORS + 1];
    __extension__ __int128 limbs[SCALARS + 1];
} tile;

/* The loop of band_add. Each turn adds 4 VECTORS products of 28-bit digits, and SCALARS products of 56-bit
 * limbs, each of which does the work of four. */
void products(tile *sums, const int32_t *factor, const int32_t *digit, const int64_t *long_factor,
              const int64_t *limb, size_t m, size_t turns)
{
    wide lanes[VECTORS + 1];
    __extension__ __int128 limbs[SCALARS + 1];
    NG_UNROLL
    for (int k = 0; k < VECTORS; k++)
        lanes[k] = sums->lanes[k];
    NG_UNROLL
    for (int k = 0; k < SCALARS; k++)
        limbs[k] = sums->limbs[k];
    do {
        NG_UNROLL
        for (int k = 0; k < VECTORS; k++)
            lanes[k] =
                wide_add_multiple(lanes[k], vec_load(factor + VEC_LANES * k), vec_set((uint32_t)*digit));
        NG_UNROLL
        for (int k = 0; k < SCALARS; k++)
            limbs[k] += __extension__(__int128) long_factor[k] * *limb;
        factor -= m;
        long_factor -= m;
        digit++;
        limb++;
    } while (--turns);
    NG_UNROLL
    for (int k = 0; k < VECTORS; k++)
        sums->lanes[k] = lanes[k];
    NG_UNROLL
    for (int k = 0; k < SCALARS; k++)
        sums->limbs[k] = limbs[k];
}
