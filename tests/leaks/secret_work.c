/* secret_work BACKEND none|branch|index, under valgrind or MemorySanitizer
 *
 * Makes a key of every scheme from a secret seed. With "branch" or "index" it leaks a coefficient of the
 * first key on purpose, which the tool must report.
 *
 * MemorySanitizer does not follow a secret through a carry, so it would lose sight of the key at the first
 * wide multiplication. Its build therefore calls a hook as each function of the library starts and returns,
 * and here the hook makes the whole work buffer secret again. */
#include <string.h>

#include "lib/base/ct.h"
#include "ntrugen/ntrugen.h"
#include "tests/check.h"

static uint8_t work[1 << 17];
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
            break;
        }
    }
    return 0;
}
