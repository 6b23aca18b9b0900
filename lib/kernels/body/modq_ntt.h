/* The number-theoretic transform modulo q = 12289.
 *
 * Level d joins the entries that are 2^d apart. It has m = n/2^(d + 1) blocks, and block j uses root m + j.
 * The transform runs from the top level down, and its inverse back up. On the lowest levels both entries
 * would lie in one vector, so two vectors exchange lanes first; the spectrum stays in that order.
 *
 * A root is centred, so its product with an entry x is within q/2 + 0.094 |x|. In units of q:
 *
 *   - Forwards, (a, b) becomes (a + w b, a - w b). A level that centres a first gives 1.25, whatever it got,
 *     and the next two give 1.87 and 2.55. So every third level does that, and the input may be 1.25.
 *   - Backwards, (a, b) becomes (a + b, (a - b)/w), which needs entries up to 1.33. A level that centres the
 *     sum gives 0.75, a second one 0.65, and then one that does not 1.29. So every third level is spared. */
#ifndef NG_BODY_MODQ_NTT_H
#define NG_BODY_MODQ_NTT_H

#include "lib/kernels/body/modq_lanes.h"

#define MODQ_THIRD_LEVELS (1U << 2 | 1U << 5 | 1U << 8)
/* The lowest levels stay within a run of four vectors, and take one pass together; the others go a run at a
 * time. A small build saves the code for that. */
#define MODQ_RUN (NTRUGEN_SMALL ? 1 : 4)
#define MODQ_LOWEST_LEVELS (NTRUGEN_SMALL ? 0 : SHORTS_LOG_LANES + 2)

enum {
    MODQ_FORWARDS,
    MODQ_BACKWARDS
};

NG_INLINE void modq_butterfly(shorts pair[2], shorts root, int direction, bool third_level)
{
    shorts a = pair[0], b = pair[1];
    if (direction == MODQ_FORWARDS) {
        a = third_level ? modq_centre(a) : a;
        b = modq_mul(b, root);
        pair[0] = a + b;
        pair[1] = a - b;
    } else {
        pair[0] = third_level ? a + b : modq_centre(a + b);
        pair[1] = modq_mul(a - b, root);
    }
}

/* Root k in every lane. Reversing bits is additive, so root 32 i + j is the product of roots 32 i and j. */
NG_INLINE shorts modq_root(int direction, size_t k)
{
    const int16_t *roots = NG_MODQ_ROOTS[direction];
    if (NTRUGEN_SMALL)
        return modq_centre(modq_mul(shorts_set(roots[k % 32]), shorts_set(roots[32 + k / 32])));
    return shorts_set(roots[k]);
}

NG_INLINE void modq_pass(int16_t *a, unsigned logn, unsigned level, int direction, bool third_level)
{
    size_t gap = (size_t)1 << level, blocks = (size_t)1 << (logn - level - 1);
    for (size_t j = 0; j < blocks; j++, a += gap) {
        shorts root = modq_root(direction, blocks + j);
        for (const int16_t *end = a + gap; a < end;) {
            NG_UNROLL_IF_FAST
            for (int i = 0; i < MODQ_RUN; i++, a += SHORTS_LANES) {
                shorts pair[2] = {shorts_load(a), shorts_load(a + gap)};
                modq_butterfly(pair, root, direction, third_level);
                shorts_store(a, pair[0]);
                shorts_store(a + gap, pair[1]);
            }
        }
    }
}

/* A level whose entries are whole vectors apart. Each kind has a loop of its own. */
NG_INLINE void modq_level(int16_t *a, unsigned logn, unsigned level, int direction)
{
    bool third_level = MODQ_THIRD_LEVELS >> level & 1;
    if (third_level)
        modq_pass(a, logn, level, direction, true);
    else
        modq_pass(a, logn, level, direction, false);
}

/* One of the lowest levels, on four vectors in registers, whose first block has root number k. Where the
 * entries of a butterfly are in one vector, the exchanges so far have put them in lane i of the two vectors
 * of a pair, for the pair's block i >> level. */
NG_INLINE void modq_level_in_registers(shorts x[4], size_t k, int level, int direction)
{
    bool third_level = MODQ_THIRD_LEVELS >> level & 1, within = level < SHORTS_LOG_LANES;
    NG_UNROLL
    for (size_t half = 0; half < 2; half++) {
        size_t first = level > SHORTS_LOG_LANES ? half : 2 * half, gap = level > SHORTS_LOG_LANES ? 2 : 1;
        size_t root = k + (half * SHORTS_LANES >> level);
        shorts pair[2] = {x[first], x[first + gap]};
        if (within && direction == MODQ_FORWARDS)
            shorts_exchange(pair, level);
        modq_butterfly(
            pair, within ? shorts_repeat(NG_MODQ_ROOTS[direction] + root, level) : modq_root(direction, root),
            direction, third_level);
        if (within && direction == MODQ_BACKWARDS)
            shorts_exchange(pair, level);
        x[first] = pair[0];
        x[first + gap] = pair[1];
    }
}

NG_INLINE void modq_lowest_levels(int16_t *a, size_t n, int direction)
{
    for (size_t at = 0; MODQ_LOWEST_LEVELS > 0 && at < n; at += 4 * SHORTS_LANES) {
        shorts x[4];
        NG_UNROLL
        for (size_t i = 0; i < 4; i++)
            x[i] = shorts_load(a + at + i * SHORTS_LANES);
        NG_UNROLL
        for (int step = 0; step < MODQ_LOWEST_LEVELS; step++) {
            int level = direction == MODQ_FORWARDS ? MODQ_LOWEST_LEVELS - 1 - step : step;
            modq_level_in_registers(x, (n + at) >> (level + 1), level, direction);
        }
        NG_UNROLL
        for (size_t i = 0; i < 4; i++)
            shorts_store(a + at + i * SHORTS_LANES, x[i]);
    }
}

static void modq_ntt(int16_t *a, unsigned logn)
{
    size_t n = (size_t)1 << logn;
    modq_check(a, n, NG_MODQ_ROOMY);
    for (unsigned level = logn; level-- > MODQ_LOWEST_LEVELS;)
        modq_level(a, logn, level, MODQ_FORWARDS);
    modq_lowest_levels(a, n, MODQ_FORWARDS);
}

/* The levels leave n times the coefficients. With the factor 2^16/n, which is at most 2^14, a product is
 * within q/2 + 1.29 q/4, so it centres exactly. */
static void modq_inverse_ntt(int16_t *a, unsigned logn)
{
    size_t n = (size_t)1 << logn;
    modq_check(a, n, NG_MODQ_ROOMY);
    modq_lowest_levels(a, n, MODQ_BACKWARDS);
    for (unsigned level = MODQ_LOWEST_LEVELS; level < logn; level++)
        modq_level(a, logn, level, MODQ_BACKWARDS);
    shorts factor = shorts_set((int16_t)(1 << (16 - logn)));
    for (size_t i = 0; i < n; i += SHORTS_LANES)
        shorts_store(a + i, modq_centre(modq_mul(shorts_load(a + i), factor)));
    modq_check(a, n, NG_MODQ / 2);
}

#endif
