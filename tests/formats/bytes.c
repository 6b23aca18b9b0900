/* The calls from bytes to bytes give what the others give, and leave nothing behind. */
#include "ntrugen/bytes.h"
#include "tests/formats/fixture.h"

static test_file private_key, public_key, out, expected;
static test_key made;
static uint8_t *work;
static size_t work_size;

static ntrugen_status wiped(ntrugen_status status)
{
    CHECK(work[0] == 0 && memcmp(work, work + 1, work_size - 1) == 0);
    return status;
}

static ntrugen_status keygen(const char *scheme, const char *format, size_t private_capacity)
{
    private_key.size = private_capacity;
    public_key.size = ntrugen_bytes_capacity();
    return wiped(ntrugen_bytes_keygen(private_key.bytes, &private_key.size, public_key.bytes,
                                      &public_key.size, format, scheme, TEST_SEED, sizeof TEST_SEED, 5, work,
                                      work_size));
}

static ntrugen_status convert(const char *format, const test_file *key)
{
    out.size = ntrugen_bytes_capacity();
    return wiped(ntrugen_bytes_convert(out.bytes, &out.size, format, key->bytes, key->size, work, work_size));
}

static ntrugen_status public_of(const char *format)
{
    out.size = ntrugen_bytes_capacity();
    return wiped(ntrugen_bytes_public(out.bytes, &out.size, format, private_key.bytes, private_key.size, work,
                                      work_size));
}

static bool is(const test_file *file, ntrugen_format format)
{
    test_encode(&expected, &made.key, format);
    return test_same_file(file, &expected);
}

static void check_scheme(const char *scheme)
{
    test_keygen(&made, scheme, 5);
    CHECK(keygen(scheme, NULL, ntrugen_bytes_capacity()) == NTRUGEN_OK);
    CHECK(is(&private_key, FORMAT(PRIVATE, PEM, DEFAULT)) && is(&public_key, FORMAT(PUBLIC, PEM, DEFAULT)));
    CHECK(public_of("hex") == NTRUGEN_OK && is(&out, FORMAT(PUBLIC, HEX, DEFAULT)));
    CHECK(convert("raw", &private_key) == NTRUGEN_OK && is(&out, FORMAT(PRIVATE, RAW, DEFAULT)));
    CHECK(convert("raw", &public_key) == NTRUGEN_OK && is(&out, FORMAT(PUBLIC, RAW, DEFAULT)));

    ntrugen_format format;
    for (size_t i = 0; test_format_at(&format, made.key.scheme, i); i++) {
        char words[64];
        (void)snprintf(words, sizeof words, " %s  %s %s", ntrugen_dialect_name(format.dialect),
                       ntrugen_kind_name(format.kind), ntrugen_container_name(format.container));
        CHECK(convert(words, &private_key) == NTRUGEN_OK && is(&out, format));
    }
    uint8_t fingerprints[2][NTRUGEN_FINGERPRINT_SIZE];
    CHECK(wiped(ntrugen_bytes_check(fingerprints[0], private_key.bytes, private_key.size, work, work_size)) ==
          NTRUGEN_OK);
    CHECK(ntrugen_fingerprint(fingerprints[1], &made.key) == NTRUGEN_OK);
    CHECK(memcmp(fingerprints[0], fingerprints[1], NTRUGEN_FINGERPRINT_SIZE) == 0);
}

static void check_errors(void)
{
    CHECK(keygen("falcon", "raw", 1281) == NTRUGEN_ERR_UNSUPPORTED);
    CHECK(keygen("falcon-512", "raw compact", 1281) == NTRUGEN_ERR_UNSUPPORTED);
    CHECK(keygen("falcon-512", "raw public", 1281) == NTRUGEN_ERR_ARGUMENT);
    CHECK(keygen("falcon-512", "raw", 1280) == NTRUGEN_ERR_OUTPUT_SIZE);
    CHECK(private_key.size == 0 && public_key.size == 0 && public_key.bytes[0] == 0);
    CHECK(keygen("falcon-512", "raw", 1281) == NTRUGEN_OK);

    CHECK(convert("raw hex", &private_key) == NTRUGEN_ERR_ARGUMENT && out.size == 0);
    CHECK(convert("pemx", &private_key) == NTRUGEN_ERR_ARGUMENT);
    CHECK(convert("private", &public_key) == NTRUGEN_ERR_NOT_PRIVATE && out.size == 0);
    CHECK(public_of("private") == NTRUGEN_ERR_ARGUMENT);
    size_t size = 2000;
    CHECK(ntrugen_bytes_public(work, &size, NULL, private_key.bytes, 1281, work, work_size) ==
          NTRUGEN_ERR_ARGUMENT);
    CHECK(ntrugen_bytes_check(NULL, private_key.bytes, 1281, work, work_size - 1) == NTRUGEN_ERR_WORK_SIZE);
    CHECK(ntrugen_bytes_check(NULL, private_key.bytes, 1281, work, work_size) == NTRUGEN_OK);
    private_key.bytes[1280] ^= 1;
    CHECK(wiped(ntrugen_bytes_check(NULL, private_key.bytes, 1281, work, work_size)) != NTRUGEN_OK);
}

int main(void)
{
    work_size = ntrugen_bytes_work_size();
    work = calloc(1, work_size);
    CHECK(work != NULL);
    const ntrugen_scheme *scheme;
    for (size_t i = 0; (scheme = ntrugen_scheme_at(i)) != NULL; i++)
        check_scheme(ntrugen_scheme_name(scheme));
    check_errors();
    free(work);
    return EXIT_SUCCESS;
}
