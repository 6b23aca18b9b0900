/* Walks a source's candidates until one is the wanted key. Hashing is most of the time: the tests go from
 * the cheapest to the dearest, and only the match is solved.
 *
 * As in key generation, the time shows how many candidates came before the key and which test each failed.
 * They are thrown away, and say nothing about it. */
#include "lib/ntrugen/recovery/recover.h"

#include "lib/base/bytes.h"
#include "lib/base/secret.h"
#include "lib/ntrugen/recovery/source.h"
#include "lib/ntrugen/seal.h"

/* Nearly every key is among this many candidates, so all sources get that far before any goes further. */
#define LIKELY_CANDIDATES 160

typedef struct {
    const uint8_t *seed;
    size_t seed_size;
    const ng_wanted *wanted;
    ntrugen_recover_options options;
    void *work;
} recovery;

static bool is_recoverable(const ntrugen_scheme *scheme)
{
    return NTRUGEN_WITH_RECOVERY && scheme->family == NTRUGEN_FALCON && scheme->logn >= 9;
}

/* The stream has memory of its own, after the job's, since a walk may go on after solving. */
size_t ntrugen_recover_work_size(const ntrugen_scheme *scheme)
{
    scheme = scheme ? scheme : ntrugen_scheme_find("falcon-1024");
    return scheme && is_recoverable(scheme) ? ntrugen_work_size(scheme) + NG_ALIGNMENT + NG_STREAM_BYTES : 0;
}

/* A mask: whether the constant terms of h f and of g differ modulo q, as they do for all but one wrong
 * candidate in q. No coefficient of f exceeds 52, and none of h 12288, so the sum is below 2^30. */
static uint32_t constant_terms_differ(const ng_job *job, const uint16_t *h)
{
    const int8_t *f = job->key->f;
    int32_t sum = h[0] * f[0] - job->key->g[0];
    for (size_t i = 1; i < job->n; i++)
        sum -= h[i] * f[job->n - i];
    /* That leaves it below q in magnitude. */
    ng_kernels(job->options.backend, 1)->shrink(&sum, 1, NG_FALCON_Q, NG_RECIPROCAL(NG_FALCON_Q));
    return ct_nonzero((uint32_t)sum);
}

/* The public key needs only f and g, and gives nothing away about the other candidates. */
static ntrugen_status compare_public_key(ng_job *job, const ng_wanted *wanted)
{
    ntrugen_status status = ng_family_of(job->scheme)->finish(job);
    if (status != NTRUGEN_OK)
        return status;
    ntrugen_key ours = ng_public_part(job->key);
    uint32_t differs = wanted->matches ? wanted->matches(wanted->context, &ours) == 0
                                       : ct_differ(ours.h, wanted->public_key->h, job->n * sizeof *ours.h);
    return ng_reject_if(differs, NTRUGEN_ERR_NO_MATCH);
}

static ntrugen_status try_candidate(ng_job *job, ng_stream *stream, ng_draw *draw, const ng_wanted *wanted)
{
    ntrugen_status status = draw(job, stream);
    if (status == NTRUGEN_OK && wanted->public_key)
        status = ng_reject_if(constant_terms_differ(job, wanted->public_key->h), NTRUGEN_ERR_NO_MATCH);
    if (status == NTRUGEN_OK)
        status = ng_job_screen(job, ng_job_scratch(job, job->key->F));
    if (status == NTRUGEN_OK && !wanted->visit)
        status = compare_public_key(job, wanted);
    if (status == NTRUGEN_OK)
        status = ng_job_complete(job);
    if (status == NTRUGEN_OK && wanted->visit) {
        ntrugen_key ours = ng_public_part(job->key);
        status = wanted->visit(wanted->context, &ours) ? NTRUGEN_OK : NTRUGEN_ERR_NO_MATCH;
    }
    return status;
}

/* Tries the first `count` candidates of one source and scheme. */
static NG_NOINLINE ntrugen_status walk(ntrugen_key *key, const recovery *r, const ntrugen_source *source,
                                       const ntrugen_scheme *scheme, size_t count)
{
    size_t job_size = ntrugen_work_size(scheme);
    ntrugen_status status = ng_key_open(key, scheme, r->work, job_size);
    if (status != NTRUGEN_OK)
        return status;
    ng_job job;
    ng_stream stream;
    ng_arena memory = ng_arena_over((uint8_t *)r->work + job_size, NG_ALIGNMENT + NG_STREAM_BYTES);
    ng_job_open(&job, key, &(ntrugen_options){.backend = r->options.backend}, r->work);
    ng_job_tolerate_rounding(&job);
    ng_stream_expand(&stream, source->expander, r->seed, r->seed_size, job.options.backend, &memory);

    status = NTRUGEN_ERR_NO_MATCH;
    for (size_t i = 0; i < count && status == NTRUGEN_ERR_NO_MATCH; i++) {
        status = try_candidate(&job, &stream, source->draw, r->wanted);
        status = ng_is_rejection(status) ? NTRUGEN_ERR_NO_MATCH : status;
    }
    ntrugen_wipe(stream.memory, NG_STREAM_BYTES);
    return ng_key_hand_over(key, ng_job_close(&job, status));
}

