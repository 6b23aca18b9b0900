/* The two FFTs keep to their error bounds, and a decision that is too close to call is left undecided. */
#include <float.h>

#include "lib/ntrugen/solver/quotient.h"
#include "tests/lib/support.h"

static void wide_fft(const ntrugen_backend *backend, unsigned logn, uint64_t *state, int round)
{
    size_t n = (size_t)1 << logn;
    size_t half = n / 2;
    long double points = (long double)half;
    /* What the reference itself may lose. */
    long double slack = ldexpl(LDBL_EPSILON, 64);
    int64_t a[MAX_N];
    int64_t b[MAX_N];
    for (size_t i = 0; i < n; i++)
        a[i] = b[i] = random_or_extreme(state, round, -(INT64_C(1) << 61) + 1, (INT64_C(1) << 61) - 1);
    /* The transform of x shows which root each output belongs to. */
    int64_t roots[MAX_N] = {0, INT64_C(1) << 60};
    backend = ng_kernels(backend, n / 2);
    backend->fft(roots, logn);
    backend->fft(b, logn);
    for (size_t j = 0; j < n / 2; j++) {
        long double turns = 1 + atan2l((long double)roots[half + j], (long double)roots[j]) / (2 * PI);
        value v = value_at(a, n, (size_t)(turns * (long double)n) % n);
        long double error =
            hypotl(v.re / points - (long double)b[j], v.im / points - (long double)b[half + j]);
        CHECK(error <= NG_FFT_ERROR(logn) + slack);
    }
    for (size_t i = 0; i < n; i++)
        b[i] /= 2;
    backend->inverse_fft(b, logn);
    for (size_t i = 0; i < n; i++)
        CHECK(llabs(b[i] - a[i] / (int64_t)n) <= 2 * NG_FFT_ERROR(logn) + 1);
}

static int ascending(const void *a, const void *b)
{
    long double difference = *(const long double *)a - *(const long double *)b;
    return (difference > 0) - (difference < 0);
}

/* Outputs come in the back end's own order, so both sides are sorted. */
static void narrow_fft(const ntrugen_backend *backend, unsigned logn, uint64_t *state, int round)
{
    size_t n = (size_t)1 << logn;
    int8_t small[MAX_N];
    int64_t a[MAX_N];
    uint32_t power[MAX_N / 2] = {0};
    uint32_t temp[MAX_N];
    long double sides[2][MAX_N / 2];
    unsigned shift = round < 4 ? 17 : 11;
    int most = round < 4 ? 127 : 3;
    for (size_t i = 0; i < n; i++)
        a[i] = small[i] = (int8_t)random_or_extreme(state, round, -most, most);
    backend = ng_kernels(backend, n / 2);
    backend->narrow_power(power, small, logn, shift, 5, temp);
    long double inverses = 0;
    for (size_t j = 0; j < n / 2; j++) {
        value v = value_at(a, n, j);
        sides[0][j] = ldexpl(hypotl(v.re, v.im), 24 - (int)(shift + logn));
        sides[1][j] = sqrtl(power[j] / 5.0L);
        power[j] = (uint32_t)random_or_extreme(state, round, 1 << 17, 1 << 22);
        inverses += 0x1p32L / power[j];
    }
    qsort(sides[0], n / 2, sizeof sides[0][0], ascending);
    qsort(sides[1], n / 2, sizeof sides[1][0], ascending);
    for (size_t j = 0; j < n / 2; j++)
        CHECK(sides[0][j] <= sides[1][j] && sides[1][j] <= sides[0][j] + 2);
    uint32_t sum = backend->narrow_inverse_sum(power, n / 2);
    CHECK(sum <= inverses && sum >= 0.99L * inverses);
    for (size_t j = 0; j < n / 2; j++)
        power[j] = round % 2 ? UINT32_MAX / 2 : 0;
    sum = backend->narrow_inverse_sum(power, n / 2);
    CHECK(round % 2 ? sum <= n : sum >= 0.99L * 0x1p22L * (long double)n);
}

static ng_real real_of(long double x)
{
    int exponent;
    long double fraction = frexpl(x, &exponent);
    return (ng_real){(uint64_t)ldexpl(fraction, 62), (uint8_t)(62 - exponent)};
}

static uint32_t *loaded(uint32_t *memory, const int64_t *a, size_t n)
{
    for (size_t i = 0; i < n; i++)
        memory[n + i] = (uint32_t)a[i];
    return memory;
}

/* D is twice a Gram polynomial, so that N = (2 k + 1) D/2 puts every quotient exactly on a half. */
static void decisions(const ntrugen_backend *backend, unsigned logn, uint64_t *state)
{
    size_t n = (size_t)1 << logn;
    ng_arena arena = test_arena();
    uint32_t *memory = NG_TAKE(&arena, uint32_t, 3 * n);
    int8_t f[MAX_N];
    int8_t g[MAX_N];
    int8_t odd[MAX_N];
    int32_t half[MAX_N];
    int64_t d[MAX_N];
    int64_t numerator[MAX_N] = {1};
    long double exact[MAX_N];
    random_small(state, f, n, 4);
    random_small(state, g, n, 4);
    gram(d, f, g, n);
    for (size_t i = 0; i < n; i++) {
        half[i] = (int32_t)d[i];
        d[i] *= 2;
        odd[i] = (int8_t)(2 * random_between(state, -3, 3) + 1);
    }
    ng_reciprocal reciprocal;
    ng_reciprocal_of(&reciprocal, loaded(memory, d, n), logn, backend);
    real_quotient(exact, numerator, d, n);
    CHECK(ng_reciprocal_below(&reciprocal, real_of(exact[0] * (1 + 0x1p-40L))) == NTRUGEN_OK);
    CHECK(ng_reciprocal_below(&reciprocal, real_of(exact[0] * (1 - 0x1p-40L))) ==
          NTRUGEN_ERR_ORTHOGONAL_BOUND);
    CHECK(ng_reciprocal_below(&reciprocal, real_of(exact[0])) == NTRUGEN_ERR_UNDECIDED || LDBL_MANT_DIG < 64);

    for (size_t i = 0; i < n; i++)
        numerator[i] = random_between(state, -5 * d[0], 5 * d[0]);
    real_quotient(exact, numerator, d, n);
    CHECK(ng_round_quotient(loaded(memory + n, numerator, n), &reciprocal, NULL) == 0);
    for (size_t i = 0; i < n; i++)
        CHECK((int32_t)memory[n + i] == (int32_t)floorl(exact[i] + 0.5L));

    /* A tie is provable only where the denominator is small, and then it rounds up. */
    memset(numerator, 0, sizeof numerator);
    add_product(numerator, half, odd, n, false);
    uint32_t undecided = ng_round_quotient(loaded(memory + n, numerator, n), &reciprocal, NULL);
    CHECK(undecided == (logn <= 3 ? 0 : UINT32_MAX));
    for (size_t i = 0; !undecided && i < n; i++)
        CHECK((int32_t)memory[n + i] == (odd[i] + 1) / 2);
}

int main(void)
{
    uint64_t state = 4;
    FOR_EACH_BACKEND (backend) {
        for (unsigned logn = 2; logn <= NG_MAX_LOGN; logn++) {
            decisions(backend, logn, &state);
            for (int round = 0; round < 6; round++) {
                wide_fft(backend, logn, &state, round);
                narrow_fft(backend, logn, &state, round);
            }
        }
    }
    return 0;
}
