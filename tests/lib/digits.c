/* Products of big-integer polynomials against the schoolbook on plain arrays, and RNS round trips. */
#include "lib/ntrugen/ring/primes.h"
#include "lib/ntrugen/ring/rns.h"
#include "tests/lib/support.h"

#define HALF (1 << (NG_DIGIT_BITS - 1))
#define MOST_DIGITS 2048

static ng_poly random_poly(ng_arena *arena, unsigned logm, size_t rows, uint64_t *state, int round)
{
    ng_poly a = {NG_TAKE(arena, int32_t, rows << logm), logm, rows};
    for (size_t i = 0; i < ng_poly_size(a); i++)
        a.digits[i] = (int32_t)random_or_extreme(state, round, -HALF, HALF - 1);
    return a;
}

/* Whether `got` is a(x^step) b(sign x), from row `first` and at every stride-th coefficient, to within 0.51
 * of its last place and modulo the place above its first. */
static bool is_product(ng_poly got, size_t first, size_t stride, ng_poly a, ng_poly b, int sign)
{
    size_t m = (size_t)1 << b.logm;
    size_t step = m >> a.logm;
    for (size_t k = 0; k < m; k += stride) {
        int64_t sums[MOST_DIGITS] = {0};
        for (size_t x = 0; x < ng_poly_size(a); x++) {
            size_t j = (k + 2 * m - x % (m / step) * step) % (2 * m);
            int64_t factor = (int64_t)a.digits[x] * (j < m ? 1 : -1) * (j % 2 ? sign : 1);
            for (size_t l = 0; l < b.rows; l++)
                sums[(x >> a.logm) + l] += factor * b.digits[l * m + j % m];
        }
        double below = 0;
        for (size_t l = 0; l < first + got.rows; l++) {
            int32_t digit = l < first ? 0 : got.digits[((l - first) << got.logm) + k / stride];
            int64_t rest = (int64_t)reduced(sums[l] - digit + HALF, 2 * HALF) - HALF;
            sums[l + 1] += (sums[l] - digit - rest) / (2 * HALF);
            below = l < first ? (below + (double)rest) / (2 * HALF) : below;
            if ((l >= first && rest != 0 && (l > first || fabs((double)rest + below) > 0.51)) ||
                abs(digit) > HALF + 1)
                return false;
        }
    }
    return true;
}

static void products(const ntrugen_backend *backend, unsigned logm, size_t rows, uint64_t *state, int round)
{
    ng_arena arena = test_arena();
    ng_poly a = random_poly(&arena, logm, rows, state, round);
    ng_poly b = random_poly(&arena, logm, rows + 1, state, round);
    ng_poly out = random_poly(&arena, logm, 2 * rows + 1, state, round);
    ng_poly_mul(backend, out, a, b, arena);
    CHECK(is_product(out, 0, 1, a, b, 1));
    out.digits[0] ^= 1;
    CHECK(!is_product(out, 0, 1, a, b, 1));

    ng_poly integer = random_poly(&arena, 0, rows + 2, state, round);
    out.rows = rows + 1;
    ng_poly_scale(backend, out, b, integer, arena);
    CHECK(is_product(out, b.rows, 1, integer, b, 1));
    if (logm == 0)
        return;

    ng_poly t = random_poly(&arena, logm - 1, 2 * rows + 1, state, round);
    ng_poly_lift(backend, out, t, a, arena);
    CHECK(is_product(out, t.rows - out.rows, 1, t, a, -1));
    out = (ng_poly){out.digits, logm - 1, 2 * rows};
    ng_poly_norm(backend, out, a, arena);
    CHECK(is_product(out, 0, 2, a, a, -1));
}

