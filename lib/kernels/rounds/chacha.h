/* ChaCha's rounds, on words or on vectors of them. There is no include guard: the includer defines
 * CHACHA_WORD and CHACHA_ROTATE(word, bits), which turns to the left. */
#include "lib/kernels/rounds/quarters.h"

NG_INLINE void chacha_step(CHACHA_WORD state[16], int sum, int addend, int mixed, unsigned bits)
{
    state[sum] += state[addend];
    state[mixed] = CHACHA_ROTATE(state[mixed] ^ state[sum], bits);
}

/* An even number of rounds, without the final addition of the input. */
NG_INLINE void chacha_rounds(CHACHA_WORD state[16], int rounds)
{
    for (; rounds > 0; rounds -= 2) {
        NG_UNROLL
        for (int i = 0; i < NG_QUARTERS; i++) {
            ng_quarter q = ng_quarter_at(i);
            chacha_step(state, q.a, q.b, q.d, 16);
            chacha_step(state, q.c, q.d, q.b, 12);
            chacha_step(state, q.a, q.b, q.d, 8);
            chacha_step(state, q.c, q.d, q.b, 7);
        }
    }
}

#undef CHACHA_WORD
#undef CHACHA_ROTATE
