#include "lib/ntrugen/import.h"

#include "lib/base/bytes.h"
#include "lib/base/wipe.h"
#include "lib/ntrugen/bat.h"
#include "lib/ntrugen/key.h"

/* `flag` is what the family's function takes or gives beside the key. */
typedef ntrugen_status importer(ng_job *job, bool *flag);

static NG_NOINLINE ntrugen_status run(importer *import, ntrugen_key *key, bool *flag,
                                      const ntrugen_backend *backend, void *work)
{
    ng_job job;
    ng_job_open(&job, key, &(ntrugen_options){.backend = backend}, work);
    return ng_job_close(&job, import(&job, flag));
}

static ntrugen_status run_and_wipe(importer *import, ntrugen_key *key, bool *flag,
                                   const ntrugen_backend *backend, void *work)
{
    ntrugen_status status = run(import, key, flag, backend, work);
    ng_wipe_stack();
    return status;
}

static ng_arena scratch_after_key(const ng_job *job)
{
    return ng_job_scratch(job, ng_key_end(job->key));
}

static ntrugen_status expand_and_screen(ng_job *job)
{
    ntrugen_status status = ng_family_of(job->scheme)->expand(job, scratch_after_key(job));
    return status == NTRUGEN_OK ? ng_job_screen(job, scratch_after_key(job)) : status;
}

static ntrugen_status finish_if_ok(ng_job *job, ntrugen_status status)
{
    return status == NTRUGEN_OK ? ng_family_of(job->scheme)->finish(job) : status;
}

static ntrugen_status from_kgseed(ng_job *job, bool *unused)
{
    (void)unused;
    ntrugen_status status = expand_and_screen(job);
    return finish_if_ok(job, status == NTRUGEN_OK ? ng_job_solve(job) : status);
}

ntrugen_status ng_import_kgseed(ntrugen_key *key, const ntrugen_backend *backend, void *work)
{
    return run_and_wipe(from_kgseed, key, NULL, backend, work);
}

static ntrugen_status from_falcon(ng_job *job, bool *unused)
{
    (void)unused;
    ntrugen_status status = ng_job_screen(job, scratch_after_key(job));
    if (status == NTRUGEN_OK)
        ng_ring_choose_prime(&job->ring, job->scheme->schedule->wide, scratch_after_key(job));
    return finish_if_ok(job,
                        status == NTRUGEN_OK ? ng_job_adopt(job, false, scratch_after_key(job)) : status);
}

ntrugen_status ng_import_falcon(ntrugen_key *key, const ntrugen_backend *backend, void *work)
{
    return run_and_wipe(from_falcon, key, NULL, backend, work);
}

/* A mask: whether the stored f and g are not those of the stored seed. */
static uint32_t differs_from_seed(ng_job *job)
{
    ng_arena scratch = scratch_after_key(job);
    int8_t *stored = ng_copy(NG_TAKE(&scratch, int8_t, 2 * job->n), job->key->f, 2 * job->n);
    if (NG_BAT_FAMILY.expand(job, scratch) != NTRUGEN_OK)
        return UINT32_MAX;
    return ct_differ(stored, job->key->f, 2 * job->n);
}

static ntrugen_status from_bat(ng_job *job, bool *long_form)
{
    ntrugen_status status = NTRUGEN_OK;
    if (*long_form)
        status = ng_reject_if(differs_from_seed(job), NTRUGEN_ERR_SEED_MISMATCH);
    if (status == NTRUGEN_OK)
        status = *long_form ? ng_job_screen(job, scratch_after_key(job)) : expand_and_screen(job);
    if (status != NTRUGEN_OK)
        return status;
    ng_ring_choose_prime(&job->ring, job->scheme->schedule->wide, scratch_after_key(job));
    status = ng_job_adopt(job, *long_form, ng_job_scratch(job, job->key->h));
    return status == NTRUGEN_OK && *long_form ? ng_bat_finish_with_w(job) : finish_if_ok(job, status);
}

ntrugen_status ng_import_bat(ntrugen_key *key, bool long_form, const ntrugen_backend *backend, void *work)
{
    return NTRUGEN_WITH_BAT ? run_and_wipe(from_bat, key, &long_form, backend, work)
                            : NTRUGEN_ERR_UNSUPPORTED;
}

/* Hawk stores F and G modulo 2, here as 2 n bits. */
static uint32_t stored_parity(const uint8_t *parities, size_t i)
{
    return parities[i / 8] >> (i % 8) & 1;
}

