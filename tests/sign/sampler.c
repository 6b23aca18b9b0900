/* SamplerZ: each single decision against the model, and then the distribution against the exact one. */
#include "lib/cipher/chacha20.h"
#include "tests/sign/sampler_model.h"

#define SIGMA_MIN NG_SIGMA_MIN[9]
#define PAIRS 100000
#define REACH 24 /* beyond any sample's distance from its centre */
/* In standard deviations. A right sampler passes it once in three million tests. */
#define LIMIT 5.0

static double random_fraction(uint64_t *random)
{
    return (double)(test_random(random) >> 24) * 0x1p-40;
}

/* The number just below each entry counts it, and the entry itself does not. The tail is far too rare for
 * statistics to reach. A width of sigma_max with the smallest U accepts every proposal. */
static void test_base_table(void)
{
    for (int i = 0; i < NG_BASE_ENTRIES; i++) {
        for (unsigned below = 0; below < 2; below++) {
            script s = {{base_entry(i)}, 1};
            s.trials[0].low -= below;
            s.trials[0].sign = 1;
            size_t used;
            int32_t z = run_script(&used, &s, 0.5, leaf_of(NG_SIGMA_MAX, SIGMA_MIN));
            CHECK(used == 1 && z == 1 + i + (int)below);
        }
    }
}

/* A trial is accepted with the right chance P, to within 2^-45 P and U's resolution. */
static void test_threshold(void)
{
    uint64_t random = 1;
    for (int round = 0; round < 4000; round++) {
        double sigma = SIGMA_MIN + random_fraction(&random) * (NG_SIGMA_MAX - SIGMA_MIN);
        double fraction = random_fraction(&random), whole = (double)(test_random(&random) % 2000) - 1000;
        script s = {{base_entry(round % NG_BASE_ENTRIES)}, 1};
        s.trials[0].sign = test_random(&random) & 1;
        int z;
        long double threshold = acceptance(&z, s.trials[0], fraction, sigma, SIGMA_MIN) * 0x1p64L;
        long double margin = threshold * 0x1p-45L + 2;
        size_t used;
        if (threshold > margin) {
            s.trials[0].uniform = (uint64_t)(threshold - margin);
            CHECK(run_script(&used, &s, whole + fraction, leaf_of(sigma, SIGMA_MIN)) == whole + z);
            CHECK(used == 1);
        }
        s.trials[0].uniform = (uint64_t)(threshold + margin);
        run_script(&used, &s, whole + fraction, leaf_of(sigma, SIGMA_MIN));
        CHECK(used == 2);
    }
}

/* Whole runs of random trials, at every degree's widths. */
static void test_against_model(void)
{
    uint64_t random = 2;
    for (int round = 0; round < 5000; round++) {
        double sigma_min = NG_SIGMA_MIN[2 + round % 9], centre = 2000 * random_fraction(&random) - 1000;
        double sigma = sigma_min + random_fraction(&random) * (NG_SIGMA_MAX - sigma_min);
        script s = {.count = NG_COUNT(s.trials)};
        for (size_t i = 0; i < s.count; i++) {
            uint64_t bits = test_random(&random);
            s.trials[i] = (trial){(uint8_t)bits, test_random(&random), bits >> 8 & 1, 0};
            s.trials[i].uniform = test_random(&random);
        }
        size_t used, expected;
        CHECK(run_script(&used, &s, centre, leaf_of(sigma, sigma_min)) ==
              model_sample(&expected, &s, centre, sigma, sigma_min));
        CHECK(used == expected);
    }
}

/* The random bytes are RFC 8439's key stream under a nonce of zeros, interleaved by words. */
static void test_random_bytes(void)
{
    const uint8_t key[32] = {1, 2, 3, [31] = 4}, nonce[12] = {0};
    for (uint32_t group = 0; group < 3; group++) {
        ng_entropy ours;
        uint8_t stream[sizeof(ng_entropy)] = {0};
        fill_entropy(&ours, key, group);
        ng_chacha20(stream, stream, sizeof stream, key, nonce, 16 * group);
        for (size_t i = 0; i < sizeof ours / 4; i++)
            CHECK(memcmp((uint8_t *)&ours + 4 * i, stream + 64 * (i % 16) + 4 * (i / 16), 4) == 0);
    }
}

/* Pearson's statistic against the exact distribution, as a normal deviate (Wilson and Hilferty).
 * Values that are expected fewer than ten times share one cell. */
