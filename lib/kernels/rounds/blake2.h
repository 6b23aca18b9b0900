/* The compression of BLAKE2s or BLAKE2b for a message of one block, on words of any width. There is no
 * include guard: the includer defines BLAKE2_NAME, BLAKE2_BITS (32 or 64), BLAKE2_WORD,
 * BLAKE2_ROTATE(word, bits), which turns to the left, and BLAKE2_UNROLL, and gets
 *
 *     void BLAKE2_NAME(BLAKE2_WORD digest[8], const BLAKE2_WORD message[16])
 *
 * for the full-length digest of a message of 48 bytes, padded with zeros. */
#include "lib/kernels/rounds/constants.h"
#include "lib/kernels/rounds/quarters.h"

#if BLAKE2_BITS == 32
#define BLAKE2_IV(i) ((uint32_t)(NG_BLAKE2_IV[i] >> 32))
#define BLAKE2_EITHER(small, big) (small)
#else
#define BLAKE2_IV(i) NG_BLAKE2_IV[i]
#define BLAKE2_EITHER(small, big) (big)
#endif

NG_INLINE void BLAKE2_NAME(BLAKE2_WORD digest[8], const BLAKE2_WORD message[16])
{
    const BLAKE2_WORD zero = {0};
    BLAKE2_WORD v[16];
    NG_UNROLL
    for (int i = 0; i < 8; i++)
        v[i] = v[8 + i] = digest[i] = zero + BLAKE2_IV(i);
    v[0] = digest[0] ^= 0x01010000U + BLAKE2_BITS; /* sequential, without a key; the digest's bytes */
    v[12] ^= 48U;
    v[14] = ~v[14];
    BLAKE2_UNROLL
    for (int round = 0; round < BLAKE2_EITHER(10, 12); round++) {
        const uint8_t *order = NG_BLAKE2_SIGMA[round < 10 ? round : round - 10];
        BLAKE2_UNROLL
        for (int i = 0; i < NG_QUARTERS; i++) {
            ng_quarter q = ng_quarter_at(i);
            v[q.a] = (v[q.a] + message[*order++]) + v[q.b];
            v[q.d] = BLAKE2_ROTATE(v[q.d] ^ v[q.a], BLAKE2_BITS / 2);
            v[q.c] += v[q.d];
            v[q.b] = BLAKE2_ROTATE(v[q.b] ^ v[q.c], BLAKE2_EITHER(20, 40));
            v[q.a] = (v[q.a] + message[*order++]) + v[q.b];
            v[q.d] = BLAKE2_ROTATE(v[q.d] ^ v[q.a], BLAKE2_EITHER(24, 48));
            v[q.c] += v[q.d];
            v[q.b] = BLAKE2_ROTATE(v[q.b] ^ v[q.c], BLAKE2_EITHER(25, 1));
        }
    }
    NG_UNROLL
    for (int i = 0; i < 8; i++)
        digest[i] ^= v[i] ^ v[8 + i];
}

#undef BLAKE2_NAME
#undef BLAKE2_BITS
#undef BLAKE2_WORD
#undef BLAKE2_ROTATE
#undef BLAKE2_UNROLL
#undef BLAKE2_IV
#undef BLAKE2_EITHER
