/* many_keys SCHEME BACKEND FIRST COUNT [read]: makes those keys of a fixed seed, and prints a JSON object
 * with a digest of them all. With "read", each goes through the validating decoder and is written again
 * before it enters the digest. Any error fails. scripts/seed-promise runs it. */
#include <inttypes.h>

#include "ntrugen/formats.h"
#include "tests/check.h"
#include "tests/long/margins.h"

static uint8_t work[1 << 17];
static uint64_t private_key[NTRUGEN_WIRE_MAX / 8 + 1], public_key[NTRUGEN_PUBLIC_MAX / 8 + 1];

/* FNV-1a over words, which is enough to compare back ends and costs next to nothing. */
static uint64_t mix_in(uint64_t digest, const uint64_t *words, size_t bytes)
{
    for (size_t i = 0; 8 * i < bytes; i++) {
        digest = (digest ^ words[i]) * 0x100000001B3U;
        digest ^= digest >> 32;
    }
    return digest;
}

static ntrugen_status encode(const ntrugen_key *key)
{
    return ntrugen_encode_pair((uint8_t *)private_key, sizeof private_key, (uint8_t *)public_key,
                               sizeof public_key, key, NTRUGEN_PRIVATE);
}

static ntrugen_status make_key(const ntrugen_scheme *scheme, const ntrugen_options *options, bool read)
{
    static const uint8_t seed[NTRUGEN_SEED_MIN] = "one million keys of each scheme";
    ntrugen_key key;
    ntrugen_status status = ntrugen_keygen(&key, scheme, seed, sizeof seed, options, work, sizeof work);
    if (status == NTRUGEN_OK)
        status = encode(&key);
    if (status != NTRUGEN_OK || !read)
        return status;
    margins_count(false);
    status =
        ntrugen_decode_wire(&key, scheme, NTRUGEN_PRIVATE, (const uint8_t *)private_key,
                            ntrugen_wire_size(scheme, NTRUGEN_PRIVATE), options->backend, work, sizeof work);
    margins_count(true);
    return status == NTRUGEN_OK ? encode(&key) : status;
}

int main(int argc, char **argv)
{
    CHECK(argc == 5 || argc == 6);
    const ntrugen_scheme *scheme = ntrugen_scheme_find(argv[1]);
    ntrugen_options options = {.backend = ntrugen_backend_find(argv[2]),
                               .index = strtoull(argv[3], NULL, 10)};
    uint64_t end = options.index + strtoull(argv[4], NULL, 10);
    CHECK(scheme && end > options.index);
    if (!options.backend)
        return SKIP_STATUS;

    uint64_t digest = 0xCBF29CE484222325U;
    for (; options.index < end; options.index++) {
        options.rng = options.index % 2 ? NTRUGEN_RNG_CHACHA8 : NTRUGEN_RNG_SHAKE256;
        ntrugen_status status = make_key(scheme, &options, argc == 6);
        if (status != NTRUGEN_OK) {
            (void)fprintf(stderr, "%s on %s, index %" PRIu64 ": %s\n", argv[1], argv[2], options.index,
                          ntrugen_status_text(status));
            return EXIT_FAILURE;
        }
        digest = mix_in(digest, private_key, ntrugen_wire_size(scheme, NTRUGEN_PRIVATE));
        digest = mix_in(digest, public_key, ntrugen_wire_size(scheme, NTRUGEN_PUBLIC));
    }
    printf("{\"digest\": \"%016" PRIx64 "\"", digest);
    margins_print();
    return puts("}") < 0;
}
