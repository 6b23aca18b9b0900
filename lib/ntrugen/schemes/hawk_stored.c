/* Another program may round a quotient near a half the other way. So the solution that a Hawk key stands for
 * is the canonical one, moved to the parities that the key stores. */
#include "lib/ntrugen/schemes/hawk_stored.h"

void ng_hawk_save_parities(ng_parities *parities, const ng_job *job)
{
    const int8_t *both = job->key->F;
    *parities = (ng_parities){{0}};
    for (size_t i = 0; i < 2 * job->n; i++)
        parities->bits[i / 8] |= (uint8_t)((both[i] & 1) << (i % 8));
}

static uint32_t stored_parity(const ng_parities *parities, size_t i)
{
    return parities->bits[i / 8] >> (i % 8) & 1;
}

/* Leaves in k the stored solution less the canonical one, as a multiple of (f, g) modulo 2. Since
 * f G - g F = 1, that is (F_stored - F) G - (G_stored - G) F, in which F G cancels. */
static void parity_shift(ng_job *job, uint32_t *k, const ng_parities *parities, uint32_t *temps)
{
    size_t n = job->n;
    const ng_field *field = &job->ring.field;
    for (size_t which = 0; which < 2; which++) {
        uint32_t *term = which ? temps : k;
        for (size_t i = 0; i < n; i++)
            term[i] = stored_parity(parities, which * n + i);
        ng_spectrum_of(field, term, (const int32_t *)term);
        ng_field_mul(field, term, term, ng_ring_spectrum(&job->ring, which ? NG_BIG_F : NG_BIG_G, temps + n));
    }
    ng_field_mix(field, k, 1, k, -1, temps, 0);
    ng_coefficients(field, k);
}

/* Moves the solution to the one that rounds the marked coefficients of (F f* + G g*)/(f f* + g g*) the
 * other way. Returns a mask: whether it moved. Sets *excess if it left the bytes' range. */
static uint32_t round_as_stored(ng_job *job, const ng_parities *parities, uint32_t *excess)
{
    size_t n = job->n;
    ng_ring *ring = &job->ring;
    ng_arena scratch = ng_job_scratch(job, job->key->G + n);
    int8_t *signs = NG_TAKE(&scratch, int8_t, n);
    uint32_t *temps = NG_TAKE_TEMPS(&scratch, n);
    uint32_t *k = temps + 2 * n;
    /* Only the signs matter, and a writer rounds the other way only near a half. */
    ng_ring_inner(ring, k, NG_BIG_F, NG_SMALL_F, 1, temps);
    ng_coefficients(&ring->field, k);
    ng_estimate_quotient(temps + n, ng_ring_reciprocal(ring, 1, temps), 1 << 15);
    for (size_t i = 0; i < n; i++)
        signs[i] = (int8_t)((int32_t)temps[n + i] >> 31 | 1);

    uint32_t moved = 0;
    parity_shift(job, k, parities, temps);
    for (size_t i = 0; i < n; i++) {
        moved |= k[i] & 1;
        k[i] = (uint32_t)((int32_t)(k[i] & 1) * signs[i]);
    }
    ng_spectrum_of(&ring->field, k, (const int32_t *)k);
    for (ng_member small = NG_SMALL_F; small <= NG_SMALL_G; small++) {
        int8_t *big = small == NG_SMALL_F ? job->key->F : job->key->G;
        ng_field_mul(&ring->field, temps, k, ng_ring_spectrum(ring, small, temps));
        const int32_t *step = ng_coefficients(&ring->field, temps);
        for (size_t i = 0; i < n; i++) {
            *excess |= ct_abs(big[i] - step[i]) >> 7;
            big[i] = (int8_t)(big[i] - step[i]);
        }
    }
    return ct_nonzero(moved);
}

ntrugen_status ng_hawk_restore_solution(ng_job *job, const ng_parities *parities)
{
    const int8_t *both = job->key->F;
    uint32_t excess = 0;
    uint32_t wrong = 0;
    /* Public: whether another program rounded differently shows in the public key, whose q01/q00 is the
     * quotient that was rounded. */
    job->key->no_compact_form = ct_reveal(round_as_stored(job, parities, &excess)) != 0;
    for (size_t i = 0; i < 2 * job->n; i++)
        wrong |= stored_parity(parities, i) ^ ((uint32_t)both[i] & 1);
    ntrugen_status status = ng_reject_if(wrong, NTRUGEN_ERR_EQUATION);
    return status == NTRUGEN_OK ? ng_reject_if(ct_nonzero(excess), NTRUGEN_ERR_RANGE) : status;
}
