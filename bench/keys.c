/* keys SCHEME BACKEND COUNT: makes that many keys of a fixed seed, for a tool outside to time or count. */
#include <stdio.h>
#include <stdlib.h>

#include <ntrugen/ntrugen.h>

int main(int argc, char **argv)
{
    static const uint8_t seed[NTRUGEN_SEED_MIN] = {0};
    static uint8_t work[1 << 18];

    if (argc != 4) {
        (void)fputs("usage: keys SCHEME BACKEND COUNT\n", stderr);
        return 2;
    }
    const ntrugen_scheme *scheme = ntrugen_scheme_find(argv[1]);
    ntrugen_options options = {.backend = ntrugen_backend_find(argv[2])};
    if (scheme == NULL || options.backend == NULL) {
        (void)fprintf(stderr, "keys: this build or this CPU lacks %s\n", argv[scheme == NULL ? 1 : 2]);
        return 2;
    }
    for (uint64_t count = strtoull(argv[3], NULL, 10); options.index < count; options.index++) {
        ntrugen_key key;
        ntrugen_status status = ntrugen_keygen(&key, scheme, seed, sizeof seed, &options, work, sizeof work);
        if (status != NTRUGEN_OK) {
            (void)fprintf(stderr, "keys: %s\n", ntrugen_status_text(status));
            return 1;
        }
        ntrugen_key_wipe(&key);
    }
    return 0;
}
