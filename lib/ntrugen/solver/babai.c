#include "lib/ntrugen/solver/babai.h"

#include "lib/ntrugen/solver/margins.h"

/* t is cut to this many binary places to multiply it by f, so it is at most 2^14 in magnitude. The magnitudes
 * in f add up to at most sqrt(n) |f|: 2^12.5 for the schemes, and 2^13.5 wherever the prime is wide. So the
 * product is below p/2, and the cut moves it by under 1/4. The tower's own error is below 1/4 as well, if
 * the pair fits its schedule. */
#define PLACES 15

/* a = round(a/2^places), for |a| <= 2^30. */
static void round_off(int32_t *a, size_t n, unsigned places)
{
    for (size_t i = 0; i < n; i++)
        a[i] = (a[i] + (1 << (places - 1))) >> places;
}

/* The spectrum of F = round(t f), which solves the equation but is not canonical; and its coefficients,
 * which are at most 2^12.5. */
static void first_solution(ng_ring *ring, uint32_t *spectrum, int16_t *F, int32_t *t, uint32_t *temp)
{
    const ng_field *field = &ring->field;
    size_t n = ng_degree(field);
    round_off(t, n, NG_DIGIT_BITS - PLACES);
    ng_spectrum_of(field, spectrum, t);
    ng_field_mul(field, spectrum, spectrum, ng_ring_spectrum(ring, NG_SMALL_F, temp));
    int32_t *product = ng_coefficients(field, spectrum);
    NG_MARGIN(first_solution(product, n, PLACES));
    round_off(product, n, PLACES);
    for (size_t i = 0; i < n; i++)
        F[i] = (int16_t)product[i];
    ng_spectrum_of(field, spectrum, product);
}

/* From the tower's fraction t to the solution. It has a frame of its own, to keep the tower's stack shallow.
 */
static NG_NOINLINE ntrugen_status reduce(ng_solution *solution, const ng_problem *problem, int32_t *t,
                                         ng_arena scratch)
{
    ng_begin_stage(problem->options, NTRUGEN_STAGE_REDUCE);
    ng_ring *ring = problem->ring;
    ng_ring_choose_prime(ring, problem->schedule->wide, scratch);
    const ng_field *field = &ring->field;
    size_t n = ng_degree(field);
    int16_t *first_F = NG_TAKE(&scratch, int16_t, n);
    /* The quotient wants these three in a row: the reciprocal, its result k, and its numerator. */
    uint32_t *temp = NG_TAKE_TEMPS(&scratch, n);
    uint32_t *k = temp + n;
    uint32_t *F = temp + 2 * n;
    uint32_t *G = (uint32_t *)t;
    first_solution(ring, F, first_F, t, temp);
    ng_ring_complete(ring, G, F, problem->q, temp);

    /* k = round((F f* + G g*)/(f f* + g g*)). Where f is nearly zero at a root, G is large, and so is k. */
    ng_field_mul_adjoint(field, F, F, ng_ring_spectrum(ring, NG_SMALL_F, temp));
    ng_field_mul_adjoint(field, k, G, ng_ring_spectrum(ring, NG_SMALL_G, temp));
    ng_field_mix(field, F, 1, F, 1, k, 0);
    ng_coefficients(field, F);
    /* Public: it ends the call with an error, and no key comes from this pair. */
    if (ct_reveal(ng_round_quotient(k, ng_ring_reciprocal(ring, 1, temp), ng_ring_quotient(ring))))
        return NTRUGEN_ERR_UNDECIDED;

    /* (F, G) -= k (f, g), modulo p. The first F is at most 2^12.5, so the last subtraction fits its word. */
    ng_spectrum_of(field, k, (const int32_t *)k);
    ng_field_mul(field, F, k, ng_ring_spectrum(ring, NG_SMALL_F, temp));
    ng_field_mul(field, k, k, ng_ring_spectrum(ring, NG_SMALL_G, temp));
    ng_field_mix(field, G, 1, G, -1, k, 0);
    *solution = (ng_solution){ng_coefficients(field, F), ng_coefficients(field, G), temp, (int8_t *)first_F};
    for (size_t i = 0; i < n; i++)
        solution->F[i] = first_F[i] - solution->F[i];
    return NTRUGEN_OK;
}

ntrugen_status ng_solve(ng_solution *solution, const ng_problem *problem, ng_arena scratch)
{
    int32_t *t;
    ntrugen_status status = ng_climb_tower(&t, problem, &scratch);
    return status == NTRUGEN_OK ? reduce(solution, problem, t, scratch) : status;
}
