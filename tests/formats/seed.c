/* usage: formats_seed [every]
 *
 * The seed line. Of lines with two wrong characters it reads one for each two places, and proves that the
 * rest are refused. With `every` it reads all 3.6 million of them for the shortest line. */
#include <ctype.h>

#include "formats/containers/bech32.h"
#include "ntrugen/seed.h"
#include "tests/formats/fixture.h"

#define ALPHABET "qpzry9x8gf2tvdw0s3jn54khce6mua7l"
/* With the four letters and digits that it lacks. */
static const char KEYS[] = ALPHABET "1bio";

static test_file clean, file;
static ntrugen_seed written, loaded;
static ntrugen_seed_info info;
static uint64_t state = 1;

static void start(const char *scheme, ntrugen_rng rng, uint64_t index, size_t size)
{
    written = (ntrugen_seed){ntrugen_scheme_find(scheme), rng, index, size, {0}};
    for (size_t i = 0; i < size; i++)
        written.bytes[i] = (uint8_t)i;
    CHECK(ntrugen_seed_encode(clean.bytes, NTRUGEN_SEED_LINE_MAX, &clean.size, &written) == NTRUGEN_OK);
    CHECK(clean.bytes[--clean.size] == '\n');
    clean.bytes[clean.size] = 0;
    file = clean;
}

/* Success means the seed that was written. */
static ntrugen_status decode(const uint8_t *cipher_key)
{
    ntrugen_status status = ntrugen_seed_decode(&loaded, &info, file.bytes, file.size, cipher_key);
    const ntrugen_seed *expected = status == NTRUGEN_OK ? &written : &(ntrugen_seed){0};
    CHECK(loaded.scheme == expected->scheme && loaded.rng == expected->rng &&
          loaded.index == expected->index);
    CHECK(loaded.size == expected->size && memcmp(loaded.bytes, expected->bytes, sizeof loaded.bytes) == 0);
    return status;
}

/* It then restores the file. */
static ntrugen_status verdict(void)
{
    ntrugen_status status = decode(NULL);
    test_splice(&file, 0, file.size, clean.bytes, clean.size);
    return status;
}

/* Refused, and as a seed line, so that nobody goes on to read it as hex or base64. */
static bool is_typo(void)
{
    ntrugen_status status = verdict();
    return status == NTRUGEN_ERR_SEED_TYPO || status == NTRUGEN_ERR_SEED_LENGTH ||
           status == NTRUGEN_ERR_SEED_CASE;
}

/* Version 1 must open for ever. These were made from docs/formats.md, with Python's embit for Bech32m. */
static void check_stored(void)
{
    static const struct {
        const char *scheme;
        ntrugen_rng rng;
        uint64_t index;
        size_t size;
        const char *line;
    } STORED[] = {
        {"falcon-4", NTRUGEN_RNG_SHAKE256, 1, 33,
         "ntrugenseed1pqqqzzqgpqqqsyqcyq5rqwzqfpg9scrgwpugpzysnzs23v9ccrydpk8qarc0jqew02qp"},
        {"falcon-512", NTRUGEN_RNG_SHAKE256, 0, 32,
         "ntrugenseed1pquqzqqqqqypqxpq9qcrsszg2pvxq6rs0zqg3yyc5z5tpwxqergd3c8g7ruua9mzl"},
        {"falcon-1024", NTRUGEN_RNG_CHACHA8, UINT32_MAX, 32,
         "ntrugenseed1ppqqjqp8lllll7qqpqgpsgpgxquyqjzstpsxsurcszyfpx9q4zct3sxg6rvwp68slvdqujk"},
        {"hawk-512", NTRUGEN_RNG_SHAKE256, 258, 48,
         "ntrugenseed1ppgqrqqspqgqqzqsrqszsvpcgpy9qkrqdpc83qygjzv2p29shrqv35xcur50p7gppyg3jgffxyu5zj"
         "23t9skjutcmqnpyw"},
        {"bat-769-1024", NTRUGEN_RNG_CHACHA8, UINT64_MAX, 64,
         "ntrugenseed1ppcq5qz8llllllllllllsqqgzqvzq2ps8pqys5zcvp58q7yq3zgf3g9gkzuvpjxsmrsw3u8eqyy3zx"
         "fp9ycnjs2f29vkz6t30xqcnyve5x5mrwwpe8ganc0f78uszjtrd"},
    };
    for (size_t i = 0; i < NG_COUNT(STORED); i++) {
        start(STORED[i].scheme, STORED[i].rng, STORED[i].index, STORED[i].size);
        test_set_text(&file, STORED[i].line);
        CHECK(test_same_file(&file, &clean) && verdict() == NTRUGEN_OK);
    }
}

