/* ntrugen_solve, at and beyond its limits. */
#include "tests/lib/support.h"

static int32_t F[MAX_N];
static int32_t G[MAX_N];

/* In a buffer of exactly the stated size, at an odd address, which must come back wiped. */
static ntrugen_status solve(const int8_t *f, const int8_t *g, size_t n, uint32_t q,
                            const ntrugen_backend *backend)
{
    size_t size = ntrugen_solve_work_size(n);
    uint8_t *work = calloc(size + 1, 1);
    CHECK(work);
    ntrugen_status status = ntrugen_solve(F, G, f, g, n, q, backend, work + 1, size);
    for (size_t i = 0; i <= size; i++)
        CHECK(work[i] == 0);
    free(work);
    CHECK(status != NTRUGEN_OK || (solves(F, G, f, g, n, q) && is_reduced(F, G, f, g, n)));
    return status;
}

static int64_t gcd(int64_t a, int64_t b)
{
    return b ? gcd(b, a % b) : a;
}

/* At degree 2 a resultant is a sum of two squares, so the verdict is known. Ties are common here. */
static void all_tiny_pairs(void)
{
    for (int code = 0; code < 7 * 7 * 7 * 7; code++) {
        int8_t f[2] = {(int8_t)(code % 7 - 3), (int8_t)(code / 7 % 7 - 3)};
        int8_t g[2] = {(int8_t)(code / 49 % 7 - 3), (int8_t)(code / 343 - 3)};
        bool coprime = gcd(f[0] * f[0] + f[1] * f[1], g[0] * g[0] + g[1] * g[1]) == 1;
        CHECK(solve(f, g, 2, code % 2 ? 1 : 12289, NULL) == (coprime ? NTRUGEN_OK : NTRUGEN_ERR_NOT_COPRIME));
    }
}

static void random_pairs(const ntrugen_backend *backend, size_t n, uint64_t *state)
{
    int8_t f[MAX_N];
    int8_t g[MAX_N];
    /* The second size comes near the limit on the length. */
    int most = (int)fmin(127, sqrt(1.3 * NTRUGEN_SOLVE_MAX_SQUARED_LENGTH / (double)n) - 1);
    for (int solved = 0; solved < 4;) {
        random_small(state, f, n, solved % 2 ? most : 2);
        random_small(state, g, n, solved % 2 ? most : 2);
        ntrugen_status status = solve(f, g, n, solved < 2 ? 1 : NTRUGEN_SOLVE_MAX_Q, backend);
        CHECK(status == NTRUGEN_OK || status == NTRUGEN_ERR_NOT_COPRIME ||
              (status == NTRUGEN_ERR_LIMITS && n < 128));
        solved += status == NTRUGEN_OK;
    }
}

/* Constants have the largest resultants that their length allows. */
static void constants(void)
{
    int8_t f[MAX_N] = {127};
    int8_t g[MAX_N] = {126};
    CHECK(solve(f, g, MAX_N, 12289, NULL) == NTRUGEN_OK);
    CHECK(solve(g, f, MAX_N, 12289, NULL) == NTRUGEN_OK);
    f[0] = 63;
    CHECK(solve(f, g, MAX_N, 12289, NULL) == NTRUGEN_ERR_NOT_COPRIME);
    f[0] = 1;
    g[0] = 0;
    CHECK(solve(f, g, MAX_N, 7, NULL) == NTRUGEN_OK && G[0] == 7);
}

static void refusals(void)
{
    int8_t f[MAX_N] = {1};
    int8_t g[MAX_N] = {-128};
    CHECK(solve(f, g, 4, 1, NULL) == NTRUGEN_ERR_LIMITS);
    memset(g, 12, sizeof g);
    CHECK(solve(f, g, MAX_N, 1, NULL) == NTRUGEN_ERR_LIMITS);
    CHECK(solve(f, g, 4, 0, NULL) == NTRUGEN_ERR_LIMITS);
    CHECK(solve(f, g, 4, NTRUGEN_SOLVE_MAX_Q + 1, NULL) == NTRUGEN_ERR_LIMITS);
    CHECK(solve(f, g, 1, 1, NULL) == NTRUGEN_ERR_LIMITS && solve(f, g, 6, 1, NULL) == NTRUGEN_ERR_LIMITS);
    CHECK(solve(f, g, 2 * MAX_N, 1, NULL) == NTRUGEN_ERR_LIMITS);
    CHECK(solve(NULL, g, 4, 1, NULL) == NTRUGEN_ERR_ARGUMENT);
    CHECK(ntrugen_solve(F, G, f, g, 4, 1, NULL, F, 100) == NTRUGEN_ERR_WORK_SIZE);

    /* (1 + x + x^2)^5 is below 10^-13 at a root, which is past what one Babai step repairs. The general
     * steps then need more than the 4096 + 80 n bytes that are enough for other pairs. */
    const int8_t flat[MAX_N] = {1, 5, 15, 30, 45, 51, 45, 30, 15, 5, 1};
    CHECK(solve(flat, f, MAX_N, 12289, NULL) == NTRUGEN_OK);
    size_t least = 4096 + 80 * MAX_N;
    CHECK(ntrugen_solve(F, G, flat, f, MAX_N, 12289, NULL, test_arena().next, least) ==
          NTRUGEN_ERR_WORK_SIZE);
    CHECK(ntrugen_solve(F, G, f, flat, MAX_N, 12289, NULL, test_arena().next, least) == NTRUGEN_OK);
}

int main(void)
{
    uint64_t state = 6;
    all_tiny_pairs();
    constants();
    refusals();
    FOR_EACH_BACKEND (backend) {
        for (size_t n = 2; n <= MAX_N; n *= 2)
            random_pairs(backend, n, &state);
    }
    return 0;
}
