#include "tests/formats/sha256.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* The first 32 bits of the fraction of a square or cube root, by Newton's method. */
static uint32_t root_bits(unsigned number, unsigned power)
{
    double x = 2;
    for (int i = 0; i < 20; i++)
        x = ((power - 1) * x + number / (power == 2 ? x : x * x)) / power;
    return (uint32_t)(uint64_t)(x * 4294967296.0);
}

static bool is_prime(unsigned number)
{
    for (unsigned factor = 2; factor * factor <= number; factor++)
        if (number % factor == 0)
            return false;
    return true;
}

void sha256_init(sha256 *hash)
{
    hash->size = 0;
    for (unsigned i = 0, number = 2; i < 64; number++) {
        if (!is_prime(number))
            continue;
        if (i < 8)
            hash->state[i] = root_bits(number, 2);
        hash->constants[i++] = root_bits(number, 3);
    }
}

static uint32_t turn(uint32_t x, unsigned count)
{
    return x >> count | x << (32 - count);
}

static void compress(sha256 *hash)
{
    uint32_t w[64] = {0};
    for (size_t i = 0; i < 64; i++)
        w[i / 4] = w[i / 4] << 8 | hash->block[i];
    for (size_t i = 16; i < 64; i++)
        w[i] = w[i - 16] + (turn(w[i - 15], 7) ^ turn(w[i - 15], 18) ^ w[i - 15] >> 3) + w[i - 7] +
               (turn(w[i - 2], 17) ^ turn(w[i - 2], 19) ^ w[i - 2] >> 10);

    /* The eight working values are a window that moves down by one place a round. */
    uint32_t values[72];
    uint32_t *v = values + 64;
    memcpy(v, hash->state, sizeof hash->state);
    for (size_t i = 0; i < 64; i++, v--) {
        uint32_t t = v[7] + (turn(v[4], 6) ^ turn(v[4], 11) ^ turn(v[4], 25)) +
                     ((v[4] & v[5]) | (~v[4] & v[6])) + hash->constants[i] + w[i];
        v[3] += t;
        v[-1] =
            t + (turn(v[0], 2) ^ turn(v[0], 13) ^ turn(v[0], 22)) + ((v[0] & v[1]) | (v[2] & (v[0] | v[1])));
    }
    for (size_t i = 0; i < 8; i++)
        hash->state[i] += v[i];
}

void sha256_absorb(sha256 *hash, const uint8_t *data, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        hash->block[hash->size++ % 64] = data[i];
        if (hash->size % 64 == 0)
            compress(hash);
    }
}

void sha256_finish(sha256 *hash, char digest[65])
{
    uint64_t bits = 8 * hash->size;
    sha256_absorb(hash, &(uint8_t){0x80}, 1);
    while (hash->size % 64 != 56)
        sha256_absorb(hash, &(uint8_t){0}, 1);
    for (int shift = 56; shift >= 0; shift -= 8)
        sha256_absorb(hash, &(uint8_t){(uint8_t)(bits >> shift)}, 1);
    for (size_t i = 0; i < 8; i++)
        (void)snprintf(digest + 8 * i, 9, "%08x", (unsigned)hash->state[i]);
}
