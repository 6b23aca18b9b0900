/* The product of a jump's matrix and two big integers, with one column of limb products in each 64-bit lane.
 *
 * A lane multiplies only 32 bits by 32, so a limb is cut into two halves. Those of an integer are at most
 * 2^30 in magnitude. Those of an entry are centred, within 2^29, but for its top one, which is within 2^30. A
 * column has 2 NG_ENTRY_LIMBS = 10 limb products, and each kind of product of halves has a sum of its own. So
 * no sum passes 8 2^59 + 2 2^60. tests/proofs/divsteps.py follows the bounds from there. */
#ifndef NG_BODY_JUMP_H
#define NG_BODY_JUMP_H

#include "lib/kernels/body/fft.h"

#define HALF_BITS (NG_JUMP_LIMB_BITS / 2)
#define HALF_MASK ((INT64_C(1) << HALF_BITS) - 1)
#define WHOLE_MASK ((INT64_C(1) << NG_JUMP_LIMB_BITS) - 1)

/* sums[i][k] adds up half i of the integers' limbs times half k of the entries'. They are unsigned, so that
 * an entry which is too large only makes them wrap. */
typedef words64 column_sums[2][2];

/* Adding 2^29 before cutting off a half, and taking it from the half, centres it. */
NG_INLINE void centre_halves(int32_t halves[NG_ENTRY_LIMBS][2], const int64_t *entry)
{
    const int64_t middle = 1 << (HALF_BITS - 1);
    int64_t rest = 0;
    NG_UNROLL
    for (size_t j = 0; j < NG_ENTRY_LIMBS; j++) {
        rest = (int64_t)((uint64_t)entry[j] + (uint64_t)(rest + middle));
        halves[j][0] = (int32_t)((rest & HALF_MASK) - middle);
        rest = (rest >> HALF_BITS) + middle;
        halves[j][1] = (int32_t)((j + 1 < NG_ENTRY_LIMBS ? rest & HALF_MASK : rest) - middle);
        rest >>= HALF_BITS;
    }
}

NG_INLINE void add_limb_product(column_sums sums, const long_vec x[2], const int32_t halves[2])
{
    NG_UNROLL
    for (size_t k = 0; k < 4; k++) {
        sums[k % 2][k / 2] += (words64)long_mul_low(x[k % 2], (long_vec)vec_set((uint32_t)halves[k / 2]));
        NG_KEEP_IN_REGISTER(sums[k % 2][k / 2]); /* or gcc makes all the products first */
    }
}

/* Columns as low + 2^60 high, where low is within 14 2^59, and high within 13 2^59 + 2^35 with `first`. */
typedef struct {
    int64_t low[LONG_LANES], high[LONG_LANES];
} folded_columns;

NG_INLINE void fold_columns(folded_columns *columns, column_sums sums)
{
    words64 middle = (sums[0][1] & HALF_MASK) + (sums[1][0] & HALF_MASK);
    long_vec above = ((long_vec)sums[0][1] >> HALF_BITS) + ((long_vec)sums[1][0] >> HALF_BITS);
    long_store(columns->low, (long_vec)(sums[0][0] + (middle << HALF_BITS)));
    long_store(columns->high, (long_vec)(sums[1][1] + (words64)above));
}

/* Returns the limb of one column, and leaves the carry, which is within 16 of its high part. */
NG_INLINE int64_t column_limb(const folded_columns *columns, size_t i, uint64_t *carry)
{
    int64_t low = columns->low[i];
    int64_t sum = (int64_t)((uint64_t)(low & WHOLE_MASK) + *carry);
    *carry = (uint64_t)columns->high[i] + (uint64_t)((low >> NG_JUMP_LIMB_BITS) + (sum >> NG_JUMP_LIMB_BITS));
    return sum & WHOLE_MASK;
}

/* The carries of one vector of columns are scalar work, which goes between the products of the next. */
static void jump_product(int64_t *const out[2], size_t columns, const int64_t *const in[2],
                         const int64_t *const matrix[4], int64_t first)
{
    int64_t *const out_f = out[0], *const out_g = out[1];
    const int64_t *const inputs[2] = {in[0], in[1]};
    int32_t halves[4][NG_ENTRY_LIMBS][2];
    for (size_t e = 0; e < 4; e++)
        centre_halves(halves[e], matrix[e]);
    folded_columns last[2];
    uint64_t carries[2] = {0, 0};
    size_t done = 0;
    for (size_t i = 0; i < columns; done = i, i += LONG_LANES) {
        words64 start = {i == 0 ? (uint64_t)first : 0};
        column_sums sums[2] = {{[1][1] = start}, {[1][1] = start}};
        NG_UNROLL
        for (size_t term = 0; term < 2 * NG_ENTRY_LIMBS; term++) {
            size_t j = term / 2;
            words64 limbs = (words64)long_load(inputs[term % 2] + i + NG_ENTRY_LIMBS - 1 - j);
            NG_KEEP_IN_REGISTER(limbs);
            /* A product reads only 32 bits, so the high half keeps its sign without a signed shift. */
            const long_vec x[2] = {(long_vec)(limbs & HALF_MASK), (long_vec)(limbs >> HALF_BITS)};
            add_limb_product(sums[0], x, halves[term % 2][j]);
            add_limb_product(sums[1], x, halves[2 + term % 2][j]);
            size_t lane = term - (2 * NG_ENTRY_LIMBS - LONG_LANES);
            if (lane < LONG_LANES && i > 0) {
                out_f[done + lane] = column_limb(&last[0], lane, &carries[0]);
                out_g[done + lane] = column_limb(&last[1], lane, &carries[1]);
            }
        }
        fold_columns(&last[0], sums[0]);
        fold_columns(&last[1], sums[1]);
        NG_IN_ORDER();
    }
    for (size_t i = done; i < columns; i++) {
        out_f[i] = column_limb(&last[0], i - done, &carries[0]);
        out_g[i] = column_limb(&last[1], i - done, &carries[1]);
    }
    out_f[columns] = (int64_t)carries[0];
    out_g[columns] = (int64_t)carries[1];
}

#endif
