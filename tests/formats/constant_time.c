/* usage: formats_constant_time BACKEND, under valgrind or MemorySanitizer
 *
 * Takes a secret seed through making, writing, reading, checking and encrypting a key of each main scheme,
 * and through its seed line and other text. Every byte of a private file is marked secret before it is read,
 * its markers and its structure included. */
#include "lib/base/ct.h"
#include "ntrugen/bytes.h"
#include "ntrugen/seed.h"
#include "tests/formats/fixture.h"

static const char *const SCHEMES[] = {"falcon-256", "falcon-512",  "falcon-1024", "hawk-256",    "hawk-512",
                                      "hawk-1024",  "bat-128-256", "bat-257-512", "bat-769-1024"};

static test_file file;
static test_key made, loaded;

/* Whether the tool holds this byte to be secret. If not, the run would show nothing. */
static bool is_secret(const void *byte)
{
#if defined(NTRUGEN_CT_VALGRIND)
    uint8_t undefined = 0;
    return VALGRIND_GET_VBITS(byte, &undefined, 1) == 1 && undefined != 0;
#elif defined(NTRUGEN_CT_MSAN)
    return __msan_test_shadow(byte, 1) == 0;
#else
    (void)byte;
    return false;
#endif
}

static bool is_mostly_secret(const int8_t *a, size_t n)
{
    size_t count = 0;
    for (size_t i = 0; i < n; i++)
        count += is_secret(a + i);
    return count > n / 2;
}

static void check_secrecy(const ntrugen_key *key)
{
    size_t n = ntrugen_scheme_degree(key->scheme);
#ifdef NTRUGEN_CT_MSAN
    /* MemorySanitizer does not follow carries, and loses track of the secret inside the solver. It is blind
     * from there to here, where marking the solution again lets it see the encoders. */
    NG_SECRET(key->F, n);
    NG_SECRET(key->G, n);
    if (key->w != NULL)
        NG_SECRET(key->w, n * sizeof *key->w);
#endif
    CHECK(is_mostly_secret(key->f, n) && is_mostly_secret(key->g, n));
    CHECK(is_mostly_secret(key->F, n) && is_mostly_secret(key->G, n));
}

static void read_back(const ntrugen_backend *backend, ntrugen_format format, const uint8_t *cipher_key)
{
    ntrugen_file_options options = {.decode = {format.dialect, backend}, .cipher_key = cipher_key};
    if (format.kind != NTRUGEN_PUBLIC)
        NG_SECRET(file.bytes, file.size);
    CHECK(test_read(&loaded, file.bytes, file.size, options) == NTRUGEN_OK);
    if (format.kind != NTRUGEN_PUBLIC)
        check_secrecy(&loaded.key);

    uint8_t fingerprints[2][NTRUGEN_FINGERPRINT_SIZE];
    CHECK(ntrugen_fingerprint(fingerprints[0], &made.key) == NTRUGEN_OK);
    CHECK(ntrugen_fingerprint(fingerprints[1], &loaded.key) == NTRUGEN_OK);
    CHECK(memcmp(fingerprints[0], fingerprints[1], NTRUGEN_FINGERPRINT_SIZE) == 0);
    ntrugen_key_wipe(&loaded.key);
}

static void check_scheme(const ntrugen_scheme *scheme, const ntrugen_backend *backend)
{
    uint8_t secret[sizeof TEST_SEED];
    memcpy(secret, TEST_SEED, sizeof secret);
    NG_SECRET(secret, sizeof secret);
    CHECK(is_secret(secret));

    for (ntrugen_rng rng = 0; ntrugen_rng_name(rng) != NULL; rng++) {
        ntrugen_options options = {.rng = rng, .backend = backend};
        CHECK(ntrugen_keygen(&made.key, scheme, secret, sizeof secret, &options, test_work(&made),
                             ntrugen_decode_work_size()) == NTRUGEN_OK);
        check_secrecy(&made.key);
    }
    CHECK(ntrugen_encode_pair(file.bytes, NTRUGEN_WIRE_MAX, file.bytes + NTRUGEN_WIRE_MAX, NTRUGEN_PUBLIC_MAX,
                              &made.key, NTRUGEN_PRIVATE) == NTRUGEN_OK);

    ntrugen_format format;
    for (size_t i = 0; test_format_at(&format, scheme, i); i++) {
        test_encode(&file, &made.key, format);
        read_back(backend, format, NULL);
        if (format.kind == NTRUGEN_PUBLIC || format.container != NTRUGEN_PEM ||
            format.dialect != NTRUGEN_DIALECT_DEFAULT)
            continue;
        CHECK(ntrugen_encode_sealed(file.bytes, sizeof file.bytes, &file.size, &made.key, format, &TEST_KDF,
                                    secret) == NTRUGEN_OK);
        read_back(backend, format, secret);
    }
    ntrugen_key_wipe(&made.key);
}

