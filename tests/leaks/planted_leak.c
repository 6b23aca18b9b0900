/* planted_leak BACKEND none|branch|index
 *
 * Makes a key from a secret seed and then leaks one coefficient on purpose. A constant-time check that is
 * worth running reports the branch and the index, and stays quiet without them. */
#include <string.h>

#include "lib/base/ct.h"
#include "ntrugen/ntrugen.h"
#include "tests/check.h"

int main(int argc, char **argv)
{
    static uint8_t seed[NTRUGEN_SEED_MIN], work[1 << 16];
    static volatile uint8_t table[256];

    CHECK(argc == 3);
    ntrugen_options options = {.backend = ntrugen_backend_find(argv[1])};
    if (options.backend == NULL)
        return SKIP_STATUS;

    ntrugen_key key;
    NG_SECRET(seed, sizeof seed);
    CHECK(ntrugen_keygen(&key, ntrugen_scheme_find("falcon-256"), seed, sizeof seed, &options, work,
                         sizeof work) == NTRUGEN_OK);

    uint8_t secret = (uint8_t)key.F[0];
    if (strcmp(argv[2], "branch") == 0 && (secret & 1))
        table[0] = 1;
    if (strcmp(argv[2], "index") == 0)
        table[0] = table[secret];
    return 0;
}
