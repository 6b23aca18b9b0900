/* A Falcon key from the caller's own f and g. Another sampler's pairs need not fit the scheme's schedule, nor
 * have an odd f, so they go through ntrugen_solve. */
#include "lib/base/bytes.h"
#include "lib/base/secret.h"
#include "lib/ntrugen/schemes/job.h"
#include "lib/ntrugen/seal.h"

/* The job's buffer, and after it F and G in whole words and the solver's buffer. */
size_t ntrugen_pair_work_size(const ntrugen_scheme *scheme)
{
    if (!scheme || scheme->family != NTRUGEN_FALCON)
        return 0;
    size_t n = ntrugen_scheme_degree(scheme);
    return ntrugen_work_size(scheme) + NG_ALIGNMENT + NG_ALIGNED(2 * n * sizeof(int32_t)) +
           ntrugen_solve_work_size(n);
}

static ntrugen_status solve_pair(ng_job *job, ng_arena arena)
{
    size_t n = job->n;
    const ntrugen_key *key = job->key;
    int32_t *both = NG_TAKE(&arena, int32_t, 2 * n);
    ntrugen_status status = ntrugen_solve(both, both + n, key->f, key->g, n, job->scheme->q,
                                          job->options.backend, arena.next, (size_t)(arena.end - arena.next));
    if (status != NTRUGEN_OK)
        return status;
    uint32_t bits = 0;
    for (size_t i = 0; i < 2 * n; i++) {
        bits |= ct_abs(both[i]);
        key->F[i] = (int8_t)both[i]; /* G follows F */
    }
    ntrugen_wipe(both, 2 * n * sizeof *both);
    return ng_reject_if(ct_nonzero(bits >> ng_family_of(job->scheme)->solution_bits), NTRUGEN_ERR_RANGE);
}

static NG_NOINLINE ntrugen_status complete_pair(ntrugen_key *key, const int8_t *f, const int8_t *g,
                                                const ntrugen_backend *backend, uint8_t *work)
{
    size_t job_size = ntrugen_work_size(key->scheme);
    ng_job job;
    ng_job_open(&job, key, &(ntrugen_options){.backend = backend}, work);
    ng_copy(key->f, f, job.n);
    ng_copy(key->g, g, job.n);
    ng_job_measure_pair(&job);
    ntrugen_status status = ng_job_screen(&job, ng_job_scratch(&job, key->F));
    if (status == NTRUGEN_OK)
        status =
            solve_pair(&job, ng_arena_over(work + job_size, ntrugen_pair_work_size(key->scheme) - job_size));
    if (status == NTRUGEN_OK)
        status = ng_family_of(key->scheme)->finish(&job);
    return ng_job_close(&job, status);
}

ntrugen_status ntrugen_key_from_pair(ntrugen_key *key, const ntrugen_scheme *scheme, const int8_t *f,
                                     const int8_t *g, const ntrugen_backend *backend, void *work,
                                     size_t work_size)
{
    NG_SECRET_SCOPE(0);
    if (key)
        *key = (ntrugen_key){0};
    if (!key || !scheme || !f || !g || !work)
        return NTRUGEN_ERR_ARGUMENT;
    size_t size = ntrugen_pair_work_size(scheme);
    size_t n = ntrugen_scheme_degree(scheme);
    if (size == 0)
        return NTRUGEN_ERR_UNSUPPORTED;
    if (work_size < size)
        return NTRUGEN_ERR_WORK_SIZE;
    if (ng_overlap(f, n, work, size) || ng_overlap(g, n, work, size))
        return NTRUGEN_ERR_ARGUMENT;
    ntrugen_status status = ng_key_open(key, scheme, work, size);
    return status == NTRUGEN_OK ? ng_key_hand_over(key, complete_pair(key, f, g, backend, work)) : status;
}
