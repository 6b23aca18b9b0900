/* The samplers against their tables, and the kernels that measure and shrink integers. */
#include "lib/base/bytes.h"
#include "lib/hash/blake2.h"
#include "lib/ntrugen/schemes/job.h"
#include "tests/lib/support.h"

/* Every one of the 65536 words, so the distribution is exactly the table's. */
static void falcon_words(const ntrugen_backend *backend, const ng_falcon_params *params)
{
    static uint8_t words[2 << 16];
    static int8_t out[1 << 16];
    for (size_t w = 0; w < sizeof out; w++) {
        words[2 * w] = (uint8_t)w;
        words[2 * w + 1] = (uint8_t)(w >> 8);
    }
    backend->falcon_sample(out, words, sizeof out, params->table, params->table_size);
    for (size_t w = 0; w < sizeof out; w++) {
        int expected = -params->table_size;
        for (size_t k = 0; k < params->table_size; k++)
            expected += (params->table[k] < w) + (65535U - params->table[k] < w);
        CHECK(out[w] == expected);
    }
}

static void bat_blocks(const ntrugen_backend *backend, const uint8_t key[32], const uint64_t *table,
                       size_t table_size)
{
    int8_t out[256];
    backend->bat_sample(out, 64, 64, key, table, table_size);
    for (uint32_t i = 0; i < sizeof out; i++) {
        uint8_t block[32];
        ng_blake2s_block(block, (64 + i / 4) / 4, i / 4 % 4, key);
        uint64_t word = ng_load64(block + 8 * (i % 4));
        int expected = -(int)table_size;
        for (size_t k = 0; k < table_size; k++)
            expected += (table[k] < word) + (UINT64_MAX - 1 - table[k] < word);
        CHECK(out[i] == expected);
    }
}

/* Random words never come near an entry, so these entries are put near a word. */
static void bat_near_ties(const ntrugen_backend *backend, const uint8_t key[32])
{
    uint8_t block[32];
    ng_blake2s_block(block, 16, 0, key);
    for (size_t i = 0; i < 4; i++) {
        uint64_t x = ng_load64(block + 8 * i);
        uint64_t high = UINT64_C(1) << 32;
        x = x >> 63 ? ~x : x;
        uint64_t table[] = {0, high - 1, x - high, x - 1, x, x + 1, x + high, x | (high - 1), INT64_MAX};
        bat_blocks(backend, key, table, NG_COUNT(table));
    }
}

static void hawk_bits(const ntrugen_backend *backend, size_t width, uint64_t *state, int round)
{
    uint8_t bits[512];
    int8_t out[256];
    for (size_t i = 0; i < sizeof bits; i++)
        bits[i] = (uint8_t)random_or_extreme(state, round, 0, 255);
    backend->hawk_sample(out, bits, sizeof out, width);
    for (size_t i = 0; i < sizeof out; i++) {
        int expected = -(int)width / 2;
        for (size_t bit = i * width; bit < (i + 1) * width; bit++)
            expected += bits[bit / 8] >> (bit % 8) & 1;
        CHECK(out[i] == expected);
    }
}

/* Hawk has no table: its coefficients are binomial. Chi-squared over 2^17 of them, with the rare values
 * pooled, has at most 12 degrees of freedom, and exceeds 50 once in a million. */
static void hawk_distribution(const ntrugen_scheme *scheme)
{
    size_t n = ntrugen_scheme_degree(scheme);
    int width = (int)n / 64;
    double counts[17] = {0};
    ntrugen_key key;
    CHECK(test_keygen(&key, scheme, 0, NULL) == NTRUGEN_OK);
    ng_job job = {.key = &key, .scheme = scheme, .n = n, .options.backend = ng_backend(NULL)};
    for (uint64_t seed = 0, done = 0; done < 1 << 17; seed++) {
        ng_store64(key.kgseed, seed);
        if (ng_family_of(scheme)->expand(&job, test_arena()) != NTRUGEN_OK)
            continue;
        for (size_t i = 0; i < 2 * n; i++, done++)
            counts[key.f[i] + width / 2]++;
    }
    double chi_squared = 0;
    double expected = ldexp(1, 17 - width);
    double pooled = 0;
    for (int ones = 0; ones <= width; ones++) {
        double excess = counts[ones] - expected;
        chi_squared += expected > 100 ? excess * excess / expected : 0;
        pooled += expected > 100 ? 0 : excess;
        expected *= (double)(width - ones) / (ones + 1);
    }
    CHECK(chi_squared < 50 && fabs(pooled) < 45);
}

static void integers(const ntrugen_backend *backend, uint64_t *state, int round)
{
    int8_t small[MAX_N];
    int32_t a[MAX_N];
    int32_t shrunk[MAX_N];
    ng_extent expected[2] = {{0}, {0}};
    for (size_t i = 0; i < MAX_N; i++) {
        small[i] = (int8_t)random_or_extreme(state, round, -128, 127);
        shrunk[i] = a[i] = (int32_t)random_or_extreme(state, round, 1 - (1 << 30), (1 << 30) - 1);
        for (size_t k = 0; k < 2; k++) {
            int64_t x = k ? a[i] : small[i];
            expected[k].squares += (uint64_t)(x * x);
            expected[k].bits |= (uint32_t)llabs(x);
            expected[k].odd ^= (uint32_t)x & 1;
        }
    }
    for (size_t k = 0; k < 2; k++) {
        ng_extent got = k ? backend->measure(a, MAX_N) : backend->measure_small(small, MAX_N);
        CHECK(got.squares == expected[k].squares && got.bits == expected[k].bits &&
              got.odd == expected[k].odd);
    }
    int32_t q = (int32_t[]){128, 257, 769}[round % 3];
    backend->shrink(shrunk, MAX_N, q, (int32_t)((((int64_t)1 << 32) + q / 2) / q));
    for (size_t i = 0; i < MAX_N; i++)
        CHECK((a[i] - shrunk[i]) % q == 0 && abs(shrunk[i]) <= 5 * q / 8 + 1);
}

int main(void)
{
    uint64_t state = 1;
    const uint8_t key[32] = {1, 2, 3};
    FOR_EACH_BACKEND (backend) {
        for (size_t i = 0; i < NG_SCHEME_COUNT; i++) {
            const ntrugen_scheme *scheme = &NG_SCHEMES[i];
            if (scheme->family == NTRUGEN_FALCON && scheme->logn >= 8)
                falcon_words(backend, &scheme->falcon);
            if (scheme->family == NTRUGEN_HAWK && backend == &ng_backend_portable)
                hawk_distribution(scheme);
            if (scheme->family == NTRUGEN_BAT) {
                bat_blocks(backend, key, scheme->bat.table, scheme->bat.table_size);
                bat_near_ties(backend, key);
            }
        }
        for (int round = 0; round < 12; round++) {
            integers(backend, &state, round);
            hawk_bits(backend, (size_t)4 << round % 3, &state, round / 3);
        }
    }
    return 0;
}
