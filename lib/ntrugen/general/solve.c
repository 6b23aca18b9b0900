/* ntrugen_solve64 and ntrugen_solve. A small pair first gets the very steps of key generation, in words. Any
 * other pair, and a small one that those leave undecided, gets the general ones. */
#include "lib/base/bytes.h"
#include "lib/base/secret.h"
#include "lib/ntrugen/general/canonical.h"
#include "lib/ntrugen/solver/babai.h"

/* What the steps of key generation take. */
static size_t small_work_size(size_t degree)
{
    return 4096 + (NTRUGEN_SMALL ? 48 : 80) * degree;
}

/* The tower needs an odd R_f. If f has an even sum, this replaces the pair by (g, -f), whose canonical
 * solution is (G, -F), and sets the mask *turned. Two even sums give two even resultants. */
static ntrugen_status turn_to_odd(int32_t *f, int32_t *g, size_t n, uint32_t *turned)
{
    uint32_t of_f = 0;
    uint32_t of_g = 0;
    for (size_t i = 0; i < n; i++) {
        of_f ^= (uint32_t)f[i];
        of_g ^= (uint32_t)g[i];
    }
    uint32_t turn = *turned = ~ct_nonzero(of_f & 1);
    for (size_t i = 0; i < n; i++) {
        uint32_t old_f = (uint32_t)f[i];
        f[i] = (int32_t)ct_select(turn, (uint32_t)g[i], old_f);
        g[i] = (int32_t)ct_select(turn, 0 - old_f, (uint32_t)g[i]);
    }
    /* Public: it is the status. */
    return ct_reveal((of_f | of_g) & 1) ? NTRUGEN_OK : NTRUGEN_ERR_NOT_COPRIME;
}

/* From the solution of the turned pair to that of the caller's. The words are not -2^31. */
static void turn_back(int32_t *F, int32_t *G, size_t count, uint32_t turned)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t old_F = (uint32_t)F[i];
        F[i] = (int32_t)ct_select(turned, 0 - (uint32_t)G[i], old_F);
        G[i] = (int32_t)ct_select(turned, old_F, (uint32_t)G[i]);
    }
}

/* Replaces f and g by F and G, for a degree up to 1024, L <= 2^17 and q <= 2^20. It is undecided if a
 * coefficient does not fit a byte, if f is nearly zero at a root, near a tie, or if |(F, G)| |(f, g)| reaches
 * 2^29. */
static NG_NOINLINE ntrugen_status solve_small(int32_t *f, int32_t *g, const ng_bounds *bounds,
                                              ng_coverage coverage, ng_arena scratch)
{
    size_t n = (size_t)1 << bounds->logn;
    uint32_t turned;
    ntrugen_status status = turn_to_odd(f, g, n, &turned);
    if (status != NTRUGEN_OK)
        return status;
    const ntrugen_backend *kernels = ng_kernels(bounds->backend, n);
    /* Public: it counts refinements. */
    if (ct_reveal(ct_less(INT8_MAX, kernels->measure(f, n).bits | kernels->measure(g, n).bits)))
        return NTRUGEN_ERR_UNDECIDED;
    int8_t *bytes = NG_TAKE(&scratch, int8_t, 2 * n);
    for (size_t i = 0; i < n; i++) {
        bytes[i] = (int8_t)f[i];
        bytes[n + i] = (int8_t)g[i];
    }

    ng_plan plan;
    ng_make_plan(&plan, bounds, coverage);
    plan.depths[0].fraction_rows = 1; /* which is enough within these limits, as babai.c shows */
    ng_ring ring;
    uint8_t *store = ng_take(&scratch, NG_RING_BYTES(bounds->logn));
    ng_ring_open(&ring, bytes, bytes + n, bounds->logn, bounds->backend, (ng_arena){store, scratch.next});
    const ntrugen_options options = {.backend = bounds->backend};
    const ng_problem problem = {&ring, bounds->logn, (int32_t)bounds->q, &plan.schedule, &options, NULL};
    ng_solution solution;
    status = ng_solve(&solution, &problem, scratch);
    if (status != NTRUGEN_OK)
        return status;
    ng_copy(f, solution.F, n * sizeof *f);
    ng_copy(g, solution.G, n * sizeof *g);
    turn_back(f, g, n, turned);
    uint32_t solved =
        ng_ring_check(&ring, solution.F, solution.G, (int32_t)bounds->q, &(uint32_t){0}, solution.temp);
    /* Public: it counts refinements. */
    return ct_reveal(solved) ? NTRUGEN_OK : NTRUGEN_ERR_UNDECIDED;
}

