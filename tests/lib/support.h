/* What the library's tests share: plain reference arithmetic, test data and scratch memory. */
#ifndef TESTS_LIB_SUPPORT_H
#define TESTS_LIB_SUPPORT_H

#include <math.h>
#include <stdbool.h>
#include <string.h>

#include "lib/base/arena.h"
#include "lib/kernels/backend.h"
#include "lib/ntrugen/schemes/scheme.h"
#include "tests/check.h"

#define MAX_N NG_MAX_DEGREE
#define PI 3.14159265358979323846264338327950288L

#define FOR_EACH_BACKEND(backend)                                                                            \
    for (const ntrugen_backend *(backend) = ntrugen_backend_at(0); (backend); (backend) = (backend)->narrower)

static inline ng_arena test_arena(void)
{
    static uint64_t memory[1 << 16];
    return ng_arena_over(memory, sizeof memory);
}

static inline int64_t random_between(uint64_t *state, int64_t least, int64_t most)
{
    return least + (int64_t)(test_random(state) % (uint64_t)(most - least + 1));
}

/* Round 0 gives the least value, 1 the greatest, 2 either, and later rounds any. */
static inline int64_t random_or_extreme(uint64_t *state, int round, int64_t least, int64_t most)
{
    if (round < 2)
        return round ? most : least;
    if (round == 2)
        return test_random(state) & 1 ? most : least;
    return random_between(state, least, most);
}

static inline void random_small(uint64_t *state, int8_t *a, size_t n, int most)
{
    for (size_t i = 0; i < n; i++)
        a[i] = (int8_t)random_between(state, -most, most);
}

static inline uint64_t reduced(int64_t x, uint64_t p)
{
    return (uint64_t)(x % (int64_t)p + (int64_t)p) % p;
}

static inline uint64_t power_mod(uint64_t x, uint64_t exponent, uint64_t p)
{
    uint64_t result = 1;
    for (; exponent > 0; exponent /= 2, x = x * x % p)
        result = exponent & 1 ? result * x % p : result;
    return result;
}

/* sum += a b, or a b*, modulo x^n + 1. */
static inline void add_product(int64_t *sum, const int32_t *a, const int8_t *b, size_t n, bool adjoint)
{
    for (size_t i = 0; i < n; i++) {
        for (size_t j = 0; j < n; j++) {
            size_t k = (adjoint ? i + 2 * n - j : i + j) & (2 * n - 1);
            sum[k & (n - 1)] += (k < n ? 1 : -1) * (int64_t)a[i] * b[j];
        }
    }
}

/* cos(pi k/n), which is sin(pi (k + n/2)/n). */
static inline long double cosine(size_t k, size_t n)
{
    static long double table[2 * MAX_N];
    if (table[0] == 0) {
        for (size_t i = 0; i < 2 * MAX_N; i++)
            table[i] = cosl(PI * (long double)i / MAX_N);
    }
    return table[k * (MAX_N / n) % (2 * MAX_N)];
}

typedef struct {
    long double re, im;
} value;

/* a at exp(i pi (2 j + 1)/n). */
static inline value value_at(const int64_t *a, size_t n, size_t j)
{
    value v = {0, 0};
    for (size_t i = 0; i < n; i++) {
        v.re += (long double)a[i] * cosine(i * (2 * j + 1), n);
        v.im += (long double)a[i] * cosine(i * (2 * j + 1) + 3 * n / 2, n);
    }
    return v;
}

/* a/d for a self-adjoint d. */
static inline void real_quotient(long double *out, const int64_t *a, const int64_t *d, size_t n)
{
    memset(out, 0, n * sizeof *out);
    for (size_t j = 0; j < n / 2; j++) {
        value v = value_at(a, n, j);
        long double scale = 2 / (value_at(d, n, j).re * (long double)n);
        for (size_t i = 0; i < n; i++) {
            size_t k = i * (2 * j + 1);
            out[i] += (v.re * cosine(k, n) + v.im * cosine(k + 3 * n / 2, n)) * scale;
        }
    }
}

/* f f* + g g* */
static inline void gram(int64_t *d, const int8_t *f, const int8_t *g, size_t n)
{
    int32_t wide[2][MAX_N];
    for (size_t i = 0; i < n; i++) {
        wide[0][i] = f[i];
        wide[1][i] = g[i];
        d[i] = 0;
    }
    add_product(d, wide[0], f, n, true);
    add_product(d, wide[1], g, n, true);
}

static inline bool solves(const int32_t *F, const int32_t *G, const int8_t *f, const int8_t *g, size_t n,
                          int64_t q)
{
    int64_t left[MAX_N] = {0};
    int64_t right[MAX_N] = {q};
    add_product(left, G, f, n, false);
    add_product(right, F, g, n, false);
    return memcmp(left, right, n * sizeof *left) == 0;
}

/* A value that floating point puts within 10^-9 of a half counts as a half. */
static inline bool is_reduced(const int32_t *F, const int32_t *G, const int8_t *f, const int8_t *g, size_t n)
{
    int64_t numerator[MAX_N] = {0};
    int64_t d[MAX_N] = {0};
    long double k[MAX_N];
    add_product(numerator, F, f, n, true);
    add_product(numerator, G, g, n, true);
    gram(d, f, g, n);
    real_quotient(k, numerator, d, n);
    for (size_t i = 0; i < n; i++) {
        if (k[i] < -0.5L - 1e-9L || k[i] > 0.5L - 1e-9L)
            return false;
    }
    return true;
}

/* A key from a fixed seed, in memory of its own that the next call reuses. */
static inline ntrugen_status test_keygen(ntrugen_key *key, const ntrugen_scheme *scheme, uint64_t index,
                                         const ntrugen_backend *backend)
{
    static uint8_t work[1 << 17];
    const uint8_t seed[32] = {7};
    ntrugen_options options = {.index = index, .backend = backend};
    return ntrugen_keygen(key, scheme, seed, sizeof seed, &options, work, sizeof work);
}

#endif
