/* Signatures must look the same from every side. This measures their mean and variance along each
 * Gram-Schmidt direction of the secret basis, found here by the schoolbook method, without the tree.
 *
 * With the arguments LOGN COUNT, it makes one longer run. */
#include <math.h>

#include "lib/sign/signer.h"
#include "tests/sign/fixture.h"

/* In standard deviations. A right signer passes it once in 26 million measurements. */
#define LIMIT 5.5

/* Four sums, so that each addition need not wait for the last. size is a multiple of 4. */
static double dot(const double *a, const double *b, size_t size)
{
    double sums[4] = {0};
    for (size_t i = 0; i < size; i += 4) {
        for (size_t j = 0; j < 4; j++)
            sums[j] += a[i + j] * b[i + j];
    }
    return sums[0] + sums[1] + sums[2] + sums[3];
}

/* out = sign x^turn a */
static void rotate(double *out, const int8_t *a, size_t n, size_t turn, int sign)
{
    for (size_t i = 0; i < n; i++)
        out[(i + turn) % n] = (i + turn < n ? sign : -sign) * a[i];
}

/* The 2n unit vectors. The sampler takes the rotations of (g, -f), then of (G, -F), in bit-reversed order. */
static double *directions_of(const fixture *t)
{
    size_t n = t->n, size = 2 * n;
    double *rows = calloc(size * size, sizeof *rows);
    CHECK(rows);
    for (size_t i = 0; i < size; i++) {
        double *row = rows + i * size;
        size_t turn = 0;
        for (unsigned bit = 0; bit < t->logn; bit++)
            turn = turn << 1 | (i >> bit & 1);
        rotate(row, i < n ? t->key.g : t->key.G, n, turn, 1);
        rotate(row + n, i < n ? t->key.f : t->key.F, n, turn, -1);
        for (const double *earlier = rows; earlier < row; earlier += size) {
            double along = dot(row, earlier, size);
            for (size_t j = 0; j < size; j++)
                row[j] -= along * earlier[j];
        }
        double length = sqrt(dot(row, row, size));
        for (size_t j = 0; j < size; j++)
            row[j] /= length;
    }
    return rows;
}

/* Signs a counter, and recovers (s1, s2) from the bytes and the public key. */
static void next_vector(double *s, fixture *t, size_t counter)
{
    int16_t point[NG_POINT_ROOM(NG_MAX_DEGREE)], s2[NG_MAX_DEGREE];
    int32_t s1[NG_MAX_DEGREE], turned[2 * NG_MAX_DEGREE];
    uint8_t text[4] = {(uint8_t)counter, (uint8_t)(counter >> 8), (uint8_t)(counter >> 16)};
    ntrugen_message message = {.data = text, .size = sizeof text};
    ntrugen_signature signature;
    ng_shake shake;
    CHECK(fixture_sign(t, &signature, &message) == NTRUGEN_OK);
    CHECK(ng_signature_decode(s2, t->logn, signature.bytes, signature.size));
    CHECK(ng_hash_message(&shake, signature.bytes + NG_NONCE_OFFSET, &message, NULL));
    ng_hash_to_point(point, &shake, &ng_modq_scalar, t->logn);

    /* The sums stay below |s2| |h|, which is under 2^31 as h is centred. */
    const int32_t q = NG_FALCON_Q;
    size_t n = t->n;
    for (size_t i = 0; i < n; i++) {
        turned[n + i] = t->key.h[i] > q / 2 ? t->key.h[i] - q : t->key.h[i];
        turned[i] = -turned[n + i];
        s1[i] = point[i];
    }
    for (size_t j = 0; j < n; j++) {
        for (size_t i = 0; i < n; i++)
            s1[i] -= s2[j] * turned[n + i - j];
    }
    for (size_t i = 0; i < n; i++) {
        s[i] = remainder(s1[i], q);
        s[n + i] = s2[i];
    }
}

/* P(chi-squared with 2k degrees of freedom < x) */
static double chi_squared_below(size_t k, double x)
{
    double above = 0, log_term = -x / 2;
    for (size_t i = 1; i <= k; i++) {
        above += exp(log_term);
        log_term += log(x / 2 / (double)i);
    }
    return 1 - above;
}

/* sigma^2, less the little that the bound on the norm cuts off. */
static double expected_variance(const fixture *t)
{
    double variance = NG_MOST_LENGTH * pow(NG_SIGMA_MIN[t->logn], 2),
           bound = NG_NORM_BOUND[t->logn] / variance;
    return variance * chi_squared_below(t->n + 1, bound) / chi_squared_below(t->n, bound);
}

/* How far a mean of `count` squared normal deviates is from 1, as one itself (Wilson and Hilferty). */
static double variance_deviate(double mean, double count)
{
    return fabs(cbrt(mean) - 1 + 2 / (9 * count)) / sqrt(2 / (9 * count));
}

/* The greatest deviate among each direction's mean and variance, and the variance over all of them. */
static double worst_deviate(fixture *t, size_t count, const char *label)
{
    size_t size = 2 * t->n;
    double *directions = directions_of(t), s[2 * NG_MAX_DEGREE] = {0};
    double sums[2 * NG_MAX_DEGREE] = {0}, squares[2 * NG_MAX_DEGREE] = {0};
    for (size_t k = 0; k < count; k++) {
        next_vector(s, t, k);
        for (size_t i = 0; i < size; i++) {
            double along = dot(s, directions + i * size, size);
            sums[i] += along;
            squares[i] += along * along;
        }
    }
    free(directions);

    double total = (double)count * expected_variance(t), pooled = 0, worst = 0;
    for (size_t i = 0; i < size; i++) {
        worst = fmax(worst, fabs(sums[i]) / sqrt(total));
        worst = fmax(worst, variance_deviate(squares[i] / total, (double)count));
        pooled += squares[i] / total / (double)size;
    }
    worst = fmax(worst, variance_deviate(pooled, (double)(count * size)));
    printf("degree %zu, %zu signatures, %s: variance %.4f of that expected, worst deviate %.1f\n", t->n,
           count, label, pooled, worst);
    return worst;
}

static void test_signer(unsigned logn, size_t count)
{
    fixture *t = fixture_open(logn, 1, NULL);
    CHECK(worst_deviate(t, count, "as built") < LIMIT);
    fixture_close(t);
}

/* Every one of these faulty signers makes signatures that verify. */
static void test_that_faults_show(unsigned logn, size_t count)
{
    fixture *t = fixture_open(logn, 1, NULL);
    for (size_t leaf = 0; leaf < t->n; leaf += t->n - 1) {
        t->signer->tree.weights[leaf] *= 1.1 * 1.1;
        CHECK(worst_deviate(t, count, "one leaf a tenth too narrow") > LIMIT);
        CHECK(fixture_expand(t) == NTRUGEN_OK);
    }

    t->signer->tree.slopes[(logn - 2) * t->n / 2] += 0.5;
    CHECK(worst_deviate(t, count, "one node wrong") > LIMIT);
    fixture_close(t);
}

int main(int argc, char **argv)
{
    if (argc == 3) {
        test_signer((unsigned)strtoul(argv[1], NULL, 10), strtoul(argv[2], NULL, 10));
        return 0;
    }
    for (unsigned logn = 2; logn <= 6; logn++)
        test_signer(logn, 8000);
    test_signer(9, 500);
    test_that_faults_show(6, 8000);
    return 0;
}
