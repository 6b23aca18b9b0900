/* Schoolbook products of polynomials of big integers. Stored in rows, such a polynomial is one flat array
 * in which a factor of 2^28 is a shift by m places, so the lanes are full at any degree. */
#ifndef NG_BODY_BAND_H
#define NG_BODY_BAND_H

/* A tile is as many sums as stay in registers while all their products are added. */
#define TILE (TILE_VECS * VEC_LANES)
_Static_assert(NG_TILE % TILE == 0, "the factor's zeros cover a tile");

/* Sum i gains digit j of the integer times entry i - j m of the factor. A tile that hangs over an end of the
 * factor reads its zeros. The sums wrap modulo 2^64; it is for the caller to keep the final ones in range. */
static void band_add(const ng_band *band, const int32_t *integer, size_t stride, size_t rows)
{
    const unsigned logm = band->logm;
    const size_t m = (size_t)1 << logm;
    const size_t size = band->factor_size;
    const int32_t *const start = band->factor;
    vec64 *sums = (vec64 *)band->sums;
    for (size_t at = band->first, last = at + band->count; at < last; at += TILE, sums += TILE_VECS) {
        /* These are the j for which the tile overlaps the factor. */
        size_t j = at < size ? 0 : ((at - size) >> logm) + 1;
        size_t end = ((at + TILE - 1) >> logm) + 1;
        end = end < rows ? end : rows;
        if (j >= end)
            continue;
        const int32_t *factor = start + at - (j << logm);
        const int32_t *digit = integer + j * stride;
        vec64 tile[TILE_VECS];
        NG_UNROLL
        for (size_t k = 0; k < TILE_VECS; k++)
            tile[k] = sums[k];
        NG_UNROLL_4
        for (size_t left = end - j; left > 0; left--, digit += stride) {
            NG_UNROLL
            for (size_t k = 0; k < TILE_VECS; k++)
                tile[k] =
                    vec64_add_multiple(tile[k], vec_load(factor + k * VEC_LANES), vec_set((uint32_t)*digit));
            factor -= m;
        }
        NG_UNROLL
        for (size_t k = 0; k < TILE_VECS; k++)
            sums[k] = tile[k];
    }
}

/* The order of the sums is the same in both arrays, so it does not matter here. */
static void add_sums(int64_t *d, const int64_t *a, size_t count, bool subtract)
{
    typedef uint64_t words __attribute__((vector_size(sizeof(vec))));
    const words flip = (words){0} - (uint64_t)subtract;
    NG_UNROLL_4
    for (size_t i = 0; i < count; i += sizeof flip / sizeof *d)
        *(words *)(d + i) += (*(const words *)(a + i) ^ flip) - flip;
}

/* The last vector may overlap the one before. */
static void pair_sums(int32_t *d, const int32_t *a, size_t count, int32_t j, int32_t k)
{
    for (size_t i = 0; count < VEC_LANES && i < count; i++)
        d[i] = j * a[2 * i] + k * a[2 * i + 1];
    for (size_t next = 0; count >= VEC_LANES && next < count; next += VEC_LANES) {
        size_t i = next + VEC_LANES <= count ? next : count - VEC_LANES;
        vec x[2] = {vec_load(a + 2 * i), vec_load(a + 2 * i + VEC_LANES)};
        vec_unzip(x);
        vec_store(d + i, x[0] * (uint32_t)j + x[1] * (uint32_t)k);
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
    vec moved = (*last & shift.from_last) | (turned & ~shift.from_last);
    *last = turned;
    return moved;
}

/* A sum, any 64 bits, is cut into two unsigned pieces of 28 bits and a signed rest of 8, for its own row and
 * the next two. What a row then holds is from -2^7 to below 2^29 + 2^7. Centring that leaves [-2^27, 2^27)
 * and a carry of 0, 1 or 2, which the next row takes without passing it on. So a digit is from -2^27 to 2^27
 * + 1, and no carry ripples. tests/proofs/carries.py checks this. */
NG_INLINE vec next_digits(vec64 sum, vec last[3], row_shift shift)
{
    const uint32_t mask = (1U << NG_DIGIT_BITS) - 1;
    vec low = vec64_low(sum);
    vec high = vec64_high(sum);
    vec middle = (low >> NG_DIGIT_BITS | high << (32 - NG_DIGIT_BITS)) & mask;
    middle += next_row(vec_shift_signed(high, 2 * NG_DIGIT_BITS - 32), &last[0], shift);
    vec held = (low & mask) + next_row(middle, &last[1], shift);
    vec carry = (held + (1U << (NG_DIGIT_BITS - 1))) >> NG_DIGIT_BITS;
    return held - (carry << NG_DIGIT_BITS) + next_row(carry, &last[2], shift);
}

/* Where a row has several vectors, each column of them is a stream of its own. */
static void band_carry(const ng_band *band, int32_t *out, size_t stride, int32_t sign, size_t skip,
                       size_t size)
{
    size_t m = (size_t)1 << band->logm;
    size_t step = m > VEC_LANES ? m : VEC_LANES;
    const int64_t *sums = band->sums;
    row_shift shift = {(vec_iota() - (uint32_t)m) & (uint32_t)(VEC_LANES - 1),
                       vec_shift_signed(vec_iota() - (uint32_t)m, 31)};
    for (size_t column = 0; column < step; column += VEC_LANES) {
        vec last[3] = {vec_set(0), vec_set(0), vec_set(0)};
        for (size_t x = column; x < skip + size; x += step) {
            vec digits = next_digits(*(const vec64 *)(sums + x), last, shift) * (uint32_t)sign;
            bool whole = x >= skip && x + VEC_LANES <= skip + size;
            if (whole && stride == 1) {
                vec_store(out + (x - skip), digits);
            } else if (whole) {
                int32_t *at = out + (x - skip) * stride;
                NG_UNROLL
                for (size_t i = 0; i < VEC_LANES; i++, at += stride)
                    *at = (int32_t)vec_lane(digits, i);
            } else {
                for (size_t i = x < skip ? skip : x; i < x + VEC_LANES && i < skip + size; i++)
                    out[(i - skip) * stride] = (int32_t)vec_lane(digits, i - x);
            }
        }
    }
}

#endif