static void check_round_trips(void)
{
    const ntrugen_scheme *scheme;
    for (size_t i = 0; (scheme = ntrugen_scheme_at(i)) != NULL; i++) {
        for (size_t size = NTRUGEN_SEED_MIN; size <= NTRUGEN_SEED_MAX; size++) {
            start(ntrugen_scheme_name(scheme), size & 1, test_random(&state) >> (test_random(&state) & 63),
                  size);
            CHECK(verdict() == NTRUGEN_OK && !info.encrypted && info.line == 0);
        }
    }
    start("bat-769-1024", NTRUGEN_RNG_CHACHA8, UINT32_MAX, 32);
    CHECK(clean.size <= 90);
    size_t size;
    CHECK(ntrugen_seed_encode(file.bytes, clean.size, &size, &written) == NTRUGEN_ERR_OUTPUT_SIZE &&
          size == 0);
    written.size = 31;
    CHECK(ntrugen_seed_encode(file.bytes, sizeof file.bytes, NULL, &written) == NTRUGEN_ERR_SEED_SIZE);
}

/* Each wrong character is refused and located. Each one that is dropped, added or swapped is refused. */
static void check_one_typo(void)
{
    for (size_t i = 0; i < clean.size; i++) {
        for (const char *key = KEYS; *key != '\0'; key++) {
            test_splice(&file, i, 0, key, 1);
            CHECK(is_typo());
            file.bytes[i] = (uint8_t)*key;
            CHECK(*key == clean.bytes[i] || (verdict() == NTRUGEN_ERR_SEED_TYPO && info.column == i + 1));
        }
        file.bytes[i] = (uint8_t)toupper(clean.bytes[i]);
        CHECK(isdigit(clean.bytes[i]) || (verdict() == NTRUGEN_ERR_SEED_CASE && info.column == i + 1));
        test_splice(&file, i, 1, "", 0);
        CHECK(i < NG_BECH32_PREFIX_SIZE ? is_typo() : verdict() == NTRUGEN_ERR_SEED_LENGTH);
        if (i > 0 && clean.bytes[i] != clean.bytes[i - 1]) {
            test_splice(&file, i - 1, 2, (uint8_t[]){clean.bytes[i], clean.bytes[i - 1]}, 2);
            CHECK(is_typo());
        }
        file.size = i;
        ntrugen_status cut_short = verdict();
        CHECK(i < NG_BECH32_PREFIX_SIZE ? cut_short != NTRUGEN_OK : cut_short == NTRUGEN_ERR_SEED_LENGTH);
    }
}

/* Writes a key other than the right one at a place. choice is below the number of those. */
static void mistype(size_t at, size_t choice)
{
    size_t right = (size_t)(strchr(KEYS, clean.bytes[at]) - KEYS);
    file.bytes[at] = (uint8_t)KEYS[choice + (choice >= right)];
}

static void check_two_typos(bool every)
{
    const size_t others = sizeof KEYS - 2;
    for (size_t i = 0; i < clean.size; i++) {
        for (size_t j = 0; j < i; j++) {
            for (size_t k = 0; k < (every ? others * others : 1); k++) {
                size_t choice = every ? k : (size_t)(test_random(&state) % (others * others));
                mistype(i, choice / others);
                mistype(j, choice % others);
                /* No good character is blamed. */
                CHECK(is_typo() && (info.column == 0 || info.column == i + 1 || info.column == j + 1));
            }
            test_splice(&file, i, 1, "", 0);
            test_splice(&file, j, 0, &KEYS[test_random(&state) % 32], 1);
            CHECK(test_same_file(&file, &clean) || is_typo());
        }
    }
}

static int compare_words(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(uint32_t));
}

/* The checksum of a line, as its last six symbols. */
static uint32_t checksum_of(const uint8_t *symbols, size_t count)
{
    uint32_t checksum = 0;
    for (const uint8_t *end = ng_bech32_write(file.bytes, symbols, count), *c = end - 6; c < end; c++)
        checksum = checksum << 5 | (uint32_t)(strchr(ALPHABET, *c) - ALPHABET);
    return checksum;
}