/* Leaves in k the stored solution less the canonical one, as a multiple of (f, g) modulo 2. Since
 * f G - g F = 1, that is (F_stored - F) G - (G_stored - G) F, in which F G cancels. */
static void parity_shift(ng_job *job, uint32_t *k, const uint8_t *parities, uint32_t *spares)
{
    size_t n = job->n;
    const ng_field *field = &job->ring.field;
    for (size_t which = 0; which < 2; which++) {
        uint32_t *term = which ? spares : k;
        for (size_t i = 0; i < n; i++)
            term[i] = stored_parity(parities, which * n + i);
        ng_spectrum_of(field, term, (const int32_t *)term);
        ng_field_mul(field, term, term,
                     ng_ring_spectrum(&job->ring, which ? NG_BIG_F : NG_BIG_G, spares + n));
    }
    ng_field_mix(field, k, 1, k, -1, spares, 0);
    ng_coefficients(field, k);
}

/* Moves the solution to the one that rounds the marked coefficients of (F f* + G g*)/(f f* + g g*) the
 * other way. Returns a mask: whether it moved. Sets *excess if it left the bytes' range. */
static uint32_t round_as_stored(ng_job *job, const uint8_t *parities, uint32_t *excess)
{
    size_t n = job->n;
    ng_ring *ring = &job->ring;
    ng_arena scratch = ng_job_scratch(job, job->key->G + n);
    int8_t *signs = NG_TAKE(&scratch, int8_t, n);
    uint32_t *slots = NG_TAKE_SLOTS(&scratch, n);
    uint32_t *k = slots + 2 * n;
    /* Only the signs matter, and a writer rounds the other way only near a half. */
    ng_ring_inner(ring, k, NG_BIG_F, NG_SMALL_F, 1, slots);
    (void)ng_ring_quotient(ring, 1, 1 << 15, slots);
    for (size_t i = 0; i < n; i++)
        signs[i] = (int8_t)((int32_t)slots[n + i] >> 31 | 1);

    uint32_t moved = 0;
    parity_shift(job, k, parities, slots);
    for (size_t i = 0; i < n; i++) {
        moved |= k[i] & 1;
        k[i] = (uint32_t)((int32_t)(k[i] & 1) * signs[i]);
    }
    ng_spectrum_of(&ring->field, k, (const int32_t *)k);
    for (ng_member small = NG_SMALL_F; small <= NG_SMALL_G; small++) {
        int8_t *big = small == NG_SMALL_F ? job->key->F : job->key->G;
        ng_field_mul(&ring->field, slots, k, ng_ring_spectrum(ring, small, slots));
        const int32_t *step = ng_coefficients(&ring->field, slots);
        for (size_t i = 0; i < n; i++) {
            *excess |= ct_abs(big[i] - step[i]) >> 7;
            big[i] = (int8_t)(big[i] - step[i]);
        }
    }
    return ct_nonzero(moved);
}

static ntrugen_status from_hawk(ng_job *job, bool *canonical)
{
    const int8_t *both = job->key->F;
    size_t n = job->n;
    uint8_t parities[2 * NG_MAX_DEGREE / 8] = {0};
    for (size_t i = 0; i < 2 * n; i++)
        parities[i / 8] |= (uint8_t)((both[i] & 1) << (i % 8));
    ntrugen_status status = expand_and_screen(job);
    if (status == NTRUGEN_OK)
        status = ng_job_solve(job);
    if (status != NTRUGEN_OK)
        return status;

    uint32_t excess = 0;
    uint32_t wrong = 0;
    /* Public: whether another program rounded differently shows in the public key, whose q01/q00 is the
     * quotient that was rounded. */
    *canonical = !ct_reveal(round_as_stored(job, parities, &excess));
    for (size_t i = 0; i < 2 * n; i++)
        wrong |= stored_parity(parities, i) ^ ((uint32_t)both[i] & 1);
    status = ng_reject_if(wrong, NTRUGEN_ERR_EQUATION);
    if (status == NTRUGEN_OK)
        status = ng_reject_if(ct_nonzero(excess), NTRUGEN_ERR_RANGE);
    if (status == NTRUGEN_OK)
        status = ng_job_adopt(job, true, ng_job_scratch(job, job->key->q11));
    return finish_if_ok(job, status);
}

ntrugen_status ng_import_hawk(ntrugen_key *key, bool *canonical, const ntrugen_backend *backend, void *work)
{
    return run_and_wipe(from_hawk, key, canonical, backend, work);
}
