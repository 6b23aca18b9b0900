/* ntrugen_solve64: its limits, its memory and its refinements. scripts/solve-against-model checks that the
 * solutions are the canonical ones. */
#include "ntrugen/solve.h"
#include "tests/lib/support.h"

#define MOST_N NTRUGEN_SOLVE64_MAX_DEGREE
#define MOST_Q NTRUGEN_SOLVE64_MAX_Q
#define LIMIT NTRUGEN_SOLVE64_MAX_COEFFICIENT

static int32_t f[MOST_N], g[MOST_N];
static int64_t F[MOST_N], G[MOST_N];
static uint32_t refinements;

/* Coefficient k of f G - g F, modulo 2^64. */
static uint64_t determinant(size_t n, size_t k)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < n; i++) {
        size_t j = (k - i) & (n - 1);
        uint64_t term = (uint64_t)f[i] * (uint64_t)G[j] - (uint64_t)g[i] * (uint64_t)F[j];
        sum += i <= k ? term : 0 - term;
    }
    return sum;
}

/* In a buffer of exactly the stated size, at an odd address, which must come back wiped. */
static ntrugen_status solve(size_t n, uint64_t q, uint64_t length, const ntrugen_backend *backend)
{
    size_t size = ntrugen_solve64_work_size(n, q, length);
    uint8_t *work = calloc(size + 1, 1);
    CHECK(work);
    ntrugen_status status = ntrugen_solve64(F, G, &refinements, f, g, n, q, length, backend, work + 1, size);
    for (size_t i = 0; i <= size; i++)
        CHECK(work[i] == 0);
    free(work);
    for (size_t k = 0; status == NTRUGEN_OK && k < n; k += 1 + n / 64)
        CHECK(determinant(n, k) == (k ? 0 : q));
    return status;
}

static void clear(void)
{
    memset(f, 0, sizeof f);
    memset(g, 0, sizeof g);
}

/* a = (1 + x + x^2)^power, which is a unit, and about n^-power at a root. */
static void pinch(int32_t *a, size_t power)
{
    a[0] = 1;
    for (size_t done = 0; done < power; done++) {
        for (size_t i = 2 * power; i > 0; i--)
            a[i] += a[i - 1] + (i > 1 ? a[i - 2] : 0);
    }
}

/* Ordinary pairs need no refinement, under a bound that is exact or loose. */
static void ordinary_pair(size_t n, uint64_t q, int32_t most, const ntrugen_backend *backend, uint64_t *state)
{
    ntrugen_status status;
    do {
        uint64_t length = 0;
        for (size_t i = 0; i < n; i++) {
            f[i] = (int32_t)random_between(state, -most, most);
            g[i] = (int32_t)random_between(state, -most, most);
            length += (uint64_t)((int64_t)f[i] * f[i] + (int64_t)g[i] * g[i]);
        }
        CHECK(solve(n, q, length - 1, backend) == NTRUGEN_ERR_LIMITS);
        status = solve(n, q, length << (test_random(state) & 2), backend);
    } while (status == NTRUGEN_ERR_NOT_COPRIME);
    CHECK(status == NTRUGEN_OK && refinements == 0);
}

/* The memory depends on the path and the bounds alone. These pairs take every path that needs more: the tower
 * for all pairs, several chunks of G, and a reciprocal from a constant. */
static void most_memory(size_t n, uint64_t length)
{
    clear();
    pinch(f, 5);
    pinch(g, 4);
    CHECK(solve(n, 1, length, NULL) == NTRUGEN_OK && (n < 128 || refinements > 10));
    clear();
    pinch(f, 9);
    pinch(g, 3);
    CHECK(solve(n, 1 << 30, length, NULL) == NTRUGEN_OK && (n < 128 || refinements > 10));
}

static void refusals(void)
{
    clear();
    f[0] = 1;
    CHECK(solve(4, MOST_Q, 1, NULL) == NTRUGEN_OK && G[0] == MOST_Q);
    CHECK(solve(4, MOST_Q + 1, 1, NULL) == NTRUGEN_ERR_LIMITS && solve(4, 0, 1, NULL) == NTRUGEN_ERR_LIMITS);
    CHECK(solve(1, 1, 1, NULL) == NTRUGEN_ERR_LIMITS && solve(6, 1, 1, NULL) == NTRUGEN_ERR_LIMITS);
    CHECK(solve(2 * MOST_N, 1, 1, NULL) == NTRUGEN_ERR_LIMITS);
    CHECK(ntrugen_solve64(F, G, NULL, f, NULL, 4, 1, 1, NULL, G, 1) == NTRUGEN_ERR_ARGUMENT);
    CHECK(ntrugen_solve64(F, G, NULL, f, g, 4, 1, 1, NULL, G, 1) == NTRUGEN_ERR_WORK_SIZE);
    const int32_t beyond[] = {LIMIT + 1, -LIMIT - 1, INT32_MIN};
    for (size_t i = 0; i < NG_COUNT(beyond); i++) {
        g[3] = beyond[i];
        CHECK(solve(4, 1, UINT64_MAX, NULL) == NTRUGEN_ERR_LIMITS);
    }
    clear();
    CHECK(solve(4, 1, 0, NULL) == NTRUGEN_ERR_NOT_COPRIME);

    /* With g = 0, G is q/f. Its size crosses 64 bits as q grows, and at last is refused for f alone. */
    pinch(f, 6);
    CHECK(solve(128, 1 << 30, UINT64_MAX, NULL) == NTRUGEN_OK);
    int64_t largest = 0;
    for (size_t i = 0; i < 128; i++)
        largest = llabs(G[i] >> 30) > largest ? llabs(G[i] >> 30) : largest;
    CHECK(solve(128, (uint64_t)(INT64_MAX / largest), UINT64_MAX, NULL) == NTRUGEN_OK);
    CHECK(solve(128, (uint64_t)(INT64_MAX / largest) + 2, UINT64_MAX, NULL) == NTRUGEN_ERR_TOO_LARGE &&
          G[0] == 0);
    clear();
    pinch(f, 13);
    CHECK(solve(128, MOST_Q, UINT64_MAX, NULL) == NTRUGEN_ERR_TOO_LARGE);
}

/* With an argument, it takes the largest bound at every degree, which is slow under an emulator or a
 * sanitizer. */
int main(int argc, char **argv)
{
    (void)argv;
    uint64_t state = 16;
    refusals();
    FOR_EACH_BACKEND (backend) {
        for (size_t n = 2; n <= 512; n *= 2) {
            ordinary_pair(n, MOST_Q, LIMIT, backend, &state);
            ordinary_pair(n, n < 16 ? MOST_Q : 12289, n < 16 ? 1000 : 10, backend, &state);
        }
    }
    ordinary_pair(2048, MOST_Q, 5, NULL, &state);
    for (size_t n = 32; n <= (argc > 1 ? MOST_N : 128); n *= 2) {
        most_memory(n, UINT64_MAX);
        most_memory(n, 1 << 26);
    }
    return 0;
}
