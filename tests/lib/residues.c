/* The NTT and the pointwise kernels against evaluation at each root, with plain division. */
#include "lib/ntrugen/ring/field.h"
#include "lib/ntrugen/ring/primes.h"
#include "tests/lib/support.h"

static int64_t most_for(uint64_t p)
{
    return (int64_t)(p >> 28 ? p : 8 * p) - 1;
}

/* From the range of a residue, which it checks, to [0, p). */
static uint64_t lifted(uint32_t x, uint64_t p)
{
    CHECK(llabs((int32_t)x) <= most_for(p));
    return reduced((int32_t)x, p);
}

static uint64_t plain(uint32_t x, uint64_t p)
{
    return lifted(x, p) * power_mod((UINT64_C(1) << 32) % p, p - 2, p) % p;
}

/* The value that entry i of a spectrum stands for. */
static uint64_t evaluate(const ng_field *field, const int32_t *a, size_t i)
{
    uint64_t p = field->prime.p;
    size_t reversed = 0;
    for (unsigned bit = 0; bit < field->logn; bit++)
        reversed = 2 * reversed + (i >> bit & 1);
    uint64_t x =
        power_mod(plain((uint32_t)field->prime.root, p), (2 * reversed + 1) << (10 - field->logn), p);
    uint64_t sum = 0;
    for (size_t k = ng_degree(field); k-- > 0;)
        sum = (sum * x + reduced(a[k], p)) % p;
    return sum;
}

static void transforms(const ng_field *field, uint64_t *state, int round)
{
    size_t n = ng_degree(field);
    int64_t p = field->prime.p;
    int8_t small[MAX_N];
    int32_t a[2][MAX_N];
    uint32_t spectrum[MAX_N];
    for (size_t i = 0; i < n; i++) {
        a[0][i] = small[i] = (int8_t)random_or_extreme(state, round, -128, 127);
        a[1][i] = (int32_t)random_or_extreme(state, round, INT32_MIN, INT32_MAX);
    }
    for (size_t k = 0; k < 2; k++) {
        if (k == 0)
            ng_spectrum_of_small(field, spectrum, small);
        else
            ng_spectrum_of(field, spectrum, a[k]);
        for (size_t i = 0; i < n; i += n < 64 ? 1 : 7)
            CHECK(plain(spectrum[i], (uint64_t)p) == evaluate(field, a[k], i));
        const int32_t *back = ng_coefficients(field, spectrum);
        for (size_t i = 0; i < n; i++)
            CHECK(((int64_t)back[i] - a[k][i]) % p == 0 && 2 * llabs(back[i]) < p);
    }
}

static void pointwise(const ng_field *field, uint64_t *state, int round)
{
    size_t n = ng_degree(field);
    uint64_t p = field->prime.p;
    uint64_t unscale = plain(1, p);
    static uint32_t a[MAX_N];
    static uint32_t b[MAX_N];
    static uint32_t d[5][MAX_N];
    int32_t k[3];
    for (size_t i = 0; i < n; i++) {
        d[3][i] = d[4][i] = a[i] = (uint32_t)random_or_extreme(state, round, -most_for(p), most_for(p));
        d[1][i] = b[i] = (uint32_t)random_or_extreme(state, round, -most_for(p), most_for(p));
    }
    for (size_t i = 0; i < 3; i++)
        k[i] = (int32_t)random_or_extreme(state, round, 1 - (int64_t)p, (int64_t)p - 1);
    if (round == 4)
        d[3][n - 1] = d[4][n - 1] = a[n - 1] = p >> 28 ? 0 : 3 * (uint32_t)p;
    ng_field_mul(field, d[0], a, b);
    ng_field_mul_adjoint(field, d[1], a, d[1]);
    ng_field_mix(field, d[2], k[0], a, k[1], b, k[2]);
    for (size_t i = 0; i < n; i++) {
        CHECK(lifted(d[0][i], p) == lifted(a[i], p) * unscale % p * lifted(b[i], p) % p);
        CHECK(lifted(d[1][i], p) == lifted(a[i], p) * unscale % p * lifted(b[n - 1 - i], p) % p);
        CHECK(lifted(d[2][i], p) == (reduced(k[0], p) * lifted(a[i], p) + reduced(k[1], p) * lifted(b[i], p) +
                                     (reduced(k[2], p) << 32) % p) %
                                        p);
    }
    bool any_zero = false;
    for (size_t i = 0; i < n; i++)
        any_zero |= lifted(a[i], p) == 0;
    CHECK(ng_field_is_unit(field, a) == (any_zero ? 0 : UINT32_MAX));

    /* The inverse transform takes the whole range too. */
    memcpy(d[0], a, sizeof a);
    const int32_t *back = ng_coefficients(field, d[0]);
    for (size_t i = 0; i < n; i += 61)
        CHECK(evaluate(field, back, i) == plain(a[i], p));

    ng_field half = *field;
    if (n == 1)
        return;
    uint32_t unit = ng_field_invert(field, d[3], test_arena());
    ng_field_norm(&half, d[0], a);
    ng_field_lift(&half, d[4], b);
    for (size_t i = 0; i < n; i++) {
        CHECK(lifted(d[0][i / 2], p) == lifted(a[i], p) * unscale % p * lifted(a[i ^ 1], p) % p);
        CHECK(lifted(d[4][i], p) == lifted(a[i ^ 1], p) * unscale % p * lifted(b[i / 2], p) % p);
        CHECK(lifted(d[3][i], p) * unscale % p * lifted(a[i], p) % p * unscale % p == (unit & 1));
    }
    CHECK(unit == ng_field_is_unit(field, a));
}

int main(void)
{
    const ng_prime *primes[] = {&NG_PRIME_FALCON, NG_PRIMES, NG_PRIMES + NG_RNS_PRIMES, NG_WIDE_PRIMES};
    uint64_t state = 2;
    FOR_EACH_BACKEND (backend) {
        for (unsigned shape = 0; shape < 4 * (NG_MAX_LOGN + 1); shape++) {
            ng_arena arena = test_arena();
            ng_field field;
            (void)ng_take(&arena, 8 * MAX_N); /* for the inversion */
            ng_field_open(&field, primes[shape % 4], shape / 4, backend, &arena);
            for (int round = 0; round < 5; round++) {
                transforms(&field, &state, round);
                pointwise(&field, &state, round);
            }
        }
    }
    return 0;
}
