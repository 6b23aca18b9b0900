/* Schoolbook products of polynomials of big integers. Stored in rows, such a polynomial is one flat array
 * in which a factor of 2^28 is a shift by m places, so the lanes are full at any degree. */
#ifndef NG_BODY_BAND_H
#define NG_BODY_BAND_H

#define TILE (TILE_VECS * VEC_LANES)
_Static_assert(NG_TILE % TILE == 0, "the padding covers whole tiles");

static void band_turn(const ng_band *band, const int32_t *b, size_t turn, uint32_t conjugate)
{
    uint32_t m = 1U << band->logm;
    uint32_t step = (uint32_t)turn & (m - 1);
    uint32_t negate = turn >= m ? UINT32_MAX : 0;
    int32_t *factor = band->factor;
    size_t size = band->factor_size;
    const int32_t *direct = b - step;
    for (size_t x = 0; x < size; x += VEC_LANES) {
        vec source = ((vec_iota() + (uint32_t)x) & (m - 1)) - step; /* negative where it wraps round */
        vec wraps = vec_shift_signed(source, 31);
#if VEC_LOG_LANES == 0
        vec digit = vec_load(direct + x + (wraps & m));
#else
        vec digit = (vec_load(direct + x) & ~wraps) | (vec_load(direct + x + m) & wraps);
#endif
        vec sign = wraps ^ negate ^ (0 - (source & conjugate & 1));
        vec_store(factor + x, (digit ^ sign) - sign);
    }
    vec_store(factor + size, vec_set(0));
}

static void band_add(const ng_band *band, const int32_t *integer, size_t stride, size_t rows)
{
    size_t m = (size_t)1 << band->logm;
    for (size_t x = 0; x < band->count; x += TILE) {
        /* Digit j meets the factor at position - j m. These are the j for which the tile overlaps it. */
        size_t position = band->first + x;
        size_t j = position < band->factor_size ? 0 : ((position - band->factor_size) >> band->logm) + 1;
        size_t end = ((position + TILE - 1) >> band->logm) + 1;
        end = end < rows ? end : rows;
        const int32_t *factor = band->factor + position - j * m;
        wide *sums = (wide *)(band->sums + x);
        wide tile[TILE_VECS];
        NG_UNROLL
        for (size_t k = 0; k < TILE_VECS; k++)
            tile[k] = sums[k];
        for (; j < end; j++, factor -= m) {
            vec digit = vec_set((uint32_t)integer[j * stride]);
            NG_UNROLL
            for (size_t k = 0; k < TILE_VECS; k++)
                tile[k] = wide_mul_add(tile[k], vec_load(factor + k * VEC_LANES), digit);
        }
        NG_UNROLL
        for (size_t k = 0; k < TILE_VECS; k++)
            sums[k] = tile[k];
    }
}

static void band_carry(const ng_band *band, int32_t *out, size_t skip, size_t size)
{
    size_t m = (size_t)1 << band->logm;
    int64_t *sums = band->sums;
    for (size_t x = 0; x < band->count; x += VEC_LANES)
        *(wide *)(sums + x) = wide_in_order(*(wide *)(sums + x));
    const int64_t half = (int64_t)1 << (NG_DIGIT_BITS - 1);
    for (size_t i = 0; i < m; i++) {
        int64_t carry = 0;
        size_t x = i;
        for (; x < skip; x += m)
            carry = (sums[x] + half + carry) >> NG_DIGIT_BITS;
        for (; x < skip + size; x += m) {
            int64_t sum = sums[x] + half + carry;
            carry = sum >> NG_DIGIT_BITS;
            out[x - skip] = (int32_t)((sum & (2 * half - 1)) - half);
        }
    }
}

#endif
