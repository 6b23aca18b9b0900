/* The kernels modulo q, against schoolbook arithmetic. */
#include "lib/kernels/modq.h"
#include "tests/sign/fixture.h"

#define Q NG_MODQ
#define MOST (1 << NG_MODQ_MAX_LOGN)

static uint64_t random_state = 1;

static int centred(int64_t x)
{
    return (int)((x % Q + Q + Q / 2) % Q) - Q / 2;
}

/* Odd rounds have only the two extremes, which drive the sums furthest. */
static void fill(int16_t *a, size_t n, int most, int round)
{
    for (size_t i = 0; i < n; i++) {
        int x = (int)(test_random(&random_state) % (uint64_t)(2 * most + 1)) - most;
        a[i] = (int16_t)(round == 1 ? most : round % 2 ? (x < 0 ? -most : most) : x);
    }
}

static void test_product(const ng_modq *modq, unsigned logn, int round)
{
    int16_t a[MOST], b[MOST], d[MOST];
    int64_t expected[MOST] = {0};
    size_t n = (size_t)1 << logn;
    fill(a, n, NG_MODQ_ROOMY, round);
    fill(b, n, NG_MODQ_ROOMY, round);
    for (size_t i = 0; i < n; i++) {
        for (size_t j = 0; j < n; j++)
            expected[(i + j) & (n - 1)] += i + j < n ? a[i] * b[j] : -a[i] * b[j];
    }
    modq->ntt(a, logn);
    modq->ntt(b, logn);
    modq->mul(d, a, b, n);
    modq->inverse_ntt(d, logn);
    for (size_t i = 0; i < n; i++)
        CHECK(d[i] == centred(expected[i]));

    fill(a, n, NG_MODQ_ROOMY, round);
    memcpy(d, a, n * sizeof *a);
    modq->inverse_ntt(d, logn);
    modq->ntt(d, logn);
    for (size_t i = 0; i < n; i++)
        CHECK(centred(d[i]) == centred(a[i]));
}

static void test_pointwise(const ng_modq *modq, size_t n, int round)
{
    int16_t a[MOST], b[MOST], d[MOST];
    fill(a, n, INT16_MAX, round);
    fill(b, n, INT16_MAX, round);
    for (size_t i = 0; i < n; i++)
        b[i] = (int16_t)(centred(b[i]) == 0 ? INT16_MIN : b[i]);
    CHECK(modq->divide(d, a, b, n) == UINT32_MAX);
    for (size_t i = 0; i < n; i++)
        CHECK(centred(d[i] * b[i]) == centred(a[i]));
    b[test_random(&random_state) % n] = (int16_t)((round % 5 - 2) * Q);
    CHECK(modq->divide(d, a, b, n) == 0);

    fill(a, n, Q, round);
    fill(b, n, Q, round);
    modq->subtract(d, a, b, n);
    for (size_t i = 0; i < n; i++)
        CHECK(d[i] == centred(a[i] - b[i]));

    /* 4096^2 divides 2^32, so a sum that wrapped would come out small. */
    uint64_t sum = 0;
    fill(a, n, round == 1 ? 4096 : Q / 2 >> round / 2, round);
    for (size_t i = 0; i < n; i++)
        sum += (uint64_t)(a[i] * a[i]);
    CHECK(sum >> 31 ? modq->squares(a, n) >> 31 != 0 : modq->squares(a, n) == sum);
}

/* From a buffer of the exact size, so that a sanitizer sees any read outside it. */
static uint32_t pack_and_unpack(const ng_modq *modq, const int16_t *a, size_t n)
{
    int16_t back[MOST];
    uint8_t *bytes = calloc(14 * n / 8, 1);
    CHECK(bytes);
    for (size_t bit = 0; bit < 14 * n; bit++)
        bytes[bit / 8] |= (uint8_t)((a[bit / 14] >> (13 - bit % 14) & 1) << (7 - bit % 8));
    uint32_t valid = modq->unpack(back, bytes, n);
    CHECK(memcmp(back, a, n * sizeof *a) == 0);
    free(bytes);
    return valid;
}

static void test_unpack(const ng_modq *modq, size_t n, int round)
{
    int16_t a[MOST];
    fill(a, n, Q / 2, round);
    for (size_t i = 0; i < n; i++)
        a[i] += Q / 2;
    CHECK(pack_and_unpack(modq, a, n) == UINT32_MAX);
    a[test_random(&random_state) % n] = round % 2 ? Q : 16383;
    CHECK(pack_and_unpack(modq, a, n) == 0);
}

/* Every word, in a scrambled order. */
static void test_words(const ng_modq *modq)
{
    enum {
        PIECE = 68
    };
    for (uint32_t first = 0; first < 65536; first += PIECE) {
        uint8_t words[2 * PIECE];
        uint16_t expected[PIECE], kept[128] = {0};
        size_t count = 0;
        for (uint32_t i = 0; i < PIECE; i++) {
            uint16_t word = (uint16_t)((first + i) * (first + i + 1) / 2);
            words[2 * i] = (uint8_t)(word >> 8);
            words[2 * i + 1] = (uint8_t)word;
            if (word < 5 * Q)
                expected[count++] = word;
        }
        CHECK(modq->keep_words_var(kept, words, PIECE) == count);
        CHECK(memcmp(kept, expected, count * sizeof *kept) == 0);
        modq->reduce_words((int16_t *)kept, NG_COUNT(kept));
        for (size_t i = 0; i < count; i++)
            CHECK(abs((int16_t)kept[i]) <= Q / 2 + 1 && centred((int16_t)kept[i]) == centred(expected[i]));
    }
}

static void test_table(const ng_modq *modq)
{
    for (unsigned logn = 2; logn <= NG_MODQ_MAX_LOGN; logn++) {
        size_t n = (size_t)1 << logn;
        for (int round = 0; round < 10 && n >= 4 * modq->lanes; round++) {
            test_product(modq, logn, round);
            test_pointwise(modq, n, round);
            test_unpack(modq, n, round);
        }
    }
    test_words(modq);
}

int main(void)
{
    test_table(&ng_modq_scalar);
    for (size_t i = 0; ntrugen_backend_at(i); i++)
        test_table(ng_modq_for(ntrugen_backend_at(i), NG_MODQ_MAX_LOGN));
    return 0;
}