static double misfit(const double counts[2 * REACH], double fraction, double sigma)
{
    double density[2 * REACH], total = 0, sum = 0, cells = 0, rare_count = 0, rare_expected = 0;
    for (int i = 0; i < 2 * REACH; i++)
        total += density[i] = exp(-pow((i - REACH - fraction) / sigma, 2) / 2);
    for (int i = 0; i < 2 * REACH; i++) {
        double expected = PAIRS * density[i] / total;
        if (expected < 10) {
            rare_count += counts[i];
            rare_expected += expected;
        } else {
            sum += pow(counts[i] - expected, 2) / expected;
            cells++;
        }
    }
    sum += pow(rare_count - rare_expected, 2) / (rare_expected + 1);
    return (cbrt(sum / cells) - 1 + 2 / (9 * cells)) / sqrt(2 / (9 * cells));
}

typedef struct {
    double misfit; /* the worse of the two queues */
    double pace;   /* how far the share of samples that took one trial is from the same share for all */
    double link;   /* the correlation of a leaf's two samples, and of each with the next */
} deviates;

/* The sampler's own batches have the right table, so those with another are made here, before it needs one.
 */
static void plant_table(ng_sampler *sampler, ng_trials *trials, const ng_base_table *table)
{
    if (table == &NG_BASE_TABLE || trials->next < NG_BATCH / 2)
        return;
    refill(sampler, trials);
    prepare_trials(trials, &sampler->entropy, table);
}

static deviates measure(double centre, double sigma, leaf width, const ng_base_table *table)
{
    static uint8_t seed;
    ng_sampler sampler = {.key = {++seed}};
    ng_sampler_start(&sampler);

    double counts[2][2 * REACH] = {{0}}, at_once = 0, watched = 0, across = 0, along = 0, last = 0;
    for (int i = 0; i < PAIRS; i++) {
        int z[2];
        size_t before = sampler.queues[0].next;
        for (size_t j = 0; j < 2; j++) {
            plant_table(&sampler, sampler.queues + j, table);
            z[j] = draw_from(&sampler, j, centre, width);
            int cell = z[j] - (int)floor(centre) + REACH;
            CHECK(cell >= 0 && cell < 2 * REACH);
            counts[j][cell]++;
        }
        watched += before < NG_BATCH / 2;
        at_once += before < NG_BATCH / 2 && sampler.queues[0].next == before + 1;
        across += (z[0] - centre) * (z[1] - centre);
        along += (z[0] - centre) * last;
        last = z[0] - centre;
    }
    /* sigma_min sqrt(2 pi), over twice the mass of the half-Gaussian. */
    const double root_two_pi = sqrt(8 * atan(1)),
                 rate = SIGMA_MIN * root_two_pi / (NG_SIGMA_MAX * root_two_pi + 1);
    double fraction = centre - floor(centre);
    return (deviates){fmax(misfit(counts[0], fraction, sigma), misfit(counts[1], fraction, sigma)),
                      fabs(at_once - watched * rate) / sqrt(watched * rate * (1 - rate)),
                      fmax(fabs(across), fabs(along)) / (sigma * sigma * sqrt(PAIRS))};
}

static void test_distribution(void)
{
    const double centres[] = {0, 1, 0.5, -0.25, 0x1p-60, -0x1p-60, 217.999999, -5431.3};
    const double sigmas[] = {SIGMA_MIN, 1.5, 1.7, NG_SIGMA_MAX};
    for (size_t i = 0; i < NG_COUNT(centres); i++) {
        for (size_t j = 0; j < NG_COUNT(sigmas); j++) {
            deviates d = measure(centres[i], sigmas[j], leaf_of(sigmas[j], SIGMA_MIN), &NG_BASE_TABLE);
            CHECK(d.misfit < LIMIT && d.pace < LIMIT && d.link < LIMIT);
        }
    }
}

static void test_that_faults_show(void)
{
    leaf right = leaf_of(1.5, SIGMA_MIN);
    double wide_leaf = measure(0.3, 1.5, leaf_of(1.5 * 1.03, SIGMA_MIN), &NG_BASE_TABLE).misfit;
    double no_offset = measure(0.3, 1.5, (leaf){right.weight, 0}, &NG_BASE_TABLE).pace;
    printf("leaf 3%% too wide: %.1f\nleaf without its offset: %.1f\n", wide_leaf, no_offset);
    CHECK(wide_leaf > LIMIT && no_offset > LIMIT);

    for (int i = 0; i < NG_BASE_HIGH_ENTRIES; i++) {
        ng_base_table table = NG_BASE_TABLE;
        table.high[i] += 8;
        double wrong_entry = measure(0.3, 1.5, right, &table).misfit;
        printf("table entry %d raised by 1/64: %.1f\n", i, wrong_entry);
        CHECK(wrong_entry > LIMIT);
    }
}

int main(void)
{
    test_random_bytes();
    test_base_table();
    test_threshold();
    test_against_model();
    test_distribution();
    test_that_faults_show();
    return 0;
}
