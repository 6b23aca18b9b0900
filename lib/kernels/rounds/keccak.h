/* Keccak-f[1600] on words of any width. There is no include guard: the includer defines KECCAK_NAME,
 * KECCAK_WORD and KECCAK_ROTATE(word, bits), and gets
 *
 *     void KECCAK_NAME(KECCAK_WORD state[25])
 */
#include "lib/base/config.h"
#include "lib/kernels/rounds/constants.h"

#define KECCAK_JOIN_(a, b) a##b
#define KECCAK_JOIN(a, b) KECCAK_JOIN_(a, b)
#define KECCAK_ROUND KECCAK_JOIN(KECCAK_NAME, _round)
#define KECCAK_PARITY KECCAK_JOIN(KECCAK_NAME, _parity)

NG_INLINE void KECCAK_PARITY(KECCAK_WORD parity[5], const KECCAK_WORD state[25])
{
    NG_UNROLL
    for (int x = 0; x < 5; x++)
        parity[x] = state[x] ^ state[5 + x] ^ state[10 + x] ^ state[15 + x] ^ state[20 + x];
}

/* One output row at a time, so that few words need registers. It takes the sums of the input's columns, and
 * leaves those of the output's; a small build has no registers for them, and sums again. */
NG_INLINE_IF_FAST void KECCAK_ROUND(KECCAK_WORD out[25], const KECCAK_WORD in[25], KECCAK_WORD parity[5],
                                    uint64_t constant)
{
    KECCAK_WORD theta[5];
    KECCAK_WORD own_parity[5];
    if (NTRUGEN_SMALL)
        KECCAK_PARITY(parity = own_parity, in);
    NG_UNROLL
    for (int x = 0; x < 5; x++)
        theta[x] = parity[NG_MOD5[x + 4]] ^ KECCAK_ROTATE(parity[NG_MOD5[x + 1]], 1);
    NG_UNROLL
    for (int y = 0; y < 5; y++) {
        KECCAK_WORD row[5];
        if (NTRUGEN_SMALL) /* With few registers, it is best that nothing stays in them. */
            __asm__ volatile("" : : "r"(theta), "r"(in), "r"(out) : "memory");
        NG_UNROLL
        for (int x = 0; x < 5; x++) {
            int column = NG_MOD5[x + 3 * y];
            unsigned bits = NG_KECCAK_OFFSETS[5 * x + column];
            row[x] = in[5 * x + column] ^ theta[column];
            if (bits != 0)
                row[x] = KECCAK_ROTATE(row[x], bits);
        }
        NG_UNROLL
        for (int x = 0; x < 5; x++) {
            KECCAK_WORD word = row[x] ^ (~row[NG_MOD5[x + 1]] & row[NG_MOD5[x + 2]]);
            out[5 * y + x] = word = x + y == 0 ? word ^ constant : word;
            parity[x] = y == 0 ? word : parity[x] ^ word;
        }
    }
}

NG_INLINE void KECCAK_NAME(KECCAK_WORD state[25])
{
    KECCAK_WORD other[25];
    KECCAK_WORD parity[5];
    if (!NTRUGEN_SMALL)
        KECCAK_PARITY(parity, state);
    for (int round = 0; round < 24; round += 2) {
        KECCAK_ROUND(other, state, parity, NG_KECCAK_CONSTANTS[round]);
        KECCAK_ROUND(state, other, parity, NG_KECCAK_CONSTANTS[round + 1]);
    }
}

#undef KECCAK_PARITY
#undef KECCAK_ROUND
#undef KECCAK_NAME
#undef KECCAK_WORD
#undef KECCAK_ROTATE