/* A wrong symbol changes the checksum by an amount that depends only on the error and its distance from the
 * end, and the amounts add. So if those of all single errors differ from zero and from each other, no two
 * errors cancel, in any line up to the longest. */
static void prove_two_typos_refused(void)
{
    enum {
        SYMBOLS = NTRUGEN_SEED_LINE_MAX - 1 - NG_BECH32_PREFIX_SIZE,
        BEFORE_CHECKSUM = SYMBOLS - NG_BECH32_CHECKSUM_SIZE
    };
    static uint32_t changes[1 + 31 * SYMBOLS];
    uint8_t symbols[BEFORE_CHECKSUM] = {0};
    uint32_t of_zeros = checksum_of(symbols, BEFORE_CHECKSUM);
    size_t count = 1;
    for (uint32_t error = 1; error < 32; error++) {
        for (size_t i = 0; i < BEFORE_CHECKSUM; symbols[i++] = 0) {
            symbols[i] = (uint8_t)error;
            changes[count++] = checksum_of(symbols, BEFORE_CHECKSUM) ^ of_zeros;
        }
        for (unsigned i = 0; i < NG_BECH32_CHECKSUM_SIZE; i++)
            changes[count++] = error << 5 * i;
    }
    CHECK(count == NG_COUNT(changes));
    qsort(changes, count, sizeof *changes, compare_words);
    for (size_t i = 1; i < count; i++)
        CHECK(changes[i] != changes[i - 1]);
}

static void surround(const char *before, const char *after)
{
    test_splice(&file, 0, 0, before, strlen(before));
    test_append(&file, after, strlen(after));
}

static void check_layouts(void)
{
    static const char *const BREAKS[] = {" ", "-", "\n", "\r\n", "\r", "\t", "\xC2\xA0", " # so far\n"};
    start("falcon-1024", NTRUGEN_RNG_SHAKE256, 7, 32);
    for (size_t i = 0; i < 2 * NG_COUNT(BREAKS); i++) {
        for (size_t at = 0; i & 1 && at < file.size; at++)
            file.bytes[at] = (uint8_t)toupper(file.bytes[at]);
        for (size_t at = clean.size / 4 * 4; at > 0; at -= 4)
            test_splice(&file, at, 0, BREAKS[i / 2], strlen(BREAKS[i / 2]));
        surround("\xEF\xBB\xBF# Gr\xC3\xBC\xC3\x9F, scheme: hawk-512\r\n\r\n", "\n\n");
        CHECK(verdict() == NTRUGEN_OK);
    }
    file.bytes[30] = 'b';
    test_splice(&file, 20, 0, "\r\n \xC2\xA0", 5);
    surround("# a seed\n", "");
    CHECK(verdict() == NTRUGEN_ERR_SEED_TYPO && info.line == 3 && info.column == 13);

    surround("# A secret seed. ", "\n");
    CHECK(verdict() == NTRUGEN_ERR_SEED_IN_COMMENT);
    surround("SEED=", "");
    CHECK(verdict() == NTRUGEN_ERR_SEED_TYPO && info.column == 1);
    surround("", "\n");
    test_append(&file, clean.bytes, clean.size);
    CHECK(verdict() == NTRUGEN_ERR_SEVERAL_SEEDS);
    for (size_t i = 0; i < 1000; i++)
        test_append(&file, "q", 1);
    CHECK(verdict() == NTRUGEN_ERR_SEED_LENGTH);
    test_set_text(&file,
                  "# scheme: falcon-512\n000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f\n");
    CHECK(verdict() == NTRUGEN_ERR_NOT_A_SEED);
    file.size = 0;
    CHECK(verdict() == NTRUGEN_ERR_NOT_A_SEED);
    CHECK(test_verdict(&clean) == NTRUGEN_ERR_IS_SEED);
}

