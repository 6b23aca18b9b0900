/* many_keys SCHEME BACKEND COUNT [check]: makes the first keys of a fixed seed, and prints one JSON line with
 * a digest of them all. With "check", each is read back through the validating decoder. Any error fails. */
#include "ntrugen/formats.h"
#include "tests/check.h"
#include "tests/long/margins.h"

/* FNV-1a over words, which is enough to compare back ends and costs next to nothing. */
static uint64_t mix_in(uint64_t digest, const uint64_t *words, size_t bytes)
{
    for (size_t i = 0; 8 * i < bytes; i++) {
        digest = (digest ^ words[i]) * 0x100000001B3U;
        digest ^= digest >> 32;
    }
    return digest;
}

int main(int argc, char **argv)
{
    static const uint8_t seed[NTRUGEN_SEED_MIN] = "one million keys of each scheme";
    static uint8_t work[1 << 17];
    static uint64_t wire[2][NTRUGEN_WIRE_MAX / 8 + 1];
    CHECK(argc == 4 || argc == 5);
    const ntrugen_scheme *scheme = ntrugen_scheme_find(argv[1]);
    ntrugen_options options = {.backend = ntrugen_backend_find(argv[2])};
    uint64_t count = strtoull(argv[3], NULL, 10);
    CHECK(scheme && count > 0);
    if (!options.backend)
        return SKIP_STATUS;

    size_t private_size = ntrugen_wire_size(scheme, NTRUGEN_PRIVATE);
    size_t public_size = ntrugen_wire_size(scheme, NTRUGEN_PUBLIC);
    uint64_t digest = 0xCBF29CE484222325U;
    for (; options.index < count; options.index++) {
        ntrugen_key key;
        uint8_t *private_key = (uint8_t *)wire[0];
        CHECK(ntrugen_keygen(&key, scheme, seed, sizeof seed, &options, work, sizeof work) == NTRUGEN_OK);
        CHECK(ntrugen_encode_pair(private_key, private_size, (uint8_t *)wire[1], public_size, &key,
                                  NTRUGEN_PRIVATE) == NTRUGEN_OK);
        digest = mix_in(mix_in(digest, wire[0], private_size), wire[1], public_size);
        CHECK(argc == 4 || ntrugen_decode_wire(&key, scheme, NTRUGEN_PRIVATE, private_key, private_size,
                                               options.backend, work, sizeof work) == NTRUGEN_OK);
    }
    printf("{\"scheme\": \"%s\", \"backend\": \"%s\", \"keys\": %s, \"digest\": \"%016llx\"", argv[1],
           argv[2], argv[3], (unsigned long long)digest);
    margins_print(count);
    return puts("}") < 0;
}
