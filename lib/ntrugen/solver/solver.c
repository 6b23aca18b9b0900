#include "lib/ntrugen/solver/solver.h"

#include "lib/ntrugen/solver/margins.h"

/* t is cut to this many places to multiply it by f. The magnitudes in f add up to at most 2^12.5, or 2^13.5
 * with a wide prime. So the product is below p/2, and the cut moves it by under 1/4. */
#define PLACES 15

static void round_off(int32_t *a, size_t n, unsigned places)
{
    for (size_t i = 0; i < n; i++)
        a[i] = (a[i] + (1 << (places - 1))) >> places;
}

/* The spectrum of F = round(t f), which solves the equation but is not canonical; and its coefficients,
 * which are at most 2^12.5. */
static void first_solution(ng_ring *ring, uint32_t *spectrum, int16_t *F, int32_t *t, uint32_t *spare)
{
    const ng_field *field = &ring->field;
    size_t n = ng_degree(field);
    round_off(t, n, NG_DIGIT_BITS - PLACES);
    ng_spectrum_of(field, spectrum, t);
    ng_field_mul(field, spectrum, spectrum, ng_ring_spectrum(ring, NG_SMALL_F, spare));
    int32_t *product = ng_coefficients(field, spectrum);
    NG_MARGIN(first_solution(product, n, PLACES));
    round_off(product, n, PLACES);
    for (size_t i = 0; i < n; i++)
        F[i] = (int16_t)product[i];
    ng_spectrum_of(field, spectrum, product);
}

ntrugen_status ng_solve(ng_solution *solution, const ng_problem *problem, ng_arena scratch)
{
    int32_t *t;
    ntrugen_status status = ng_climb_tower(&t, problem, &scratch);
    if (status != NTRUGEN_OK)
        return status;

    ng_begin_stage(problem->options, NTRUGEN_STAGE_REDUCE);
    ng_ring *ring = problem->ring;
    ng_ring_choose_prime(ring, problem->schedule->wide, scratch);
    const ng_field *field = &ring->field;
    size_t n = ng_degree(field);
    int16_t *first_F = NG_TAKE(&scratch, int16_t, n);
    uint32_t *spare = NG_TAKE_SLOTS(&scratch, n);
    uint32_t *k = spare + n;
    uint32_t *F = spare + 2 * n;
    uint32_t *G = (uint32_t *)t;
    first_solution(ring, F, first_F, t, spare);
    ng_ring_complete(ring, G, F, problem->q, spare);

    /* k = round((F f* + G g*)/(f f* + g g*)). Where f is nearly zero at a root, G is large, and so is k. */
    ng_field_mul_adjoint(field, F, F, ng_ring_spectrum(ring, NG_SMALL_F, spare));
    ng_field_mul_adjoint(field, k, G, ng_ring_spectrum(ring, NG_SMALL_G, spare));
    ng_field_mix(field, F, 1, F, 1, k, 0);
    /* Public: it ends the call with an error, and no key comes from this pair. */
    if (ct_reveal(ng_ring_quotient(ring, 1, 1, spare)))
        return NTRUGEN_ERR_UNDECIDED;

    ng_spectrum_of(field, k, (const int32_t *)k);
    ng_field_mul(field, F, k, ng_ring_spectrum(ring, NG_SMALL_F, spare));
    ng_field_mul(field, k, k, ng_ring_spectrum(ring, NG_SMALL_G, spare));
    ng_field_mix(field, G, 1, G, -1, k, 0);
    *solution = (ng_solution){ng_coefficients(field, F), ng_coefficients(field, G), spare, (int8_t *)first_F};
    for (size_t i = 0; i < n; i++)
        solution->F[i] = first_F[i] - solution->F[i];
    return NTRUGEN_OK;
}
