#include "lib/ntrugen/import.h"

#include "lib/base/bytes.h"
#include "lib/base/secret.h"
#include "lib/ntrugen/schemes/bat.h"
#include "lib/ntrugen/schemes/hawk_stored.h"

typedef ntrugen_status importer(ng_job *job);

static NG_NOINLINE ntrugen_status run(importer *import, ntrugen_key *key, const ntrugen_backend *backend,
                                      void *work)
{
    ng_job job;
    ng_job_open(&job, key, &(ntrugen_options){.backend = backend}, work);
    ng_job_tolerate_rounding(&job);
    return ng_job_close(&job, import(&job));
}

static ntrugen_status run_and_wipe(importer *import, ntrugen_key *key, const ntrugen_backend *backend,
                                   void *work)
{
    NG_SECRET_SCOPE(0); /* The entry point's scope has the frames of the readers to cover as well. */
    return run(import, key, backend, work);
}

static ng_arena scratch_after_key(const ng_job *job)
{
    return ng_job_scratch(job, ng_key_end(job->key));
}

static ntrugen_status expand(ng_job *job)
{
    return ng_family_of(job->scheme)->expand(job, scratch_after_key(job));
}

static ntrugen_status finish_if_ok(ng_job *job, ntrugen_status status)
{
    return status == NTRUGEN_OK ? ng_family_of(job->scheme)->finish(job) : status;
}

/* From kgseed to the canonical F and G. */
static ntrugen_status solve_kgseed(ng_job *job)
{
    ntrugen_status status = expand(job);
    if (status == NTRUGEN_OK)
        status = ng_job_screen(job, scratch_after_key(job));
    return status == NTRUGEN_OK ? ng_job_solve(job) : status;
}

/* For a key that has f, g and F, and perhaps G. Its h is not filled in yet, and is scratch. */
static ntrugen_status check_basis(ng_job *job, bool has_G)
{
    ng_job_measure_pair(job);
    ntrugen_status status = ng_job_screen(job, scratch_after_key(job));
    if (status != NTRUGEN_OK)
        return status;
    ng_ring_choose_prime(&job->ring, job->scheme->schedule->wide, scratch_after_key(job));
    return ng_job_adopt(job, has_G, ng_job_scratch(job, job->key->h));
}

static ntrugen_status from_kgseed(ng_job *job)
{
    return finish_if_ok(job, solve_kgseed(job));
}

static ntrugen_status from_basis(ng_job *job)
{
    return finish_if_ok(job, check_basis(job, false));
}

static ntrugen_status from_parities(ng_job *job)
{
    ng_parities parities;
    ng_hawk_save_parities(&parities, job);
    ntrugen_status status = solve_kgseed(job);
    if (status == NTRUGEN_OK)
        status = ng_hawk_restore_solution(job, &parities);
    if (status == NTRUGEN_OK)
        status = ng_job_adopt(job, true, ng_job_scratch(job, job->key->q11));
    return finish_if_ok(job, status);
}

static ntrugen_status from_short_bat(ng_job *job)
{
    ntrugen_status status = expand(job);
    return status == NTRUGEN_OK ? from_basis(job) : status;
}

/* A mask: whether the stored f and g are not those of the stored seed. */
static uint32_t differs_from_seed(ng_job *job)
{
    ng_arena scratch = scratch_after_key(job);
    int8_t *stored = ng_copy(NG_TAKE(&scratch, int8_t, 2 * job->n), job->key->f, 2 * job->n);
    if (ng_family_of(job->scheme)->expand(job, scratch) != NTRUGEN_OK)
        return UINT32_MAX;
    return ct_differ(stored, job->key->f, 2 * job->n);
}

static ntrugen_status from_long_bat(ng_job *job)
{
    ntrugen_status status = ng_reject_if(differs_from_seed(job), NTRUGEN_ERR_SEED_MISMATCH);
    if (status == NTRUGEN_OK)
        status = check_basis(job, true);
    return status == NTRUGEN_OK ? ng_bat_finish_with_w(job) : status;
}

ntrugen_status ng_import_kgseed(ntrugen_key *key, const ntrugen_backend *backend, void *work)
{
    return run_and_wipe(from_kgseed, key, backend, work);
}

ntrugen_status ng_import_falcon(ntrugen_key *key, const ntrugen_backend *backend, void *work)
{
    return run_and_wipe(from_basis, key, backend, work);
}

ntrugen_status ng_import_hawk(ntrugen_key *key, const ntrugen_backend *backend, void *work)
{
    return run_and_wipe(from_parities, key, backend, work);
}

ntrugen_status ng_import_short_bat(ntrugen_key *key, const ntrugen_backend *backend, void *work)
{
    return run_and_wipe(from_short_bat, key, backend, work);
}

ntrugen_status ng_import_long_bat(ntrugen_key *key, const ntrugen_backend *backend, void *work)
{
    /* The constant condition leaves BAT out of the link. */
    return NTRUGEN_WITH_BAT ? run_and_wipe(from_long_bat, key, backend, work) : NTRUGEN_ERR_UNSUPPORTED;
}