/* To residues, which are checked by Horner's rule, and back. */
static void round_trip(const ntrugen_backend *backend, unsigned logm, size_t primes, uint64_t *state,
                       int round)
{
    size_t m = (size_t)1 << logm;
    ng_arena arena = test_arena();
    ng_basis basis = ng_basis_of(primes);
    ng_poly a = random_poly(&arena, logm, primes, state, round);
    for (size_t k = 0; k < m; k++)
        a.digits[(primes - 1) * m + k] /= 2; /* below M/2 */
    ng_poly t = random_poly(&arena, logm, ng_basis_rows(&basis), state, round);
    uint32_t *residues = NG_TAKE(&arena, uint32_t, m);
    memset(t.digits, 0, ng_poly_size(t) * sizeof *t.digits);
    for (size_t i = 0; i < primes; i++) {
        const ng_prime *prime = &basis.primes[i];
        const int32_t *weights = ng_digit_weights(prime, t.rows, &arena);
        ng_to_residues(backend, residues, a, weights, prime);
        for (size_t k = 0; k < m; k++) {
            uint64_t sum = 0;
            for (size_t l = a.rows; l-- > 0;)
                sum = reduced((int64_t)(sum << NG_DIGIT_BITS) + a.digits[l * m + k], prime->p);
            CHECK(reduced((int32_t)residues[k], prime->p) == (sum << 32) % prime->p);
            uint32_t term = ng_mod_mul((uint32_t)sum, ng_fraction_scale(&basis, i, weights, t.rows), prime);
            residues[k] = (uint32_t)ng_mod_centre(term, prime->p);
        }
        ng_kernels(backend, 2 * m)->add_fraction(t.digits, (const int32_t *)residues, m, t.rows, prime);
    }
    ng_poly back = {t.digits, logm, a.rows};
    ng_poly one = {(int32_t[]){1}, 0, 1};
    ng_times_modulus(backend, back, t, &basis, arena);
    CHECK(is_product(back, 0, 1, one, a, 1));
}

#if NG_LANES
/* Through the transforms of each bundle and back,. The first group's tables go furthest. */
static void bundled_round_trip(const ntrugen_backend *backend, unsigned logm, uint64_t *state, int round)
{
    ng_arena arena = test_arena();
    const ng_basis *basis = &NG_BUNDLE_BASES[NG_GROUP_PRIMES];
    const ng_bundle_kernels *kernels = ng_kernels(backend, (size_t)2 << logm)->bundle;
    ng_poly a = random_poly(&arena, logm, basis->count, state, round);
    for (size_t k = 1; k <= (size_t)1 << logm; k++)
        a.digits[ng_poly_size(a) - k] /= 2; /* below M/2 */
    ng_poly t = random_poly(&arena, logm, ng_basis_rows(basis), state, round);
    memset(t.digits, 0, ng_poly_size(t) * sizeof *t.digits);
    uint32_t *spectrum = NG_TAKE(&arena, uint32_t, kernels->lanes << logm);
    for (size_t i = 0; i < basis->count; i += kernels->lanes) {
        ng_rns_prime bundle;
        ng_rns_open_bundle(&bundle, i, logm, kernels);
        ng_rns_spectrum(&bundle, spectrum, a);
        ng_rns_add_term(&bundle, t, spectrum, basis);
    }
    ng_poly back = {t.digits, logm, a.rows};
    ng_times_modulus(backend, back, t, basis, arena);
    CHECK(is_product(back, 0, 1, (ng_poly){(int32_t[]){1}, 0, 1}, a, 1));
}
#endif

int main(void)
{
    uint64_t state = 3;
    FOR_EACH_BACKEND (backend) {
        for (unsigned shape = 0; shape < 7 * 5; shape++) {
            unsigned logm = shape / 5;
            int round = (int)shape % 5;
            /* The last has as many terms as a sum may. */
            products(backend, logm, 1, &state, round);
            products(backend, logm, 2, &state, round);
            products(backend, logm, 3, &state, round);
            products(backend, logm, (size_t)500 >> logm, &state, round);
#if NG_LANES
            if (ng_has_lanes(backend) && logm >= 3)
                bundled_round_trip(backend, logm, &state, round);
#endif
            for (size_t primes = 1; primes <= NG_RNS_PRIMES; primes += primes < 4 ? 1 : 7)
                round_trip(backend, logm, primes, &state, round);
        }
    }
    return 0;
}
