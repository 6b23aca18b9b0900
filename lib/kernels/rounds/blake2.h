/* The compression of BLAKE2s or BLAKE2b for a message of one block, on words of any width. There is no
 * include guard: the includer defines BLAKE2_NAME, BLAKE2_BITS (32 or 64), BLAKE2_WORD,
 * BLAKE2_ROTATE(word, bits), which turns to the left, BLAKE2_UNROLL and BLAKE2_WAYS, and gets
 *
 *     void BLAKE2_NAME(BLAKE2_WORD digests[8 BLAKE2_WAYS], const BLAKE2_WORD messages[16 BLAKE2_WAYS])
 *
 * for the full-length digests of messages of 48 bytes, padded with zeros. One message has only four chains of
 * work at a time, which leaves a wide CPU half idle; BLAKE2_WAYS of them take turns. */
#include "lib/kernels/rounds/constants.h"
#include "lib/kernels/rounds/quarters.h"

#if BLAKE2_BITS == 32
#define BLAKE2_IV(i) ((uint32_t)(NG_BLAKE2_IV[i] >> 32))
#define BLAKE2_EITHER(small, big) (small)
#else
#define BLAKE2_IV(i) NG_BLAKE2_IV[i]
#define BLAKE2_EITHER(small, big) (big)
#endif

#define BLAKE2_JOIN_(a, b) a##b
#define BLAKE2_JOIN(a, b) BLAKE2_JOIN_(a, b)
#define BLAKE2_MIX BLAKE2_JOIN(BLAKE2_NAME, _mix)

/* RFC 7693's function G. Its rotations to the right are by the word's bits less these. */
NG_INLINE void BLAKE2_MIX(BLAKE2_WORD v[16], ng_quarter q, BLAKE2_WORD x, BLAKE2_WORD y)
{
    v[q.a] = (v[q.a] + x) + v[q.b];
    v[q.d] = BLAKE2_ROTATE(v[q.d] ^ v[q.a], BLAKE2_BITS / 2);
    v[q.c] += v[q.d];
    v[q.b] = BLAKE2_ROTATE(v[q.b] ^ v[q.c], BLAKE2_EITHER(20, 40));
    v[q.a] = (v[q.a] + y) + v[q.b];
    v[q.d] = BLAKE2_ROTATE(v[q.d] ^ v[q.a], BLAKE2_EITHER(24, 48));
    v[q.c] += v[q.d];
    v[q.b] = BLAKE2_ROTATE(v[q.b] ^ v[q.c], BLAKE2_EITHER(25, 1));
}

NG_INLINE void BLAKE2_NAME(BLAKE2_WORD *digests, const BLAKE2_WORD *messages)
{
    const BLAKE2_WORD zero = {0};
    BLAKE2_WORD v[BLAKE2_WAYS][16];
    NG_UNROLL
    for (int way = 0; way < BLAKE2_WAYS; way++) {
        BLAKE2_WORD *digest = digests + 8 * way;
        NG_UNROLL
        for (int i = 0; i < 8; i++)
            v[way][i] = v[way][8 + i] = digest[i] = zero + BLAKE2_IV(i);
        v[way][0] = digest[0] ^=
            0x01010000U + BLAKE2_BITS; /* sequential, without a key; the digest's bytes */
        v[way][12] ^= 48U;             /* the message's bytes */
        v[way][14] = ~v[way][14];      /* the last block */
    }
    BLAKE2_UNROLL
    for (int round = 0; round < BLAKE2_EITHER(10, 12); round++) {
        const uint8_t *order = NG_BLAKE2_SIGMA[round < 10 ? round : round - 10];
        BLAKE2_UNROLL
        for (int turn = 0; turn < NG_QUARTERS * BLAKE2_WAYS; turn++) {
            /* The four columns of each message, and then the four diagonals of each. */
            int way = turn / 4 % BLAKE2_WAYS;
            int i = turn / (4 * BLAKE2_WAYS) * 4 + turn % 4;
            const BLAKE2_WORD *message = messages + 16 * way;
            BLAKE2_MIX(v[way], ng_quarter_at(i), message[order[2 * i]], message[order[2 * i + 1]]);
        }
    }
    NG_UNROLL
    for (int i = 0; i < 8 * BLAKE2_WAYS; i++)
        digests[i] ^= v[i / 8][i % 8] ^ v[i / 8][8 + i % 8];
}

#undef BLAKE2_MIX
#undef BLAKE2_WAYS
#undef BLAKE2_NAME
#undef BLAKE2_BITS
#undef BLAKE2_WORD
#undef BLAKE2_ROTATE
#undef BLAKE2_UNROLL
#undef BLAKE2_IV
#undef BLAKE2_EITHER
