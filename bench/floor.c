/* The time that a key's hashing alone takes, which no solver can remove. It counts the calls that real keys
 * make to the hashing kernels, and then times those calls with nothing between them. */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>

#include "bench/clock.h"
#include "lib/kernels/backend.h"
#include "lib/ntrugen/schemes/scheme.h"

#define KEYS 1000

static const ntrugen_backend *real;
static struct {
    size_t single, fourfold, bat_polynomials;
} calls;

static void count_single(uint64_t state[25])
{
    calls.single++;
    real->keccak(state);
}

static void count_fourfold(uint64_t states[100])
{
    calls.fourfold++;
    real->keccak_x4(states);
}

static void count_bat(int8_t *out, uint32_t first_block, size_t blocks, const uint8_t key[32],
                      const uint64_t *table, size_t table_size)
{
    calls.bat_polynomials++;
    real->bat_sample(out, first_block, blocks, key, table, table_size);
}

static int report(const ntrugen_scheme *scheme)
{
    static uint8_t work[1 << 17];
    static _Alignas(64) uint64_t states[100];
    const uint8_t seed[32] = {0};
    const uint64_t one_entry[1] = {0}; /* the least table that BAT's sampler takes */
    ntrugen_backend counting = *real;
    counting.keccak = count_single;
    counting.keccak_x4 = count_fourfold;
    counting.bat_sample = count_bat;
    calls.single = calls.fourfold = calls.bat_polynomials = 0;
    for (uint64_t i = 0; i < KEYS; i++) {
        ntrugen_key key;
        ntrugen_options options = {.index = i, .backend = &counting};
        if (ntrugen_keygen(&key, scheme, seed, sizeof seed, &options, work, sizeof work) != NTRUGEN_OK)
            return 1;
    }

    double start = now_us();
    for (size_t i = 0; i < calls.single; i++)
        real->keccak(states);
    for (size_t i = 0; i < calls.fourfold; i++)
        real->keccak_x4(states);
    for (size_t i = 0; i < calls.bat_polynomials; i++)
        real->bat_sample((int8_t *)work, 0, ntrugen_scheme_degree(scheme) / 4, seed, one_entry, 1);
    return printf("{\"backend\": \"%s\", \"scheme\": \"%s\", \"mean_us\": %.2f}\n", real->name, scheme->name,
                  (now_us() - start) / KEYS) < 0;
}

int main(void)
{
    for (real = ntrugen_backend_at(0); real; real = real->narrower) {
        for (size_t i = 0; i < NG_SCHEME_COUNT; i++) {
            if (NG_SCHEMES[i].logn >= 8 && report(&NG_SCHEMES[i]) != 0)
                return 1;
        }
    }
    return 0;
}
