/* usage: known_answers BACKEND [SAMPLE] [SCHEME]
 *
 * Makes the keys of tests/vectors on one back end. SAMPLE, a number, limits the work for an emulator: the
 * first SAMPLE single keys of each scheme, and the runs of at most SAMPLE keys. SCHEME keeps the schemes
 * whose names start with it. */
#include "tests/formats/fixture.h"
#include "tests/formats/sha256.h"

/* The columns of the two tables, which start alike. */
enum {
    SCHEME,
    RNG,
    SEED,
    NUMBER,
    RUN_DIGEST = 4,
    PRIVATE_DIGEST = 5,
    COMPACT_DIGEST,
    PUBLIC_DIGEST,
    COLUMNS
};

typedef struct {
    const ntrugen_backend *backend;
    unsigned long long sample;
    const char *prefix;
    unsigned long keys, failures;
} tally;

typedef struct {
    char text[512];
    const char *column[COLUMNS];
} row;

typedef struct {
    uint8_t private_key[NTRUGEN_WIRE_MAX], compact_key[NTRUGEN_WIRE_MAX], public_key[NTRUGEN_PUBLIC_MAX];
    size_t private_size, compact_size, public_size;
} wire_keys;

static unsigned long long number_of(const char *text)
{
    char *end;
    unsigned long long number = strtoull(text, &end, 10);
    CHECK(end != text && *end == '\0');
    return number;
}

static FILE *open_table(const char *path)
{
    char heading[512];
    FILE *table = fopen(path, "r");
    CHECK(table != NULL && fgets(heading, sizeof heading, table) != NULL);
    return table;
}

/* The next row that the filter keeps. Columns that it lacks are empty. */
static bool next_row(const tally *s, FILE *table, row *r)
{
    do {
        if (fgets(r->text, sizeof r->text, table) == NULL)
            return false;
    } while (strncmp(r->text, s->prefix, strlen(s->prefix)) != 0);
    char *next = r->text;
    for (size_t i = 0; i < COLUMNS; i++) {
        r->column[i] = next;
        next += strcspn(next, "\t\n");
        if (*next != '\0')
            *next++ = '\0';
    }
    return true;
}

static bool make_key(tally *s, wire_keys *out, const row *r, uint64_t index)
{
    const ntrugen_scheme *scheme = ntrugen_scheme_find(r->column[SCHEME]);
    CHECK(scheme != NULL);
    ntrugen_options options = {.index = index, .backend = s->backend};
    for (; strcmp(ntrugen_rng_name(options.rng), r->column[RNG]) != 0; options.rng++)
        CHECK(ntrugen_rng_name(options.rng + 1) != NULL);
    uint8_t seed[NTRUGEN_SEED_MAX];
    size_t seed_size = test_from_hex(seed, sizeof seed, r->column[SEED]);

    /* Exactly as much as the library asks for, so that a sanitizer sees any more. */
    size_t work_size = ntrugen_work_size(scheme);
    /* One byte in, the buffer loses as much to alignment as any can. The vectors take each rare path in it.
     */
    uint8_t *work = malloc(work_size + 1);
    ntrugen_key key;
    ntrugen_status status = ntrugen_keygen(&key, scheme, seed, seed_size, &options, work + 1, work_size);
    out->private_size = ntrugen_wire_size(scheme, NTRUGEN_PRIVATE);
    out->compact_size = ntrugen_wire_size(scheme, NTRUGEN_COMPACT);
    out->public_size = ntrugen_wire_size(scheme, NTRUGEN_PUBLIC);
    if (status == NTRUGEN_OK)
        status = ntrugen_encode_pair(out->private_key, out->private_size, out->public_key, out->public_size,
                                     &key, NTRUGEN_PRIVATE);
    if (status == NTRUGEN_OK && out->compact_size != 0)
        status =
            ntrugen_encode(out->compact_key, out->compact_size, NULL, &key, FORMAT(COMPACT, RAW, DEFAULT));
    free(work);

    s->keys++;
    if (status != NTRUGEN_OK) {
        s->failures++;
        printf("%s %s %llu: %s\n", r->column[SCHEME], r->column[RNG], (unsigned long long)index,
               ntrugen_status_text(status));
    }
    return status == NTRUGEN_OK;
}

static void expect_digest(tally *s, sha256 *hash, const row *r, size_t column, const char *what)
{
    char digest[65] = "-";
    if (hash->size != 0)
        sha256_finish(hash, digest);
    if (strcmp(digest, r->column[column]) != 0) {
        s->failures++;
        printf("%s %s %s: wrong %s\n", r->column[SCHEME], r->column[RNG], r->column[NUMBER], what);
    }
}

static void expect_key(tally *s, const uint8_t *bytes, size_t size, const row *r, size_t column,
                       const char *what)
{
    sha256 hash;
    sha256_init(&hash);
    sha256_absorb(&hash, bytes, size);
    expect_digest(s, &hash, r, column, what);
}

static void check_single_keys(tally *s)
{
    FILE *table = open_table(VECTORS "/keys.tsv");
    const ntrugen_scheme *previous = NULL;
    unsigned long long seen = 0;
    for (row r; next_row(s, table, &r);) {
        const ntrugen_scheme *scheme = ntrugen_scheme_find(r.column[SCHEME]);
        seen = scheme == previous ? seen + 1 : 1;
        previous = scheme;
        wire_keys key;
        if (seen > s->sample || !make_key(s, &key, &r, number_of(r.column[NUMBER])))
            continue;
        expect_key(s, key.private_key, key.private_size, &r, PRIVATE_DIGEST, "private key");
        expect_key(s, key.compact_key, key.compact_size, &r, COMPACT_DIGEST, "compact key");
        expect_key(s, key.public_key, key.public_size, &r, PUBLIC_DIGEST, "public key");
    }
    CHECK(fclose(table) == 0);
}

static void check_runs(tally *s)
{
    FILE *table = open_table(VECTORS "/runs.tsv");
    for (row r; next_row(s, table, &r);) {
        uint64_t count = number_of(r.column[NUMBER]);
        if (count > s->sample)
            continue;
        sha256 hash;
        sha256_init(&hash);
        wire_keys key;
        for (uint64_t index = 0; index < count && make_key(s, &key, &r, index); index++) {
            sha256_absorb(&hash, key.private_key, key.private_size);
            sha256_absorb(&hash, key.public_key, key.public_size);
        }
        expect_digest(s, &hash, &r, RUN_DIGEST, "run");
    }
    CHECK(fclose(table) == 0);
}

int main(int argc, char **argv)
{
    CHECK(argc >= 2 && argc <= 4);
    tally s = {.backend = ntrugen_backend_find(argv[1]), .sample = UINT64_MAX, .prefix = ""};
    if (s.backend == NULL) {
        printf("skipped: no back end %s here\n", argv[1]);
        return SKIP_STATUS;
    }
    for (int i = 2; i < argc; i++) {
        if (argv[i][0] >= '0' && argv[i][0] <= '9')
            s.sample = number_of(argv[i]);
        else
            s.prefix = argv[i];
    }
    check_single_keys(&s);
    check_runs(&s);
    printf("%s: %lu keys, %lu failures\n", ntrugen_backend_name(s.backend), s.keys, s.failures);
    return s.keys > 0 && s.failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
