/* The first valid candidate of a stream. */
#include "lib/base/bytes.h"
#include "lib/base/secret.h"
#include "lib/ntrugen/schemes/job.h"
#include "lib/ntrugen/seal.h"

/* The scheme that rejects most, hawk-256, needs this many for one stream in 2^78. */
#define MOST_CANDIDATES 4096

/* The stream's memory is just past the scratch. A small build lends it to the solver. */
static ntrugen_status try_candidate(ng_job *job, ng_stream *stream)
{
    ng_begin_stage(&job->options, NTRUGEN_STAGE_SAMPLE);
    ntrugen_status status = ng_family_of(job->scheme)->draw(job, stream);
    if (stream->failed)
        return NTRUGEN_ERR_GENERATOR;
    if (status == NTRUGEN_OK)
        status = ng_job_screen(job, ng_job_scratch(job, job->key->F));
    if (status != NTRUGEN_OK)
        return status;

    const size_t lent = NG_STREAM_LENDS_MEMORY ? NG_STREAM_BYTES : 0;
    job->scratch_end += lent;
    status = ng_job_complete(job);
    job->scratch_end -= lent;
    if (lent > 0 && ng_is_rejection(status))
        ng_stream_restore(stream);
    return status;
}

typedef struct {
    const uint8_t *seed;
    size_t seed_size;
    ntrugen_generator *generator;
    void *context;
} source;

static NG_NOINLINE ntrugen_status search(ntrugen_key *key, const source *from, const ntrugen_options *options,
                                         void *work)
{
    ng_job job;
    ng_stream stream = {.generator = from->generator, .context = from->context};
    uint8_t stream_key[32];
    ng_job_open(&job, key, options, work);
    job.scratch_end -= NG_STREAM_BYTES;
    if (!from->generator) {
        ng_arena memory = {job.scratch_end, job.scratch_end + NG_STREAM_BYTES};
        ng_stream_key(stream_key, from->seed, from->seed_size, job.scheme->name, &job.options);
        ng_stream_open(&stream, job.options.rng, stream_key, sizeof stream_key, job.options.backend, &memory);
    }
    ntrugen_status status;
    size_t tries = 0;
    do
        status = try_candidate(&job, &stream);
    while (ng_is_rejection(status) && ++tries < MOST_CANDIDATES);
    ntrugen_wipe(stream_key, sizeof stream_key);
    return ng_job_close(&job, ng_is_rejection(status) ? NTRUGEN_ERR_EXHAUSTED : status);
}

static ntrugen_status refuse(ntrugen_key *key, ntrugen_status status)
{
    if (key)
        *key = (ntrugen_key){0};
    return status;
}

NG_INLINE ntrugen_status generate(ntrugen_key *key, const ntrugen_scheme *scheme, const source *from,
                                  const ntrugen_options *options, void *work, size_t work_size)
{
    NG_SECRET_SCOPE(0);
    ntrugen_status status = ng_key_open(key, scheme, work, work_size);
    return status == NTRUGEN_OK ? ng_key_hand_over(key, search(key, from, options, work)) : status;
}

ntrugen_status ntrugen_keygen(ntrugen_key *key, const ntrugen_scheme *scheme, const uint8_t *seed,
                              size_t seed_size, const ntrugen_options *options, void *work, size_t work_size)
{
    if (!seed || (options && !ntrugen_rng_name(options->rng)))
        return refuse(key, NTRUGEN_ERR_ARGUMENT);
    if (seed_size < NTRUGEN_SEED_MIN || seed_size > NTRUGEN_SEED_MAX)
        return refuse(key, NTRUGEN_ERR_SEED_SIZE);
    /* A seed inside the work buffer would be zeroed before it is read, and give a key that anyone knows. */
    if (ng_overlap(seed, seed_size, work, ntrugen_work_size(scheme)))
        return refuse(key, NTRUGEN_ERR_ARGUMENT);
    return generate(key, scheme, &(source){.seed = seed, .seed_size = seed_size}, options, work, work_size);
}

ntrugen_status ntrugen_keygen_from(ntrugen_key *key, const ntrugen_scheme *scheme,
                                   ntrugen_generator *generator, void *context,
                                   const ntrugen_options *options, void *work, size_t work_size)
{
    if (!generator || (options && (options->rng != NTRUGEN_RNG_SHAKE256 || options->index != 0)))
        return refuse(key, NTRUGEN_ERR_ARGUMENT);
    return generate(key, scheme, &(source){.generator = generator, .context = context}, options, work,
                    work_size);
}
