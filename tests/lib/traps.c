/* The ways in which a solver gives another key than the defined one. tests/lib/approximations.c has the
 * approximate decisions, and tests/lib/keygen.c the cap on candidates. */
#include "lib/base/bytes.h"
#include "lib/ntrugen/general/plan.h"
#include "lib/ntrugen/import.h"
#include "lib/ntrugen/ring/primes.h"
#include "lib/ntrugen/solver/babai.h"
#include "tests/lib/support.h"

#define KEYS 12

static int8_t right_keys[KEYS][4 * MAX_N];

/* Returns how many keys became errors. None may become another key. */
static int errors_under(const ntrugen_scheme *scheme, const ng_schedule *schedule)
{
    ntrugen_scheme changed = *scheme;
    ng_schedule only = *schedule;
    only.with_bundles = NULL;
    int errors = 0;
    changed.schedule = &only;
    for (size_t i = 0; i < KEYS; i++) {
        ntrugen_key key;
        ntrugen_status status = test_keygen(&key, &changed, i, NULL);
        errors += status == NTRUGEN_ERR_UNDECIDED;
        CHECK(status == NTRUGEN_ERR_UNDECIDED ||
              (status == NTRUGEN_OK && memcmp(key.f, right_keys[i], (size_t)4 << scheme->logn) == 0));
    }
    return errors;
}

static ng_schedule copy_of_schedule(const ntrugen_scheme *scheme, ng_depth_sizes *depths)
{
    ng_schedule schedule = *scheme->schedule;
    schedule.depths = memcpy(depths, schedule.depths, (scheme->logn + 1U) * sizeof *depths);
    return schedule;
}

/* Cuts one size of the schedule, a step at a time, until every key is an error or the size is at its least.
 */
#define CUT_UNTIL_IT_FAILS(size, step, least)                                                                \
    do {                                                                                                     \
        schedule = copy_of_schedule(scheme, depths);                                                         \
        int errors = 0;                                                                                      \
        while (errors < KEYS && (size) >= (least) + (step)) {                                                \
            (size) -= (step);                                                                                \
            errors = errors_under(scheme, &schedule);                                                        \
        }                                                                                                    \
        CHECK(errors > 0 || (size) == 1);                                                                    \
    } while (0)

/* Divsteps that stop early look like a common factor, so may a resultant that overflowed, and a garbled F
 * looks out of range. */
static void short_schedules(const ntrugen_scheme *scheme)
{
    ng_schedule schedule;
    ng_depth_sizes depths[NG_MAX_LOGN + 1];
    unsigned above = 0;
    for (size_t i = 0; i < KEYS; i++) {
        ntrugen_key key;
        CHECK(test_keygen(&key, scheme, i, NULL) == NTRUGEN_OK);
        memcpy(right_keys[i], key.f, (size_t)4 << scheme->logn);
    }
    for (unsigned d = 1; d <= scheme->logn; d++) {
        ng_depth_sizes *sizes = &depths[d];
        if (!(scheme->schedule->stops >> d & 1))
            continue;
        CUT_UNTIL_IT_FAILS(sizes->rows, 1, 1);
        CUT_UNTIL_IT_FAILS(sizes->fraction_rows, 1, scheme->schedule->depths[above].fraction_rows);
        if (scheme->schedule->depths[d].product_rows)
            CUT_UNTIL_IT_FAILS(sizes->product_rows, 1, 1);
        /* Bundles have only the bases that the real schedules use. */
        if (scheme->schedule->depths[d].down_primes && !(schedule.bundled && above > 0)) {
            CUT_UNTIL_IT_FAILS(sizes->down_primes, 1, 1);
            CUT_UNTIL_IT_FAILS(sizes->up_primes, 1, 1);
        }
        above = d;
    }
    /* Fewer steps need more extra bits, to fill the fraction. */
    schedule = *scheme->schedule;
    do {
        schedule.divsteps.steps -= 28;
        schedule.divsteps.extra_bits += 28;
    } while (errors_under(scheme, &schedule) < KEYS);
    CUT_UNTIL_IT_FAILS(schedule.divsteps.most_bits, 28, 28);
    schedule = *scheme->schedule;
    schedule.divsteps.least_bits = schedule.divsteps.most_bits + 200;
    CHECK(errors_under(scheme, &schedule) > 0);
}

static void short_schedules_of(ntrugen_scheme scheme)
{
    short_schedules(&scheme);
    scheme.schedule = scheme.schedule->with_bundles;
    if (scheme.schedule && ng_has_lanes(ng_backend(NULL)))
        short_schedules(&scheme);
}