/* Lines with a good checksum that we would not write. */
static void check_unknown(void)
{
    /* The version; the scheme; the generator; the size of the seed; an index that starts with zero; a spare
     * bit. */
    static const uint8_t CHANGES[][2] = {{0, 0}, {0, 2}, {1, 31}, {3, 1}, {5, 1}, {8, 0}, {60, 29}};
    start("falcon-512", NTRUGEN_RNG_SHAKE256, 16, 32);
    for (size_t i = 0; i < NG_COUNT(CHANGES); i++) {
        ng_bech32 line;
        CHECK(ng_bech32_read(&line, (ntrugen_span){clean.bytes, clean.size}) == NTRUGEN_OK &&
              line.count == 61);
        line.symbols[CHANGES[i][0]] = CHANGES[i][1];
        (void)ng_bech32_write(file.bytes, line.symbols, line.count);
        CHECK(verdict() == NTRUGEN_ERR_SEED_VERSION);
    }
}

static void check_sealed(void)
{
    static const uint8_t FINGERPRINT[NTRUGEN_FINGERPRINT_SIZE] = {9};
    start("bat-769-1024", NTRUGEN_RNG_CHACHA8, UINT64_MAX, 64);
    CHECK(ntrugen_seed_encode_sealed(file.bytes, NTRUGEN_SEED_SEALED_MAX, &file.size, &written, FINGERPRINT,
                                     &TEST_KDF, TEST_SEED) == NTRUGEN_OK);
    CHECK(decode(NULL) == NTRUGEN_ERR_ENCRYPTED && info.encrypted && info.sealed.scheme == written.scheme);
    CHECK(memcmp(&info.sealed.kdf, &TEST_KDF, sizeof TEST_KDF) == 0);
    CHECK(memcmp(info.sealed.fingerprint, FINGERPRINT, sizeof FINGERPRINT) == 0);
    CHECK(decode(FINGERPRINT) == NTRUGEN_ERR_PASSPHRASE && decode(TEST_SEED) == NTRUGEN_OK);
    CHECK(test_verdict(&file) == NTRUGEN_ERR_IS_SEED);

    test_unarmour(&file);
    clean = file;
    for (size_t bit = 0; bit < 8 * clean.size; bit++) {
        test_splice(&file, 0, file.size, clean.bytes, clean.size);
        file.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        test_armour(&file, "NTRUGEN ENCRYPTED SEED");
        CHECK(decode(TEST_SEED) != NTRUGEN_OK);
    }
    file = clean;
    test_armour(&file, "NTRUGEN ENCRYPTED PRIVATE KEY");
    CHECK(test_verdict(&file) == NTRUGEN_ERR_VERSION && decode(TEST_SEED) == NTRUGEN_ERR_NOT_A_SEED);

    /* This must open for ever. It was made from docs/formats.md, with Python's cryptography package. */
    start("falcon-1024", NTRUGEN_RNG_SHAKE256, 0, 32);
    test_set_text(&file, "-----BEGIN NTRUGEN ENCRYPTED SEED-----\n"
                         "AQMABGZhbGNvbi0xMDI0AAAAAAAAAQAAAwAAAHNpeHRlZW4gb2Ygc2FsdC7eHJRo\n"
                         "+e5EzC74t1EJAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABn5NG39t04F\n"
                         "pJro+8I1ZcX8oCtQedqKWceAUQjNqAJPlAEkyQDQ4SR5v/0V1nyQtjdW4E3w4fmy\n"
                         "7pHrQtP7zcBjlx/JuH75b759cVa6zFwiQOtN9rh1kT8YuHhhxvI=\n"
                         "-----END NTRUGEN ENCRYPTED SEED-----\n");
    CHECK(decode(TEST_SEED) == NTRUGEN_OK);
    CHECK(ntrugen_seed_encode_sealed(clean.bytes, sizeof clean.bytes, &clean.size, &written, FINGERPRINT,
                                     &TEST_KDF, TEST_SEED) == NTRUGEN_OK);
    CHECK(test_same_file(&file, &clean));
}

int main(int argc, char **argv)
{
    bool every = argc == 2 && strcmp(argv[1], "every") == 0;
    CHECK(argc == 1 || every);
    check_stored();
    check_round_trips();
    check_layouts();
    check_unknown();
    check_sealed();
    prove_two_typos_refused();
    start("falcon-512", NTRUGEN_RNG_SHAKE256, 0, 32);
    check_one_typo();
    check_two_typos(every);
    start("bat-769-1024", NTRUGEN_RNG_CHACHA8, UINT64_MAX, 64);
    check_one_typo();
    check_two_typos(false);
    return EXIT_SUCCESS;
}
