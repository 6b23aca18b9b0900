/* Each figure has its own pass over the same fresh seeds, so that reading the clock for one does not slow
 * another: the mean, then the spread and the candidates, then the stages. */
#include <stdlib.h>
#include <string.h>

#include "cmd/commands/commands.h"
#include "cmd/io/output.h"
#include "cmd/io/record.h"
#include "cmd/keys/schemes.h"
#include "ntrugen/formats.h"

#define DEFAULT_COUNT 1000
/* The spread keeps eight bytes for each key. */
#define COUNT_MAX 10000000
#define WARM_UP_KEYS 16
#define STAGE_ENCODE NTRUGEN_STAGE_COUNT
#define STAGES (STAGE_ENCODE + 1)

static const char *const stage_names[STAGES] = {
    [NTRUGEN_STAGE_SAMPLE] = "sample", [NTRUGEN_STAGE_FILTER] = "filter", [NTRUGEN_STAGE_DESCEND] = "descend",
    [NTRUGEN_STAGE_INVERT] = "invert", [NTRUGEN_STAGE_ASCEND] = "ascend", [NTRUGEN_STAGE_REDUCE] = "reduce",
    [NTRUGEN_STAGE_PUBLIC] = "public", [STAGE_ENCODE] = "encode"};

typedef struct {
    const ntrugen_scheme *scheme;
    ntrugen_options options;
    size_t count;
    uint8_t seed[NTRUGEN_SEED_MIN];
    uint8_t *work, *private_key, *public_key;
    uint64_t *times;

    uint64_t candidates, stage_ns[STAGES], stage_start;
    ntrugen_stage stage;
    double mean_us, median_us, p99_us;
} trial;

/* An undecided seed has done a key's work, and is too rare to move a figure. */
static void make_pair(trial *t, uint64_t number)
{
    memcpy(t->seed, &number, sizeof number);
    ntrugen_key key;
    ntrugen_status status = ntrugen_keygen(&key, t->scheme, t->seed, sizeof t->seed, &t->options, t->work,
                                           ntrugen_work_size(t->scheme));
    if (t->options.observer != NULL)
        t->options.observer(t, STAGE_ENCODE);
    if (status == NTRUGEN_OK)
        status = ntrugen_encode_pair(t->private_key, NTRUGEN_WIRE_MAX, t->public_key, NTRUGEN_PUBLIC_MAX,
                                     &key, NTRUGEN_PRIVATE);
    ntrugen_key_wipe(&key);
    if (status != NTRUGEN_OK && status != NTRUGEN_ERR_UNDECIDED)
        fail(EXIT_INVALID, "%s: %s", ntrugen_scheme_name(t->scheme), ntrugen_status_text(status));
}

static double per_key_us(const trial *t, uint64_t total_ns)
{
    return (double)total_ns / 1e3 / (double)t->count;
}

static void measure_mean(trial *t)
{
    for (size_t i = 0; i < WARM_UP_KEYS; i++)
        make_pair(t, t->count + i);
    uint64_t start = os_clock_ns();
    for (size_t i = 0; i < t->count; i++)
        make_pair(t, i);
    t->mean_us = per_key_us(t, os_clock_ns() - start);
}

static void count_candidate(void *context, ntrugen_stage stage)
{
    ((trial *)context)->candidates += stage == NTRUGEN_STAGE_SAMPLE;
}

static int compare_times(const void *a, const void *b)
{
    uint64_t x = *(const uint64_t *)a, y = *(const uint64_t *)b;
    return (x > y) - (x < y);
}

/* By nearest rank, of sorted times. */
static double percentile_us(const trial *t, size_t percent)
{
    size_t rank = (t->count * percent + 99) / 100;
    return (double)t->times[rank - 1] / 1e3;
}

static void measure_spread(trial *t)
{
    t->options.observer = count_candidate;
    for (size_t i = 0; i < t->count; i++) {
        uint64_t start = os_clock_ns();
        make_pair(t, i);
        t->times[i] = os_clock_ns() - start;
    }
    qsort(t->times, t->count, sizeof *t->times, compare_times);
    t->median_us = percentile_us(t, 50);
    t->p99_us = percentile_us(t, 99);
}

static void switch_stage(void *context, ntrugen_stage stage)
{
    trial *t = context;
    uint64_t now = os_clock_ns();
    t->stage_ns[t->stage] += now - t->stage_start;
    t->stage = stage;
    t->stage_start = now;
}

