#include "lib/hash/blake2.h"

#include "lib/base/bytes.h"
#include "lib/base/wipe.h"

#define BLAKE2_NAME compress_32
#define BLAKE2_BITS 32
#define BLAKE2_WORD uint32_t
#define BLAKE2_ROTATE NG_ROTATE32
#define BLAKE2_UNROLL NG_UNROLL_IF_FAST /* BAT hashes the seed of every candidate */
#define BLAKE2_WAYS 1
#include "lib/kernels/rounds/blake2.h"

#define BLAKE2_NAME compress_64
#define BLAKE2_BITS 64
#define BLAKE2_WORD uint64_t
#define BLAKE2_ROTATE NG_ROTATE64
#define BLAKE2_UNROLL
#define BLAKE2_WAYS 1
#include "lib/kernels/rounds/blake2.h"

void ng_blake2s_block(uint8_t out[32], uint32_t label, uint32_t number, const uint8_t seed[32])
{
    uint32_t message[16] = {label, 0, number};
    uint32_t digest[8];
    for (size_t i = 0; i < 8; i++)
        message[4 + i] = ng_load32(seed + 4 * i);
    compress_32(digest, message);
    for (size_t i = 0; i < 8; i++)
        ng_store32(out + 4 * i, digest[i]);
    ntrugen_wipe(message, sizeof message);
    ntrugen_wipe(digest, sizeof digest);
}

void ng_blake2b_block(uint8_t out[32], uint32_t label, uint32_t number, const uint8_t seed[32])
{
    uint64_t message[16] = {label, number};
    uint64_t digest[8];
    for (size_t i = 0; i < 4; i++)
        message[2 + i] = ng_load64(seed + 8 * i);
    compress_64(digest, message);
    for (size_t i = 0; i < 4; i++)
        ng_store64(out + 8 * i, digest[i]);
    ntrugen_wipe(message, sizeof message);
    ntrugen_wipe(digest, sizeof digest);
}
