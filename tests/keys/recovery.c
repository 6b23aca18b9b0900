/* The calls of recovery: seeds of every size, searches that fail, refusals, and what is left in memory. */
#include "ntrugen/recover.h"
#include "tests/keys/support.h"

static uint8_t work[WORK_SIZE], other_work[WORK_SIZE];
static uint8_t seed[NTRUGEN_RECOVER_SEED_MAX + 1]; /* 1, 2, 3, ... */

/* The first valid candidates at degree 512, from tests/model/foreign.py. SHAKE256 takes 136 bytes a block. */
static void seed_sizes(void)
{
    static const struct {
        const char *source;
        size_t size;
        const char *fingerprint;
    } CASES[] = {
        {"reference", 1, "d6f8a5c3666fcc74aa06fb07655b0d99f4978d2c19c8470ca0d2ebfb45023b77"},
        {"reference", 136, "69dac57531dd86f0e6b99d3f64685c62db4b5ce58388fd9b8f862fff4e116618"},
        {"fn-dsa-0.3", 1024, "b989321dc16e796452f20e6b25e79f3894a193aa54668f2df6fb56a0a7771eb3"},
        {"fn-dsa-0.4", 135, "f9d87e18fc5cae77b90517d7f52cb7e3d80c2fe230402c78dd9e49f2a2d65936"},
        {"pornin-shake256", 135, "de70d9424cdcc146734e3dac73251a7990fbb6db193961957d67e3b716f62943"},
        {"pornin-shake256", 1024, "4040d62d97377c0d05eaa2df8dea0038c51dc5e1b3e88561cf34d096952461b1"},
        {"pornin-chacha8", 1, "a2ae4bca1836fd4815cbb4b5b793f6f110201d563eeb35d5533b67c1f3d7ea2c"},
        {"pornin-chacha8", 33, "0bbbe82c1b344e2d2e2a643623dab395efa3be6c5851902c7bbbdf144aa2f4e2"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        ntrugen_recover_options options = {ntrugen_source_find(CASES[i].source),
                                           ntrugen_scheme_find("falcon-512"), NULL};
        size_t size = ntrugen_recover_work_size(options.scheme);
        uint8_t fingerprint[NTRUGEN_FINGERPRINT_SIZE];
        ntrugen_key key;
        from_hex(fingerprint, CASES[i].fingerprint);
        CHECK(ntrugen_recover_by_fingerprint(&key, NULL, seed, CASES[i].size, fingerprint, &options,
                                             work + 9 * i, size) == NTRUGEN_OK);
        ntrugen_key_wipe(&key);
        CHECK(all_zero(work, sizeof work));
    }
}

typedef struct {
    size_t count;
    wire_key last;
} tally;

static int keep_going(void *context, const ntrugen_key *public_key)
{
    tally *t = context;
    t->count++;
    CHECK(write_wire(&t->last, public_key, NTRUGEN_PUBLIC) == NTRUGEN_OK);
    return 0;
}

/* The last candidate that is listed is also found, by a search that is told nothing. */
static void to_the_end(void)
{
    ntrugen_recover_options options = {.source = ntrugen_source_at(0),
                                       .scheme = ntrugen_scheme_find("falcon-512")};
    tally t = {0};
    ntrugen_key wanted, key;
    const ntrugen_source *found;
    CHECK(ntrugen_recover_candidates(seed, 48, keep_going, &t, &options, work, WORK_SIZE) ==
          NTRUGEN_ERR_EXHAUSTED);
    CHECK(t.count >= 50 && all_zero(work, sizeof work));
    CHECK(read_wire(&wanted, "falcon-512", NTRUGEN_PUBLIC, &t.last, other_work) == NTRUGEN_OK);
    CHECK(ntrugen_recover(&key, &found, seed, 48, &wanted, NULL, work, WORK_SIZE) == NTRUGEN_OK);
    CHECK(found == options.source && memcmp(key.h, wanted.h, 512 * sizeof *key.h) == 0);
    ntrugen_key_wipe(&key);
}

static void no_match(void)
{
    ntrugen_recover_options options = {.source = ntrugen_source_find("pornin-chacha8")};
    const uint8_t fingerprint[NTRUGEN_FINGERPRINT_SIZE] = {0};
    const ntrugen_source *found = options.source;
    ntrugen_key wanted, key;
    CHECK(ntrugen_recover_by_fingerprint(&key, &found, seed, 32, fingerprint, &options, work, WORK_SIZE) ==
          NTRUGEN_ERR_NO_MATCH);
    CHECK(!found && !key.scheme && all_zero(work, sizeof work));

    make_key(&wanted, "falcon-512", 0, other_work);
    CHECK(ntrugen_recover(&key, NULL, seed, 32, &wanted, &options, work, WORK_SIZE) == NTRUGEN_ERR_NO_MATCH);
    options.scheme = ntrugen_scheme_find("falcon-1024");
    CHECK(ntrugen_recover(&key, NULL, seed, 32, &wanted, &options, work, WORK_SIZE) == NTRUGEN_ERR_NO_MATCH);
}

static void refusals(void)
{
    ntrugen_key wanted, key;
    make_key(&wanted, "falcon-1024", 0, other_work);
    size_t size = ntrugen_recover_work_size(NULL);
    ntrugen_recover_options toy = {.scheme = ntrugen_scheme_find("falcon-256")};
    CHECK(ntrugen_recover(&key, NULL, seed, 0, &wanted, NULL, work, size) == NTRUGEN_ERR_SEED_SIZE);
    CHECK(ntrugen_recover(&key, NULL, seed, sizeof seed, &wanted, NULL, work, size) == NTRUGEN_ERR_SEED_SIZE);
    CHECK(ntrugen_recover(&key, NULL, seed, 32, &wanted, NULL, work, size - 1) == NTRUGEN_ERR_WORK_SIZE);
    CHECK(ntrugen_recover(&key, NULL, seed, 32, &wanted, &toy, work, size) == NTRUGEN_ERR_UNSUPPORTED);
    CHECK(ntrugen_recover(&key, NULL, seed, 32, NULL, NULL, work, size) == NTRUGEN_ERR_ARGUMENT);
    CHECK(ntrugen_recover(&key, NULL, work + 99, 32, &wanted, NULL, work, size) == NTRUGEN_ERR_ARGUMENT);
    CHECK(ntrugen_recover(&key, NULL, seed, 32, &wanted, NULL, other_work, size) == NTRUGEN_ERR_ARGUMENT);
    CHECK(ntrugen_recover_by_fingerprint(&key, NULL, seed, 32, NULL, NULL, work, size) ==
          NTRUGEN_ERR_ARGUMENT);
    CHECK(ntrugen_recover_candidates(seed, 32, keep_going, NULL, NULL, work, size) == NTRUGEN_ERR_ARGUMENT);

    ntrugen_key hawk;
    make_key(&hawk, "hawk-512", 0, other_work);
    CHECK(ntrugen_recover(&key, NULL, seed, 32, &hawk, NULL, work, size) == NTRUGEN_ERR_UNSUPPORTED);
    CHECK(ntrugen_recover(&key, NULL, seed, 32, &wanted, NULL, work, size) == NTRUGEN_ERR_STALE_KEY);
    CHECK(all_zero(work, sizeof work) && !ntrugen_source_find("fn-dsa") && !ntrugen_source_find(NULL));
}

int main(void)
{
    for (size_t i = 0; i < sizeof seed; i++)
        seed[i] = (uint8_t)(i + 1);
    seed_sizes();
    to_the_end();
    no_match();
    refusals();
    return 0;
}
