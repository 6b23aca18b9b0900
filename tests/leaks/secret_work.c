/* secret_work BACKEND none|branch|index, under valgrind or MemorySanitizer
 *
 * Makes a key of every scheme from a secret seed, recovers one from every source, and makes one from a pair.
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
#include "tests/check.h"

static uint8_t work[1 << 18], other_work[1 << 18];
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
    return 0;
}
