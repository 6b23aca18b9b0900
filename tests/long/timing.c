/* timing BACKEND COUNT [leak]: a test in dudect's manner. It times the solver on one fixed accepted pair and
 * on random accepted pairs, in random order, and compares the two by Welch's t, whole and with the slow tail
 * cut off at several places. It fails if any |t| exceeds the threshold. With "leak", a delay that depends on
 * the key is added, and it has to fail. */
#define _POSIX_C_SOURCE 200809L
#include <math.h>
#include <string.h>

#include "bench/clock.h"
#include "lib/ntrugen/schemes/job.h"
#include "tests/check.h"

#define N 512
#define POOL 256
#define THRESHOLD 10
#define LEAKED_STATUS 99

typedef struct {
    double us;
    int is_random;
} sample;

static int by_time(const void *a, const void *b)
{
    double difference = ((const sample *)a)->us - ((const sample *)b)->us;
    return (difference > 0) - (difference < 0);
}

static double welch(const sample *samples, size_t count)
{
    double n[2] = {0, 0};
    double mean[2] = {0, 0};
    double squares[2] = {0, 0};
    for (size_t i = 0; i < count; i++) {
        int k = samples[i].is_random;
        double step = samples[i].us - mean[k];
        mean[k] += step / ++n[k];
        squares[k] += step * (samples[i].us - mean[k]);
    }
    CHECK(n[0] > 1 && n[1] > 1);
    return fabs(mean[0] - mean[1]) /
           sqrt(squares[0] / (n[0] * (n[0] - 1)) + squares[1] / (n[1] * (n[1] - 1)));
}

/* The key's f and g are set. Runs every test of an accepted candidate, and the solver. */
static double time_solver(ntrugen_key *key, const ntrugen_options *options, void *work, int leak)
{
    ng_job job;
    ng_job_open(&job, key, options, work);
    double start = now_us();
    ng_job_measure_pair(&job);
    CHECK(ng_job_screen(&job, ng_job_scratch(&job, key->F)) == NTRUGEN_OK &&
          ng_job_solve(&job) == NTRUGEN_OK);
    /* The planted leak: the sign of one coefficient costs 1/32 more, so the two means differ by 1/64. */
    double end = now_us();
    double delay = leak && key->F[0] < 0 ? (end - start) / 32 : 0;
    while (now_us() < end + delay)
        continue;
    return now_us() - start;
}

int main(int argc, char **argv)
{
    static uint8_t work[1 << 17];
    /* The fixed class has as many copies as the random one has pairs, so both use the cache alike. */
    static int8_t pairs[2][POOL][2 * N];
    static const uint8_t seed[NTRUGEN_SEED_MIN] = {1};
    CHECK(argc == 3 || argc == 4);
    ntrugen_options options = {.backend = ntrugen_backend_find(argv[1])};
    if (!options.backend)
        return SKIP_STATUS;
    ntrugen_key key;
    for (size_t i = 0; i < POOL; i++, options.index++) {
        CHECK(ntrugen_keygen(&key, ntrugen_scheme_find("falcon-512"), seed, sizeof seed, &options, work,
                             sizeof work) == NTRUGEN_OK);
        memcpy(pairs[1][i], key.f, sizeof pairs[1][i]);
        memcpy(pairs[0][i], pairs[1][0], sizeof pairs[0][i]);
    }

    size_t count = strtoul(argv[2], NULL, 10);
    sample *samples = calloc(count, sizeof *samples);
    uint64_t state = 1;
    CHECK(samples);
    for (size_t i = 0; i < count; i++) {
        uint64_t choice = test_random(&state);
        samples[i].is_random = (int)(choice >> 63);
        memcpy(key.f, pairs[choice >> 63][choice % POOL], sizeof pairs[0][0]);
        samples[i].us = time_solver(&key, &options, work, argc == 4);
    }
    qsort(samples, count, sizeof *samples, by_time);
    double largest = 0;
    for (size_t cut = 0; cut < 8; cut++)
        largest = fmax(largest, welch(samples, cut ? count - (count >> cut) : count));
    printf("%s%s: %zu runs, largest |t| %.1f\n", argv[1], argc == 4 ? " with a planted leak" : "", count,
           largest);
    free(samples);
    return largest > THRESHOLD ? LEAKED_STATUS : 0;
}
