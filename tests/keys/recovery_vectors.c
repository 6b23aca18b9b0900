/* keys_recovery_vectors BACKEND: recovers the keys that other libraries made, in tests/vectors/recovery.tsv.
 */
#include "ntrugen/recover.h"
#include "tests/formats/sha256.h"
#include "tests/keys/support.h"

#define ROWS 470

static uint8_t work[WORK_SIZE], other_work[WORK_SIZE];

typedef struct {
    const ntrugen_source *source;
    uint8_t seed[NTRUGEN_RECOVER_SEED_MAX], fingerprint[NTRUGEN_FINGERPRINT_SIZE];
    size_t seed_size;
    unsigned long valid_skipped;
} row;

/* Counts down the valid candidates that the library passed over. */
static int skip_to_key(void *context, const ntrugen_key *public_key)
{
    row *r = context;
    uint8_t fingerprint[NTRUGEN_FINGERPRINT_SIZE];
    CHECK(!public_key->f && ntrugen_fingerprint(fingerprint, public_key) == NTRUGEN_OK);
    CHECK((memcmp(fingerprint, r->fingerprint, sizeof fingerprint) == 0) == (r->valid_skipped == 0));
    return r->valid_skipped-- == 0;
}

static void check_private_key(const ntrugen_key *key, const char *expected)
{
    wire_key bytes;
    sha256 hash;
    char digest[65];
    CHECK(write_wire(&bytes, key, NTRUGEN_PRIVATE) == NTRUGEN_OK);
    sha256_init(&hash);
    sha256_absorb(&hash, bytes.bytes, bytes.size);
    sha256_finish(&hash, digest);
    CHECK(strcmp(digest, expected) == 0);
}

static void check_row(char *line, size_t number, const ntrugen_backend *backend)
{
    char *fields[7];
    for (size_t i = 0; i < COUNT(fields); i++) {
        fields[i] = strtok(i ? NULL : line, "\t");
        CHECK(fields[i]);
    }
    row r = {.source = ntrugen_source_find(fields[0]), .valid_skipped = strtoul(fields[6], NULL, 10)};
    r.seed_size = from_hex(r.seed, fields[3]);
    from_hex(r.fingerprint, fields[4]);
    ntrugen_recover_options options = {r.source, ntrugen_scheme_find(fields[2]), backend};
    CHECK(options.source && options.scheme);

    ntrugen_key key, again;
    const ntrugen_source *found;
    CHECK(ntrugen_recover_by_fingerprint(&key, &found, r.seed, r.seed_size, r.fingerprint, &options, work,
                                         WORK_SIZE) == NTRUGEN_OK);
    CHECK(found == r.source);
    check_private_key(&key, fields[5]);

    /* The other ways share the candidates, so a sample of the rows will do for them. */
    if (number % 5 == 0) {
        CHECK(ntrugen_recover_candidates(r.seed, r.seed_size, skip_to_key, &r, &options, other_work,
                                         WORK_SIZE) == NTRUGEN_OK);
        options = number % 50 ? options : (ntrugen_recover_options){.backend = backend};
        CHECK(ntrugen_recover(&again, &found, r.seed, r.seed_size, &key, &options, other_work, WORK_SIZE) ==
              NTRUGEN_OK);
        CHECK(found == r.source);
        check_private_key(&again, fields[5]);
    }
}

int main(int argc, char **argv)
{
    CHECK(argc == 2);
    const ntrugen_backend *backend = ntrugen_backend_find(argv[1]);
    if (!backend)
        return SKIP_STATUS;
    char line[512];
    size_t rows = 0;
    FILE *file = fopen("tests/vectors/recovery.tsv", "r");
    CHECK(file && fgets(line, sizeof line, file));
    while (fgets(line, sizeof line, file))
        check_row(line, rows++, backend);
    CHECK(fclose(file) == 0 && rows == ROWS);
    return 0;
}
