/* ntrugen_solve: the solver for a caller's own pair. */
#include "lib/base/bytes.h"
#include "lib/base/fixed.h"
#include "lib/base/secret.h"
#include "lib/ntrugen/solver/babai.h"

size_t ntrugen_solve_work_size(size_t degree)
{
    if (degree < 2 || degree > NTRUGEN_SOLVE_MAX_DEGREE || (degree & (degree - 1)) != 0)
        return 0;
    return 4096 + (NTRUGEN_SMALL ? 48 : 80) * degree;
}

/* The solver needs an odd R_f. If f has an even sum, it takes (g, -f) instead, whose canonical solution is
 * (G, -F). An entry of -128 is its own negative here, so the caller refuses it. */
static void turn_pair(int8_t *turned, const int8_t *f, const int8_t *g, size_t n, uint32_t turn)
{
    for (size_t i = 0; i < n; i++) {
        turned[i] = (int8_t)ct_select(turn, (uint32_t)g[i], (uint32_t)f[i]);
        turned[n + i] = (int8_t)ct_select(turn, (uint32_t)-f[i], (uint32_t)g[i]);
    }
}

static NG_NOINLINE ntrugen_status solve(int32_t *F, int32_t *G, const int8_t *f, const int8_t *g,
                                        ng_problem problem, ng_arena scratch)
{
    size_t n = (size_t)1 << problem.logn;
    const ntrugen_backend *backend = problem.options->backend;
    ng_extent of_f = ng_kernels(backend, n)->measure_small(f, n);
    ng_extent of_g = ng_kernels(backend, n)->measure_small(g, n);
    /* Public: these two are the status. */
    if (ct_reveal(ct_less64(NTRUGEN_SOLVE_MAX_SQUARED_LENGTH, of_f.squares + of_g.squares) |
                  ct_less(127, of_f.bits | of_g.bits)))
        return NTRUGEN_ERR_LIMITS;
    if (!ct_reveal(of_f.odd | of_g.odd))
        return NTRUGEN_ERR_NOT_COPRIME;

    uint32_t turn = ~ct_nonzero(of_f.odd);
    int8_t *turned = NG_TAKE(&scratch, int8_t, 2 * n);
    turn_pair(turned, f, g, n, turn);

    ng_ring ring;
    ng_solution solution;
    uint8_t *store = ng_take(&scratch, NG_RING_BYTES(problem.logn));
    ng_ring_open(&ring, turned, turned + n, problem.logn, backend, (ng_arena){store, scratch.next});
    problem.ring = &ring;
    ntrugen_status status = ng_solve(&solution, &problem, scratch);
    if (status != NTRUGEN_OK)
        return status;
    for (size_t i = 0; i < n; i++) {
        F[i] = (int32_t)ct_select(turn, (uint32_t)-solution.G[i], (uint32_t)solution.F[i]);
        G[i] = (int32_t)ct_select(turn, (uint32_t)solution.F[i], (uint32_t)solution.G[i]);
    }
    /* Public: it is the status. */
    if (ct_reveal(ng_ring_check(&ring, solution.F, solution.G, problem.q, &(uint32_t){0}, solution.temp)))
        return NTRUGEN_OK;
    ntrugen_wipe(F, n * sizeof *F);
    ntrugen_wipe(G, n * sizeof *G);
    return NTRUGEN_ERR_UNDECIDED;
}

ntrugen_status ntrugen_solve(int32_t *F, int32_t *G, const int8_t *f, const int8_t *g, size_t degree,
                             uint32_t q, const ntrugen_backend *backend, void *work, size_t work_size)
{
    NG_SECRET_SCOPE(0);
    size_t needed = ntrugen_solve_work_size(degree);
    if (needed == 0 || q == 0 || q > NTRUGEN_SOLVE_MAX_Q)
        return NTRUGEN_ERR_LIMITS;
    if (!F || !G || !f || !g || !work)
        return NTRUGEN_ERR_ARGUMENT;
    if (work_size < needed)
        return NTRUGEN_ERR_WORK_SIZE;

    unsigned logn = ng_log2(degree);
    ntrugen_options options = {.backend = ng_backend(backend)};
    ng_problem problem = {NULL, logn, (int32_t)q, &NG_WORST_CASE_SCHEDULES[logn - 1], &options, NULL};
    ntrugen_status status = solve(F, G, f, g, problem, ng_arena_over(work, needed));
    ntrugen_wipe(work, needed);
    return status;
}