/* Destroys the pair. Writes F and G even on some errors. */
static NG_NOINLINE ntrugen_status solve_general(int64_t *F, int64_t *G, const ng_pair *pair,
                                                ng_coverage coverage, uint32_t *refinements, ng_arena scratch)
{
    size_t n = (size_t)1 << pair->bounds.logn;
    uint32_t turned;
    ng_poly solution[2];
    ntrugen_status status = turn_to_odd(pair->basis[0].digits, pair->basis[1].digits, n, &turned);
    if (status == NTRUGEN_OK)
        status = ng_canonical(solution, pair, coverage, refinements, &scratch);
    if (status != NTRUGEN_OK)
        return status;
    turn_back(solution[0].digits, solution[1].digits, ng_poly_size(*solution), turned);
    uint32_t lost = 0;
    ng_poly kept = ng_big_take(&scratch, solution->logm, solution->rows);
    for (size_t which = 0; which < 2; which++) {
        ng_big_to_words(which ? G : F, solution[which]);
        ng_big_from_words(kept, which ? G : F, n);
        ng_big_add(kept, -1, solution[which]);
        lost |= ng_big_bits(kept);
    }
    /* Public: it is the status. */
    return ct_reveal(ct_nonzero(lost)) ? NTRUGEN_ERR_TOO_LARGE : NTRUGEN_OK;
}

/* Whether solve_small decides Gaussian pairs near the bound about as often as it does keys. From degree 256
 * their deviation is at most 16, so they fit bytes, and a q up to L keeps the quotient small. */
static bool is_small(const ng_bounds *bounds)
{
    return bounds->logn >= 8 && bounds->logn <= NG_MAX_LOGN &&
           bounds->length <= NTRUGEN_SOLVE_MAX_SQUARED_LENGTH && bounds->q <= bounds->length;
}

/* Shortens *arena to what it used. */
static NG_NOINLINE ntrugen_status solve64(int64_t *F, int64_t *G, const ng_pair *pair, uint32_t *refinements,
                                          ng_arena *arena)
{
    if (!is_small(&pair->bounds))
        return solve_general(F, G, pair, NG_GAUSSIAN_PAIRS, refinements, *arena);
    size_t n = (size_t)1 << pair->bounds.logn;
    ng_arena scratch = *arena;
    int32_t *words = ng_copy(NG_TAKE(&scratch, int32_t, 2 * n), pair->basis->digits, 2 * n * sizeof *words);
    scratch.end = scratch.next + small_work_size(n);
    ntrugen_status status = solve_small(words, words + n, &pair->bounds, NG_GAUSSIAN_PAIRS, scratch);
    if (status == NTRUGEN_ERR_UNDECIDED) {
        ++*refinements;
        return solve_general(F, G, pair, NG_ALL_PAIRS, refinements, *arena);
    }
    for (size_t i = 0; i < n; i++) {
        F[i] = words[i];
        G[i] = words[n + i];
    }
    arena->end = scratch.end;
    return status;
}

size_t ntrugen_solve64_work_size(size_t degree, uint64_t q, uint64_t squared_length)
{
    ng_bounds bounds;
    return ng_bounds_of(&bounds, degree, q, squared_length, NULL) ? ng_general_work_size(&bounds) : 0;
}

/* The pair has a frame of its own, since that of the entry point is not wiped. */
static NG_NOINLINE ntrugen_status open_and_solve64(int64_t *F, int64_t *G, uint32_t *refinements,
                                                   const int32_t *f, const int32_t *g, size_t degree,
                                                   uint64_t q, uint64_t squared_length,
                                                   const ntrugen_backend *backend, void *work,
                                                   size_t work_size)
{
    ng_pair pair;
    ng_arena arena;
    ntrugen_status status =
        ng_pair_open(&pair, &arena, f, g, degree, q, squared_length, backend, work, work_size);
    if (status != NTRUGEN_OK)
        return status;
    uint32_t count = 0;
    status = solve64(F, G, &pair, &count, &arena);
    if (status != NTRUGEN_OK) {
        ntrugen_wipe(F, degree * sizeof *F);
        ntrugen_wipe(G, degree * sizeof *G);
    }
    if (refinements)
        *refinements = count;
    return ng_pair_close(&pair, arena, status);
}

ntrugen_status ntrugen_solve64(int64_t *F, int64_t *G, uint32_t *refinements, const int32_t *f,
                               const int32_t *g, size_t degree, uint64_t q, uint64_t squared_length,
                               const ntrugen_backend *backend, void *work, size_t work_size)
{
    NG_SECRET_SCOPE(NG_GENERAL_STACK);
    if (!F || !G)
        return NTRUGEN_ERR_ARGUMENT;
    return open_and_solve64(F, G, refinements, f, g, degree, q, squared_length, backend, work, work_size);
}