static void measure_stages(trial *t)
{
    t->options.observer = switch_stage;
    t->stage = NTRUGEN_STAGE_SAMPLE;
    t->stage_start = os_clock_ns();
    for (size_t i = 0; i < t->count; i++) {
        make_pair(t, i);
        /* Setting up the next stream counts as sampling. */
        switch_stage(t, NTRUGEN_STAGE_SAMPLE);
    }
}

static void print_heading(draft *to, const trial *t, bool stages)
{
    draft_add(to, "Back end %s, generator %s, %zu keys a scheme; times in microseconds.\n\n",
              ntrugen_backend_name(t->options.backend), ntrugen_rng_name(t->options.rng), t->count);
    draft_add(to, "%-12s %9s %9s %9s %9s %10s %10s", "scheme", "mean", "median", "p99", "keys/s",
              "candidates", "work bytes");
    for (size_t i = 0; stages && i < STAGES; i++)
        draft_add(to, " %8s", stage_names[i]);
    draft_add(to, "\n");
}

static void print_row(draft *to, const trial *t, bool stages)
{
    draft_add(to, "%-12s %9.1f %9.1f %9.1f %9.0f %10.2f %10zu", ntrugen_scheme_name(t->scheme), t->mean_us,
              t->median_us, t->p99_us, 1e6 / t->mean_us, (double)t->candidates / (double)t->count,
              ntrugen_work_size(t->scheme));
    for (size_t i = 0; stages && i < STAGES; i++)
        draft_add(to, " %8.1f", per_key_us(t, t->stage_ns[i]));
    draft_add(to, "\n");
}

static void record_real(record *out, const char *name, double value)
{
    record_field(out, name);
    draft_add(out->to, "%.3f", value);
}

static void print_json(draft *to, const trial *t, bool stages)
{
    record out = {.to = to, .json = true};
    record_text(&out, "scheme", ntrugen_scheme_name(t->scheme));
    record_text(&out, "backend", ntrugen_backend_name(t->options.backend));
    record_text(&out, "rng", ntrugen_rng_name(t->options.rng));
    record_number(&out, "count", t->count);
    record_real(&out, "mean_us", t->mean_us);
    record_real(&out, "median_us", t->median_us);
    record_real(&out, "p99_us", t->p99_us);
    record_real(&out, "keys_per_second", 1e6 / t->mean_us);
    record_real(&out, "candidates_per_key", (double)t->candidates / (double)t->count);
    record_number(&out, "work_bytes", ntrugen_work_size(t->scheme));
    if (stages) {
        record split = {.to = to, .json = true};
        record_field(&out, "stages_us");
        for (size_t i = 0; i < STAGES; i++)
            record_real(&split, stage_names[i], per_key_us(t, t->stage_ns[i]));
        record_end(&split);
    }
    record_end(&out);
    draft_add(to, "\n");
}

void run_bench(const arguments *args)
{
    bool json = args->value[OPT_JSON] != NULL, stages = args->value[OPT_STAGES] != NULL;
    bool narrowed = args->value[OPT_SCHEME] != NULL || args->value[OPT_DEGREE] != NULL;
    const ntrugen_scheme *only = narrowed ? scheme_from_options(args, NULL) : NULL, *scheme;
    trial common = {
        .options = {.rng = rng_from_options(args, NTRUGEN_RNG_SHAKE256), .backend = args->backend},
        .count = (size_t)option_number(args, OPT_COUNT, 1, COUNT_MAX, DEFAULT_COUNT),
        .private_key = allocate(NTRUGEN_WIRE_MAX),
        .public_key = allocate(NTRUGEN_PUBLIC_MAX)};
    common.times = allocate(common.count * sizeof *common.times);
    draft out = {0};
    if (!json)
        print_heading(&out, &common, stages);

    for (size_t i = 0; (scheme = ntrugen_scheme_at(i)) != NULL; i++) {
        if (narrowed ? scheme != only : !scheme_is_main(scheme))
            continue;
        trial t = common;
        t.scheme = scheme;
        t.options.observer_context = &t;
        t.work = allocate(ntrugen_work_size(scheme));
        random_bytes(t.seed, sizeof t.seed);
        measure_mean(&t);
        measure_spread(&t);
        if (stages)
            measure_stages(&t);
        (json ? print_json : print_row)(&out, &t, stages);
        output_write(NULL, out.content, 0);
        out.content.size = 0;
    }
}