/* Solves on every back end, and checks the answer. Returns false for a pair with a common factor. */
static bool solve_and_check(int32_t *F, int32_t *G, const int8_t *f, const int8_t *g, size_t n)
{
    ng_arena work = test_arena();
    FOR_EACH_BACKEND (backend) {
        ntrugen_status status = ntrugen_solve(F, G, f, g, n, 12289, backend, work.next, (size_t)1 << 17);
        if (status == NTRUGEN_ERR_NOT_COPRIME)
            return false;
        CHECK(status == NTRUGEN_OK && solves(F, G, f, g, n, 12289) && is_reduced(F, G, f, g, n));
    }
    return true;
}

/* A solution that is one Babai step away passes the exact check; only the step itself tells them apart. */
static void check_is_not_canonical(uint64_t *state)
{
    enum {
        LOGN = 6,
        N = 1 << LOGN
    };
    int8_t f[N];
    int8_t g[N];
    int32_t F[N] = {0};
    int32_t G[N] = {0};
    do {
        random_small(state, f, N, 9);
        random_small(state, g, N, 9);
    } while (!solve_and_check(F, G, f, g, N));
    for (int32_t wrong = 0; wrong < 2; wrong++) {
        int32_t moved[2][N];
        uint32_t temp[N];
        for (size_t i = 0; i < N; i++) {
            moved[0][i] = F[i] + f[i];
            moved[1][i] = G[i] + g[i] + (i == N - 1 ? wrong : 0);
        }
        CHECK(!is_reduced(moved[0], moved[1], f, g, N));
        ng_ring ring;
        ng_ring_open(&ring, f, g, LOGN, ng_backend(NULL), test_arena());
        CHECK(ng_ring_check(&ring, moved[0], moved[1], 12289, &(uint32_t){0}, temp) ==
              (wrong ? 0 : UINT32_MAX));
    }
}

/* Adds the two multiples of x^i, or of x^i (1 - x), that bring the value at the first root nearest zero.
 * Returns its modulus. */
static long double nudge(int8_t *a, size_t n, int fine)
{
    int64_t wide[MAX_N];
    value steps[2 * MAX_N];
    for (size_t i = 0; i < 2 * n; i++) {
        wide[i % n] = a[i % n];
        steps[i] = (value){cosine(i, n) - fine * cosine(i + 1, n),
                           cosine(i + 3 * n / 2, n) - fine * cosine(i + 1 + 3 * n / 2, n)};
    }
    value v = value_at(wide, n, 0);
    long double best = INFINITY;
    size_t moves[2] = {0, 0};
    for (size_t i = 0; i < 2 * n; i++) {
        for (size_t j = 0; j <= i; j++) {
            value w = {v.re + steps[i].re + steps[j].re, v.im + steps[i].im + steps[j].im};
            if (w.re * w.re + w.im * w.im < best) {
                best = w.re * w.re + w.im * w.im;
                moves[0] = i;
                moves[1] = j;
            }
        }
    }
    for (size_t k = 0; k < (fine ? 4 : 2); k++) {
        size_t at = moves[k % 2] + k / 2 * (n + 1);
        a[at % n] = (int8_t)(a[at % n] + (at & n ? -1 : 1));
    }
    return sqrtl(best);
}

static bool make_tiny(int8_t *a, size_t n)
{
    while (nudge(a, n, 0) > 0.02L)
        continue;
    long double size = nudge(a, n, 1);
    return size < 0x1p-13L && size > 0x1p-14L;
}

/* At 2^-13 where |f| is 50, which about one pair in 2^30 has. G is then large before the Babai step. */
static void tiny_embedding(uint64_t *state, bool of_f)
{
    enum {
        N = 256
    };
    int8_t pair[2][N];
    int32_t F[N];
    int32_t G[N];
    do {
        random_small(state, pair[0], N, 5);
        random_small(state, pair[1], N, 5);
    } while (!ng_backend_portable.measure_small(pair[0], N).odd || !make_tiny(pair[!of_f], N) ||
             !solve_and_check(F, G, pair[0], pair[1], N));
}

/* Whether the solver, under this schedule, gives the canonical solution. It may give no other that checks. */
static bool solves_under(const ng_schedule *schedule, const int8_t *f, const int8_t *g, unsigned logn)
{
    size_t n = (size_t)1 << logn;
    ntrugen_options options = {.backend = ng_backend(NULL)};
    ng_arena arena = test_arena();
    ng_ring ring;
    ng_solution solution;
    ng_problem problem = {&ring, logn, 12289, schedule, &options, NULL};
    ng_ring_open(&ring, f, g, logn, options.backend, arena);
    (void)ng_take(&arena, NG_RING_BYTES(logn));
    if (ng_solve(&solution, &problem, arena) != NTRUGEN_OK)
        return false;
    bool right =
        solves(solution.F, solution.G, f, g, n, 12289) && is_reduced(solution.F, solution.G, f, g, n);
    CHECK(right == !!ng_ring_check(&ring, solution.F, solution.G, 12289, &(uint32_t){0}, solution.temp));
    return right;
}

