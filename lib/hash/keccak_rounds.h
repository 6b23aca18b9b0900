/* Keccak-f[1600] on words of any width. There is no include guard: the includer defines KECCAK_NAME,
 * KECCAK_WORD and KECCAK_ROTATE(word, bits), and gets
 *
 *     static void KECCAK_NAME(uint64_t *state, size_t stride)
 *
 * whose word i is at state + i stride, in little-endian order. */
#include "lib/base/bytes.h"
#include "lib/hash/constants.h"

#define KECCAK_JOIN_(a, b) a##b
#define KECCAK_JOIN(a, b) KECCAK_JOIN_(a, b)
#define KECCAK_ROUND KECCAK_JOIN(KECCAK_NAME, _round)

/* One output row at a time, so that only it and the column sums need registers. */
NG_INLINE void KECCAK_ROUND(KECCAK_WORD out[25], const KECCAK_WORD in[25], uint64_t constant)
{
    KECCAK_WORD parity[5];
    KECCAK_WORD theta[5];
    NG_UNROLL
    for (int x = 0; x < 5; x++)
        parity[x] = in[x] ^ in[5 + x] ^ in[10 + x] ^ in[15 + x] ^ in[20 + x];
    NG_UNROLL
    for (int x = 0; x < 5; x++)
        theta[x] = parity[NG_MOD5[x + 4]] ^ KECCAK_ROTATE(parity[NG_MOD5[x + 1]], 1);
    NG_UNROLL
    for (int y = 0; y < 5; y++) {
        KECCAK_WORD row[5];
        NG_UNROLL
        for (int x = 0; x < 5; x++) {
            int column = NG_MOD5[x + 3 * y];
            unsigned bits = NG_KECCAK_OFFSETS[5 * x + column];
            row[x] = in[5 * x + column] ^ theta[column];
            if (bits != 0)
                row[x] = KECCAK_ROTATE(row[x], bits);
        }
        NG_UNROLL
        for (int x = 0; x < 5; x++)
            out[5 * y + x] = row[x] ^ (~row[NG_MOD5[x + 1]] & row[NG_MOD5[x + 2]]);
    }
    out[0] ^= constant;
}

static void KECCAK_NAME(uint64_t *state, size_t stride)
{
    KECCAK_WORD even[25];
    KECCAK_WORD odd[25];
    NG_UNROLL
    for (size_t i = 0; i < 25; i++) {
        ng_copy(&even[i], state + i * stride, sizeof even[i]);
        even[i] = NG_LITTLE64(even[i]);
    }
    for (size_t round = 0; round < 24; round += 2) {
        KECCAK_ROUND(odd, even, NG_KECCAK_CONSTANTS[round]);
        KECCAK_ROUND(even, odd, NG_KECCAK_CONSTANTS[round + 1]);
    }
    NG_UNROLL
    for (size_t i = 0; i < 25; i++) {
        even[i] = NG_LITTLE64(even[i]);
        ng_copy(state + i * stride, &even[i], sizeof even[i]);
    }
}

#undef KECCAK_ROUND
#undef KECCAK_NAME
#undef KECCAK_WORD
#undef KECCAK_ROTATE
