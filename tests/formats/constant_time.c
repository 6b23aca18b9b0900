/* usage: formats_constant_time BACKEND, under valgrind or MemorySanitizer
 *
 * Takes a secret seed through making, writing, reading, checking and encrypting a key of each main scheme.
 * Every byte of a private file is marked secret before it is read, its markers and its structure included. */
#include "lib/base/ct.h"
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
    test_key_free(&made);
    test_key_free(&loaded);
    printf("%s: %zu schemes\n", argv[1], NG_COUNT(SCHEMES));
    return EXIT_SUCCESS;
}
