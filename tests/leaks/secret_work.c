/* secret_work BACKEND none|branch|index, under valgrind or MemorySanitizer
 *
 * Makes a key of every scheme from a secret seed, recovers one from every source, and makes one from a pair.
 * Solves secret pairs that between them take every path of ntrugen_solve64.
 * With "branch" or "index" it leaks a coefficient of the
 * first key on purpose, which the tool must report.
 *
 * MemorySanitizer does not follow a secret through a carry, so it would lose sight of the key at the first
 * wide multiplication. Its build therefore calls a hook as each function of the library starts and returns,
 * and here the hook makes the whole work buffer secret again. */
#include <string.h>

#include "lib/base/ct.h"
#include "ntrugen/formats.h"
#include "ntrugen/recover.h"
#include "ntrugen/solve.h"
#include "tests/check.h"

static uint8_t work[1 << 22], other_work[1 << 18];
static size_t work_size;

void mark_work(void *function, void *caller);
void on_entry(void *function, void *caller) __asm__("__cyg_profile_func_enter")
    __attribute__((alias("mark_work")));
void on_return(void *function, void *caller) __asm__("__cyg_profile_func_exit")
    __attribute__((alias("mark_work")));

void mark_work(void *function, void *caller)
{
    (void)function;
    (void)caller;
    NG_SECRET(work, work_size);
}

static void leak(const char *how, uint8_t secret)
{
    static volatile uint8_t table[256];
    if (strcmp(how, "branch") == 0 && (secret & 1))
        table[0] = 1;
    if (strcmp(how, "index") == 0)
        table[0] = table[secret];
}

static int keep_fingerprint(void *fingerprint, const ntrugen_key *public_key)
{
    CHECK(ntrugen_fingerprint(fingerprint, public_key) == NTRUGEN_OK);
    NG_DECLASSIFY(fingerprint, NTRUGEN_FINGERPRINT_SIZE);
    return 1;
}

/* The sources take the two degrees in turn, and the first takes both. */
static void recover(const uint8_t seed[NTRUGEN_SEED_MIN], const ntrugen_backend *backend)
{
    for (size_t i = 0; ntrugen_source_at(i ? i - 1 : 0) != NULL; i++) {
        ntrugen_recover_options options = {ntrugen_source_at(i ? i - 1 : 0),
                                           ntrugen_scheme_find(i % 2 ? "falcon-512" : "falcon-1024"),
                                           backend};
        uint8_t fingerprint[NTRUGEN_FINGERPRINT_SIZE];
        ntrugen_key wanted, key;
        work_size = ntrugen_recover_work_size(options.scheme);
        CHECK(ntrugen_recover_candidates(seed, NTRUGEN_SEED_MIN, keep_fingerprint, fingerprint, &options,
                                         work, work_size) == NTRUGEN_OK);
        CHECK(ntrugen_recover_by_fingerprint(&wanted, NULL, seed, NTRUGEN_SEED_MIN, fingerprint, &options,
                                             other_work, work_size) == NTRUGEN_OK);
        CHECK(ntrugen_recover(&key, NULL, seed, NTRUGEN_SEED_MIN, &wanted, &options, work, work_size) ==
              NTRUGEN_OK);
        if (i == 1) {
            work_size = ntrugen_pair_work_size(key.scheme);
            CHECK(work_size <= sizeof work && ntrugen_key_from_pair(&key, key.scheme, wanted.f, wanted.g,
                                                                    backend, work, work_size) == NTRUGEN_OK);
        }
    }
}

/* Returns the refinements. The hook would take too long over the buffer of a high degree, which runs the same
 * kernels. */
static uint32_t solve(int32_t pair[2][2048], size_t n, uint64_t q, uint64_t length,
                      const ntrugen_backend *backend)
{
    static int64_t F[2048], G[2048];
    uint32_t refinements;
    int32_t exponent;
    size_t size = ntrugen_solve64_work_size(n, q, length);
    CHECK(size <= sizeof work);
    work_size = n <= 256 ? size : 0;
    NG_SECRET(pair, 2 * sizeof *pair);
    CHECK(ntrugen_solve64(F, G, &refinements, pair[0], pair[1], n, q, length, backend, work, size) ==
          NTRUGEN_OK);
    if (n == 128) {
        CHECK(ntrugen_solve64_public((uint64_t *)F, pair[0], pair[1], n, q, length, backend, work, size) ==
              NTRUGEN_OK);
        CHECK(ntrugen_solve64_orthogonal((uint64_t *)F, &exponent, pair[0], pair[1], n, q, length, backend,
                                         work, size) == NTRUGEN_OK);
    }
    return refinements;
}

/* What the tools report does not depend on the values, so pairs of a few terms serve. */
static void solve_pairs(const ntrugen_backend *backend)
{
    static int32_t plain[2][2048] = {{3, 2}, {2}};
    /* (1 + x + x^2)^12 is a unit, and below 2^-60 at a root for degree 128. */
    static int32_t pinched[2][2048] = {{1}, {1}};
    for (int power = 0; power < 12; power++) {
        for (size_t i = 24; i > 0; i--)
            pinched[0][i] += pinched[0][i - 1] + (i > 1 ? pinched[0][i - 2] : 0);
    }
    /* Exact ties, and a Gram polynomial that is nearly zero at a root. */
    static int32_t twins[2][2048] = {{1, 4, 10, 16, 19, 16, 10, 4, 1}, {1, 4, 10, 16, 19, 16, 10, 4, 1}};
    const uint64_t q = NTRUGEN_SOLVE64_MAX_Q;
    CHECK(solve(plain, 128, q, UINT64_MAX, backend) == 0);
    CHECK(solve(plain, 256, 7, 1 << 14, backend) == 0);
    CHECK(solve(plain, 2048, q, 1 << 14, backend) == 0);
    CHECK(solve(pinched, 128, q, 1ULL << 36, backend) > 1);
    CHECK(solve(twins, 64, 1, 1 << 12, backend) > 10);
}

int main(int argc, char **argv)
{
    static uint8_t seed[NTRUGEN_SEED_MIN];

    CHECK(argc == 3);
    ntrugen_options options = {.backend = ntrugen_backend_find(argv[1])};
    if (options.backend == NULL)
        return SKIP_STATUS;

    NG_SECRET(seed, sizeof seed);
    for (size_t i = 0; ntrugen_scheme_at(i) != NULL; i++) {
        ntrugen_key key;
        work_size = ntrugen_work_size(ntrugen_scheme_at(i));
        options.rng = i % 2 ? NTRUGEN_RNG_CHACHA8 : NTRUGEN_RNG_SHAKE256;
        CHECK(work_size <= sizeof work);
        CHECK(ntrugen_keygen(&key, ntrugen_scheme_at(i), seed, sizeof seed, &options, work, work_size) ==
              NTRUGEN_OK);
        if (strcmp(argv[2], "none") != 0) {
            leak(argv[2], (uint8_t)key.F[0]);
            return 0;
        }
    }
    recover(seed, options.backend);
    solve_pairs(options.backend);
    return 0;
}
