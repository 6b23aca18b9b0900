/* Schoolbook products of polynomials of big integers. Stored in rows, such a polynomial is one flat array
 * in which a factor of 2^28 is a shift by m places, so the lanes are full at any degree. */
#ifndef NG_BODY_BAND_H
#define NG_BODY_BAND_H

#define TILE (TILE_VECS * VEC_LANES)
_Static_assert(NG_TILE % TILE == 0, "the padding covers whole tiles");

static void band_add(const ng_band *band, const int32_t *integer, size_t stride, size_t rows)
{
    const unsigned logm = band->logm;
    const size_t m = (size_t)1 << logm;
    const size_t size = band->factor_size;
    const int32_t *const start = band->factor;
    vec64 *sums = (vec64 *)band->sums;
    for (size_t at = band->first, last = at + band->count; at < last; at += TILE, sums += TILE_VECS) {
        /* Digit j meets the factor at `at` - j m. These are the j for which the tile overlaps it. */
        size_t j = at < size ? 0 : ((at - size) >> logm) + 1;
        size_t end = ((at + TILE - 1) >> logm) + 1;
        end = end < rows ? end : rows;
        if (j >= end)
            continue;
        const int32_t *factor = start + at - (j << logm);
        const int32_t *digit = integer + j * stride;
        const int32_t *digits_end = integer + end * stride;
        vec64 tile[TILE_VECS];
        NG_UNROLL
        for (size_t k = 0; k < TILE_VECS; k++)
            tile[k] = sums[k];
        do {
            NG_UNROLL
            for (size_t k = 0; k < TILE_VECS; k++)
                tile[k] =
                    vec64_add_multiple(tile[k], vec_load(factor + k * VEC_LANES), vec_set((uint32_t)*digit));
            factor -= m;
        } while ((digit += stride) != digits_end);
        NG_UNROLL
        for (size_t k = 0; k < TILE_VECS; k++)
            sums[k] = tile[k];
    }
}

/* Moves each entry of a stream of vectors one row up. */
typedef struct {
    vec turn;      /* a rotation of the lanes by m, which is none if m is a multiple of their number */
    vec from_last; /* a mask: the lanes whose entry was in the vector before */
} row_shift;

NG_INLINE vec next_row(vec x, vec *last, row_shift shift)
{
    vec turned = vec_permute(x, shift.turn);
    vec moved = VEC_LANES == 1 ? *last : (*last & shift.from_last) | (turned & ~shift.from_last);
    *last = turned;
    return moved;
}

/* A sum is cut into two unsigned digits and a signed rest, for this row and the next two. What a row then
 * holds is below 2^29 + 2^7, so one more carry, of at most 2, makes it a digit. No carry ripples. */
static void band_carry(const ng_band *band, int32_t *out, size_t skip, size_t size)
{
    const uint32_t mask = (1U << NG_DIGIT_BITS) - 1;
    size_t m = (size_t)1 << band->logm;
    size_t stride = m > VEC_LANES ? m : VEC_LANES;
    const int64_t *sums = band->sums;
    row_shift shift = {(vec_iota() - (uint32_t)m) & (uint32_t)(VEC_LANES - 1),
                       vec_shift_signed(vec_iota() - (uint32_t)m, 31)};
    for (size_t column = 0; column < stride; column += VEC_LANES) {
        vec last[3] = {vec_set(0), vec_set(0), vec_set(0)};
        for (size_t x = column; x < skip + size; x += stride) {
            vec64 sum = *(const vec64 *)(sums + x);
            vec low = vec64_low(sum);
            vec high = vec64_high(sum);
            vec middle = (low >> NG_DIGIT_BITS | high << (32 - NG_DIGIT_BITS)) & mask;
            middle += next_row(vec_shift_signed(high, 2 * NG_DIGIT_BITS - 32), &last[0], shift);
            vec held = (low & mask) + next_row(middle, &last[1], shift);
            vec carry = (held + (1U << (NG_DIGIT_BITS - 1))) >> NG_DIGIT_BITS;
            vec digit = held - (carry << NG_DIGIT_BITS) + next_row(carry, &last[2], shift);
            if (x >= skip && x + VEC_LANES <= skip + size) {
                vec_store(out + (x - skip), digit);
                continue;
            }
            for (size_t i = x < skip ? skip : x; i < x + VEC_LANES && i < skip + size; i++)
                out[i - skip] = (int32_t)vec_lane(digit, i - x);
        }
    }
}

#endif