static ng_schedule worst_case(unsigned logn)
{
    static ng_plan plan;
    ng_bounds bounds;
    CHECK(ng_bounds_of(&bounds, (size_t)1 << logn, 12289, NTRUGEN_SOLVE_MAX_SQUARED_LENGTH, NULL));
    ng_make_plan(&plan, &bounds, NG_ALL_PAIRS);
    plan.depths[0].fraction_rows = 1;
    return plan.schedule;
}

/* The seeds were found by search: the first prime of that kind divides R_f. */
static void f_is_no_unit(bool wide, uint64_t seed)
{
    int8_t f[MAX_N];
    int8_t g[MAX_N];
    uint32_t spectrum[MAX_N];
    random_small(&seed, f, MAX_N, 4);
    random_small(&seed, g, MAX_N, 4);
    ng_arena arena = test_arena();
    ng_field field;
    ng_field_open(&field, wide ? NG_WIDE_PRIMES : NG_PRIMES, NG_MAX_LOGN, NULL, &arena);
    ng_spectrum_of_small(&field, spectrum, f);
    CHECK(ng_backend_portable.measure_small(f, MAX_N).odd && !ng_field_is_unit(&field, spectrum));
    ng_schedule schedule = worst_case(NG_MAX_LOGN);
    schedule.wide = wide;
    CHECK(solves_under(&schedule, f, g, NG_MAX_LOGN));
}

/* One schedule serves resultants of any length, since no step looks at that. Without its extra bits, the
 * fraction is no more precise than a Bezout coefficient, which is not enough. */
static void lopsided_resultants(uint64_t *state)
{
    enum {
        LOGN = 9,
        N = 1 << LOGN
    };
    int8_t small[N] = {3};
    int8_t large[N];
    int32_t F[N];
    int32_t G[N];
    random_small(state, large, N, 25);
    CHECK(solve_and_check(F, G, large, small, N) && solve_and_check(F, G, small, large, N));

    ng_schedule schedule = worst_case(LOGN);
    CHECK(solves_under(&schedule, small, large, LOGN));
    schedule.divsteps.steps += schedule.divsteps.extra_bits;
    schedule.divsteps.extra_bits = 1;
    CHECK(!solves_under(&schedule, small, large, LOGN));
}

/* A w beyond its 16 bits rejects the candidate, so it has to be right, and no error. To have one that is
 * common enough to find by search, this relaxes the orthogonal bound. */
static void w_is_out_of_range(uint32_t kgseed)
{
    enum {
        N = 1024
    };
    ntrugen_scheme relaxed = *ntrugen_scheme_find("bat-769-1024");
    relaxed.inverse_bound.exponent--;
    void *work = test_arena().next;
    ntrugen_key key;
    CHECK(ng_key_open(&key, &relaxed, work, ntrugen_work_size(&relaxed)) == NTRUGEN_OK);
    ng_store32(key.kgseed, kgseed);
    CHECK(ng_import_kgseed(&key, NULL, work) == NTRUGEN_ERR_RANGE);

    int32_t weighted[4][N];
    for (size_t i = 0; i < N; i++) {
        weighted[0][i] = relaxed.weight * key.f[i];
        weighted[1][i] = (int32_t)key.g[i];
        weighted[2][i] = NG_BAT_Q_PRIME * relaxed.weight * key.F[i];
        weighted[3][i] = NG_BAT_Q_PRIME * key.G[i];
    }
    int64_t sums[2][N] = {{0}};
    for (size_t i = 0; i < 4; i++)
        add_product(sums[i / 2], weighted[i], i % 2 ? key.g : key.f, N, true);
    long double w[N];
    real_quotient(w, sums[1], sums[0], N);
    bool out_of_range = false;
    for (size_t i = 0; i < N; i++) {
        CHECK(key.w[i] == (int32_t)floorl(w[i] + 0.5L));
        out_of_range |= abs(key.w[i]) > 65535;
    }
    CHECK(out_of_range);
}

int main(void)
{
    uint64_t state = 5;
    for (size_t i = 0; i < NG_SCHEME_COUNT; i++) {
        if (NG_SCHEMES[i].logn == 8)
            short_schedules_of(NG_SCHEMES[i]);
    }
    check_is_not_canonical(&state);
    tiny_embedding(&state, true);
    tiny_embedding(&state, false);
    f_is_no_unit(true, 0x184F36BACB1EC34BU);
    f_is_no_unit(false, 0x5D7108685CF85BB4U);
    lopsided_resultants(&state);
    w_is_out_of_range(2372);
    return 0;
}
