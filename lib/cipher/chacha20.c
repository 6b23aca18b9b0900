#include "lib/cipher/chacha20.h"

#include "lib/base/bytes.h"

#define BLOCK_SIZE 64

#define CHACHA_WORD uint32_t
#define CHACHA_ROTATE NG_ROTATE32
#include "lib/kernels/rounds/chacha.h"

static void make_block(uint8_t out[BLOCK_SIZE], const uint32_t state[16])
{
    uint32_t x[16];
    ng_copy(x, state, sizeof x);
    chacha_rounds(x, 20);
    for (size_t i = 0; i < 16; i++)
        ng_store32(out + 4 * i, x[i] + state[i]);
}

void ng_chacha20(uint8_t *out, const uint8_t *in, size_t size, const uint8_t key[32], const uint8_t nonce[12],
                 uint32_t counter)
{
    static const char CONSTANT[] = "expand 32-byte k";
    uint32_t state[16];
    for (size_t i = 0; i < 4; i++)
        state[i] = ng_load32(&CONSTANT[4 * i]);
    for (size_t i = 0; i < 8; i++)
        state[4 + i] = ng_load32(key + 4 * i);
    state[12] = counter;
    for (size_t i = 0; i < 3; i++)
        state[13 + i] = ng_load32(nonce + 4 * i);

    for (size_t at = 0; at < size; at += BLOCK_SIZE, state[12]++) {
        uint8_t block[BLOCK_SIZE];
        make_block(block, state);
        size_t count = size - at < BLOCK_SIZE ? size - at : BLOCK_SIZE;
        for (size_t i = 0; i < count; i++)
            out[at + i] = in[at + i] ^ block[i];
    }
}