static ntrugen_status read_seed(const uint8_t *cipher_key)
{
    ntrugen_seed seed;
    NG_SECRET(file.bytes, file.size);
    ntrugen_status status = ntrugen_seed_decode(&seed, NULL, file.bytes, file.size, cipher_key);
    CHECK(status != NTRUGEN_OK || (seed.index == 300 && is_mostly_secret((int8_t *)seed.bytes, seed.size)));
    return status;
}

/* A line with a typo is as secret as a good one. */
static void check_seed_line(void)
{
    ntrugen_seed seed = {ntrugen_scheme_find("falcon-512"), NTRUGEN_RNG_SHAKE256, 300, sizeof TEST_SEED, {0}};
    memcpy(seed.bytes, TEST_SEED, sizeof TEST_SEED);
    NG_SECRET(seed.bytes, sizeof seed.bytes);
    CHECK(ntrugen_seed_encode_sealed(file.bytes, sizeof file.bytes, &file.size, &seed, TEST_SEED, &TEST_KDF,
                                     seed.bytes) == NTRUGEN_OK);
    CHECK(read_seed(seed.bytes) == NTRUGEN_OK);

    CHECK(ntrugen_seed_encode(file.bytes, sizeof file.bytes, &file.size, &seed) == NTRUGEN_OK);
    test_splice(&file, 30, 0, " # half way\r\n", 13);
    CHECK(read_seed(NULL) == NTRUGEN_OK);
    CHECK(test_verdict(&file) == NTRUGEN_ERR_IS_SEED);
    file.bytes[20] = 'l';
    CHECK(read_seed(NULL) == NTRUGEN_ERR_SEED_TYPO);
    file.bytes[20] = 'L';
    CHECK(read_seed(NULL) == NTRUGEN_ERR_SEED_CASE);
    test_splice(&file, 20, 1, "", 0);
    CHECK(read_seed(NULL) == NTRUGEN_ERR_SEED_LENGTH);
}

/* What is given for a seed is first tried as a seed line. */
static void check_bare_seed(void)
{
    uint8_t bytes[sizeof TEST_SEED];
    ntrugen_text_info info;
    memcpy(bytes, TEST_SEED, sizeof bytes);
    NG_SECRET(bytes, sizeof bytes);
    file.size = ntrugen_base64_encode((char *)file.bytes, bytes, sizeof bytes);
    CHECK(read_seed(NULL) == NTRUGEN_ERR_NOT_A_SEED && test_verdict(&file) == NTRUGEN_ERR_IS_SEED);
    CHECK(ntrugen_text_decode(bytes, sizeof bytes, &info, file.bytes, file.size) == NTRUGEN_OK);
    CHECK(is_mostly_secret((int8_t *)bytes, sizeof bytes));
}

/* The forms that we read and do not write. */
static void check_other_forms(const ntrugen_backend *backend)
{
    static uint8_t der[NTRUGEN_ENCODED_MAX];
    size_t size = sizeof der;
    test_keygen(&made, "falcon-512", 0);
    test_encode(&file, &made.key, FORMAT(PRIVATE, PEM, DEFAULT));
    test_replace(&file, "\n", "\\n> ");
    read_back(backend, FORMAT(PRIVATE, PEM, DEFAULT), NULL);
    CHECK(ntrugen_bytes_convert(der, &size, "der", file.bytes, file.size, test_work(&loaded),
                                ntrugen_bytes_work_size()) == NTRUGEN_OK);
    file.size = ntrugen_base64_encode((char *)file.bytes, der, size);
    read_back(backend, FORMAT(PRIVATE, DER, DEFAULT), NULL);

    /* PKCS#8 with the wire key directly in privateKey. */
    test_encode(&file, &made.key, FORMAT(PRIVATE, RAW, DEFAULT));
    test_splice(&file, 0, 0, der,
                test_from_hex(der, sizeof der, "30820511 020100 300706052bce0f030b 04820501"));
    read_back(backend, FORMAT(PRIVATE, DER, DEFAULT), NULL);

    test_keygen(&made, "bat-128-256", 0);
    test_encode(&file, &made.key, FORMAT(PRIVATE, RAW, DEFAULT));
    NG_SECRET(file.bytes, file.size);
    CHECK(test_read(&loaded, file.bytes, file.size,
                    (ntrugen_file_options){.decode.backend = backend, .recompute_w = true}) == NTRUGEN_OK);
}

int main(int argc, char **argv)
{
    CHECK(argc == 2);
    const ntrugen_backend *backend = ntrugen_backend_find(argv[1]);
    if (backend == NULL) {
        printf("skipped: no back end %s here\n", argv[1]);
        return SKIP_STATUS;
    }
    CHECK(strcmp(ntrugen_backend_name(backend), argv[1]) == 0);
    for (size_t i = 0; i < NG_COUNT(SCHEMES); i++)
        check_scheme(ntrugen_scheme_find(SCHEMES[i]), backend);
    check_seed_line();
    check_bare_seed();
    check_other_forms(backend);
    test_key_free(&made);
    test_key_free(&loaded);
    printf("%s: %zu schemes\n", argv[1], NG_COUNT(SCHEMES));
    return EXIT_SUCCESS;
}