/* Every source and scheme that the options allow: either the likely candidates, or all. */
static ntrugen_status search(ntrugen_key *key, const ntrugen_source **found, const recovery *r, bool all)
{
    const ntrugen_source *source;
    for (size_t i = 0; (source = ntrugen_source_at(i)) != NULL; i++) {
        for (const ntrugen_scheme *scheme = NG_SCHEMES; scheme < NG_SCHEMES + NG_SCHEME_COUNT; scheme++) {
            if ((r->options.source && source != r->options.source) ||
                (r->options.scheme ? scheme != r->options.scheme : !is_recoverable(scheme)))
                continue;
            ntrugen_status status =
                walk(key, r, source, scheme, all ? source->most_candidates : LIKELY_CANDIDATES);
            if (status == NTRUGEN_OK && found)
                *found = source;
            if (status != NTRUGEN_ERR_NO_MATCH)
                return status;
        }
    }
    return NTRUGEN_ERR_NO_MATCH;
}

/* Also narrows the search to the scheme of a wanted public key. */
static ntrugen_status check_call(recovery *r, size_t work_size)
{
    const ntrugen_key *public_key = r->wanted->public_key;
    const ntrugen_scheme *asked = r->options.scheme;
    if (!r->seed || !r->work || (public_key ? !public_key->scheme : !r->wanted->matches && !r->wanted->visit))
        return NTRUGEN_ERR_ARGUMENT;
    if (r->seed_size < NTRUGEN_RECOVER_SEED_MIN || r->seed_size > NTRUGEN_RECOVER_SEED_MAX)
        return NTRUGEN_ERR_SEED_SIZE;
    if (public_key)
        r->options.scheme = public_key->scheme;
    size_t size = ntrugen_recover_work_size(r->options.scheme);
    if (size == 0 || (asked && !is_recoverable(asked)))
        return NTRUGEN_ERR_UNSUPPORTED;
    if (work_size < size)
        return NTRUGEN_ERR_WORK_SIZE;
    if (ng_overlap(r->seed, r->seed_size, r->work, size))
        return NTRUGEN_ERR_ARGUMENT;
    if (!public_key)
        return NTRUGEN_OK;
    size_t h_size = ntrugen_scheme_degree(public_key->scheme) * sizeof *public_key->h;
    if (!public_key->h || ng_overlap(public_key->h, h_size, r->work, size))
        return NTRUGEN_ERR_ARGUMENT;
    return asked && asked != public_key->scheme ? NTRUGEN_ERR_NO_MATCH : ng_key_check(public_key, false);
}

ntrugen_status ng_recover(ntrugen_key *key, const ntrugen_source **found, const uint8_t *seed,
                          size_t seed_size, const ng_wanted *wanted, const ntrugen_recover_options *options,
                          void *work, size_t work_size)
{
    NG_SECRET_SCOPE(sizeof(ng_job) + sizeof(ng_stream));
    recovery r = {.seed = seed, .seed_size = seed_size, .wanted = wanted, .work = work};
    if (options)
        r.options = *options;
    if (found)
        *found = NULL;
    if (!key)
        return NTRUGEN_ERR_ARGUMENT;
    *key = (ntrugen_key){0};
    ntrugen_status status = NTRUGEN_WITH_RECOVERY ? check_call(&r, work_size) : NTRUGEN_ERR_UNSUPPORTED;
    if (status != NTRUGEN_OK)
        return status;
    status = r.options.source && r.options.scheme ? NTRUGEN_ERR_NO_MATCH : search(key, found, &r, false);
    return status == NTRUGEN_ERR_NO_MATCH ? search(key, found, &r, true) : status;
}

ntrugen_status ntrugen_recover(ntrugen_key *key, const ntrugen_source **found, const uint8_t *seed,
                               size_t seed_size, const ntrugen_key *wanted,
                               const ntrugen_recover_options *options, void *work, size_t work_size)
{
    ntrugen_key copy = wanted ? *wanted : (ntrugen_key){0}; /* `key` may be the same struct */
    return ng_recover(key, found, seed, seed_size, &(ng_wanted){.public_key = &copy}, options, work,
                      work_size);
}

ntrugen_status ntrugen_recover_candidates(const uint8_t *seed, size_t seed_size,
                                          ntrugen_candidate_visitor *visit, void *context,
                                          const ntrugen_recover_options *options, void *work,
                                          size_t work_size)
{
    if (NTRUGEN_WITH_RECOVERY && (!options || !options->source || !options->scheme))
        return NTRUGEN_ERR_ARGUMENT;
    NG_SECRET_SCOPE(0);
    ntrugen_key key;
    ntrugen_status status =
        ng_recover(&key, NULL, seed, seed_size, &(ng_wanted){.visit = visit, .context = context}, options,
                   work, work_size);
    ntrugen_key_wipe(&key);
    return status == NTRUGEN_ERR_NO_MATCH ? NTRUGEN_ERR_EXHAUSTED : status;
}
