/* solves DEGREE Q BACKEND ROUNDS: times ntrugen_solve64 on Gaussian pairs of the size that schemes use for
 * this q, in turns with falcon-1024 keys, and prints one JSON object with the last pair. */
#define _POSIX_C_SOURCE 200809L
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include <ntrugen/solve.h>

#include "bench/clock.h"

#define KEYS_PER_ROUND 8

static int32_t f[NTRUGEN_SOLVE64_MAX_DEGREE], g[NTRUGEN_SOLVE64_MAX_DEGREE];
static int64_t F[NTRUGEN_SOLVE64_MAX_DEGREE], G[NTRUGEN_SOLVE64_MAX_DEGREE];

/* Twelve uniform numbers add up to nearly a Gaussian one, of variance 1. Returns the squared length. */
static uint64_t draw(int32_t *a, size_t n, double deviation)
{
    static uint64_t state = 1;
    uint64_t squares = 0;
    for (size_t i = 0; i < n; i++) {
        double x = -6;
        for (int term = 0; term < 12; term++) {
            state = state * 6364136223846793005U + 1442695040888963407U; /* Knuth's generator */
            x += (double)(state >> 11) * 0x1p-53;
        }
        a[i] = (int32_t)(x * deviation + (x < 0 ? -0.5 : 0.5));
        squares += (uint64_t)((int64_t)a[i] * a[i]);
    }
    return squares;
}

static double time_keys(const ntrugen_backend *backend, uint64_t round)
{
    static const uint8_t seed[NTRUGEN_SEED_MIN] = {0};
    static uint8_t work[1 << 18];
    double start = now_us();
    for (uint64_t i = 0; i < KEYS_PER_ROUND; i++) {
        ntrugen_key key;
        ntrugen_options options = {.backend = backend, .index = round * KEYS_PER_ROUND + i};
        if (ntrugen_keygen(&key, ntrugen_scheme_find("falcon-1024"), seed, sizeof seed, &options, work,
                           sizeof work) != NTRUGEN_OK)
            abort();
    }
    return (now_us() - start) / KEYS_PER_ROUND;
}

int main(int argc, char **argv)
{
    const ntrugen_backend *backend = argc == 5 ? ntrugen_backend_find(argv[3]) : NULL;
    size_t n = backend ? strtoul(argv[1], NULL, 10) : 0;
    uint64_t q = backend ? strtoull(argv[2], NULL, 10) : 0;
    /* As in Falcon, the length is at most 1.17 sqrt(q), which is about its mean. */
    uint64_t bound = (uint64_t)(1.17 * 1.17 * (double)q);
    size_t size = ntrugen_solve64_work_size(n, q, bound);
    uint64_t rounds = size ? strtoull(argv[4], NULL, 10) : 0;
    void *work = rounds ? malloc(size) : NULL;
    if (!work) {
        (void)fputs("usage: solves DEGREE Q BACKEND ROUNDS\n", stderr);
        return 2;
    }
    double variance = (double)bound / (double)(2 * n);
    double deviation = variance;
    for (int step = 0; step < 64; step++)
        deviation = (deviation + variance / deviation) / 2;

    double solve_us = 0;
    double key_us = 0;
    uint64_t refined = 0;
    for (uint64_t round = 0; round < rounds;) {
        if (draw(f, n, deviation) + draw(g, n, deviation) > bound)
            continue;
        uint32_t refinements;
        double start = now_us();
        ntrugen_status status = ntrugen_solve64(F, G, &refinements, f, g, n, q, bound, backend, work, size);
        if (status == NTRUGEN_ERR_NOT_COPRIME)
            continue;
        if (status != NTRUGEN_OK)
            abort();
        solve_us += now_us() - start;
        refined += refinements > 0;
        key_us += time_keys(backend, round++);
    }
    printf("{\"solve_us\": %.1f, \"key_us\": %.1f, \"bytes\": %zu, \"refined\": %" PRIu64 ", \"columns\": [",
           solve_us / (double)rounds, key_us / (double)rounds, size, refined);
    for (size_t i = 0; i < n; i++)
        printf("%s[%" PRId32 ",%" PRId32 ",%" PRId64 ",%" PRId64 "]", i ? "," : "", f[i], g[i], F[i], G[i]);
    puts("]}");
    free(work);
    return 0;
}