/* ---- The call for bytes ---- */

static bool small_bounds_of(ng_bounds *bounds, size_t degree, uint32_t q, const ntrugen_backend *backend)
{
    return degree <= NTRUGEN_SOLVE_MAX_DEGREE && q <= NTRUGEN_SOLVE_MAX_Q &&
           ng_bounds_of(bounds, degree, q, NTRUGEN_SOLVE_MAX_SQUARED_LENGTH, backend);
}

/* The general steps, and before them room for a result in 64-bit words. */
size_t ntrugen_solve_work_size(size_t degree)
{
    ng_bounds bounds;
    if (!small_bounds_of(&bounds, degree, NTRUGEN_SOLVE_MAX_Q, NULL))
        return 0;
    return 2 * NG_ALIGNMENT + 2 * degree * sizeof(int64_t) + ng_general_work_size(&bounds);
}

static void load_bytes(int32_t *F, int32_t *G, const int8_t *f, const int8_t *g, size_t n)
{
    for (size_t i = 0; i < n; i++) {
        F[i] = f[i];
        G[i] = g[i];
    }
}

/* Replaces f and g, which are within the limits, by F and G. The work buffer has its full size. */
static ntrugen_status solve_in_32_bits(int32_t *f, int32_t *g, const ng_bounds *bounds, void *work)
{
    size_t n = (size_t)1 << bounds->logn;
    ng_arena arena = ng_arena_over(work, ntrugen_solve_work_size(n));
    int64_t *words = NG_TAKE(&arena, int64_t, 2 * n);
    ng_pair pair;
    ntrugen_status status = ng_pair_open(&pair, &arena, f, g, n, bounds->q, bounds->length, bounds->backend,
                                         arena.next, (size_t)(arena.end - arena.next));
    if (status == NTRUGEN_OK)
        status = solve_general(words, words + n, &pair, NG_ALL_PAIRS, &(uint32_t){0}, arena);
    uint64_t lost = 0;
    for (size_t i = 0; i < n; i++) {
        f[i] = (int32_t)words[i];
        g[i] = (int32_t)words[n + i];
        lost |= (uint64_t)(f[i] ^ words[i]) | (uint64_t)(g[i] ^ words[n + i]);
    }
    ntrugen_wipe(work, ntrugen_solve_work_size(n));
    /* Public: it is the status. */
    return status == NTRUGEN_OK && ct_reveal(ct_nonzero64(lost)) ? NTRUGEN_ERR_TOO_LARGE : status;
}

/* F and G hold the pair until they hold the result. */
static NG_NOINLINE ntrugen_status solve_bytes(int32_t *F, int32_t *G, const int8_t *f, const int8_t *g,
                                              const ng_bounds *bounds, void *work, size_t work_size)
{
    size_t n = (size_t)1 << bounds->logn;
    ng_extent of_f = ng_kernels(bounds->backend, n)->measure_small(f, n);
    ng_extent of_g = ng_kernels(bounds->backend, n)->measure_small(g, n);
    /* Public: it is the status. */
    if (ct_reveal(ct_less64(bounds->length, of_f.squares + of_g.squares) |
                  ct_less(INT8_MAX, of_f.bits | of_g.bits)))
        return NTRUGEN_ERR_LIMITS;
    load_bytes(F, G, f, g, n);
    ntrugen_status status = solve_small(F, G, bounds, NG_ALL_PAIRS, ng_arena_over(work, small_work_size(n)));
    ntrugen_wipe(work, small_work_size(n));
    if (status == NTRUGEN_ERR_UNDECIDED) {
        load_bytes(F, G, f, g, n);
        status = work_size < ntrugen_solve_work_size(n) ? NTRUGEN_ERR_WORK_SIZE
                                                        : solve_in_32_bits(F, G, bounds, work);
    }
    if (status != NTRUGEN_OK) {
        ntrugen_wipe(F, n * sizeof *F);
        ntrugen_wipe(G, n * sizeof *G);
    }
    return status;
}

ntrugen_status ntrugen_solve(int32_t *F, int32_t *G, const int8_t *f, const int8_t *g, size_t degree,
                             uint32_t q, const ntrugen_backend *backend, void *work, size_t work_size)
{
    NG_SECRET_SCOPE(NG_GENERAL_STACK);
    ng_bounds bounds;
    if (!small_bounds_of(&bounds, degree, q, backend))
        return NTRUGEN_ERR_LIMITS;
    if (!F || !G || !f || !g || !work)
        return NTRUGEN_ERR_ARGUMENT;
    if (work_size < small_work_size(degree))
        return NTRUGEN_ERR_WORK_SIZE;
    return solve_bytes(F, G, f, g, &bounds, work, work_size);
}
