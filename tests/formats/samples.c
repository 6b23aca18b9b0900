/* The files that people bring: each gives its key, or the status that names it. */
#include "tests/formats/fixture.h"

#define DIRECTORY "tests/fixtures/samples/"

static test_file file, other;
static test_key sample, loaded;

static void load(test_file *out, const char *name)
{
    char path[128];
    (void)snprintf(path, sizeof path, DIRECTORY "%s", name);
    printf("%s\n", name);
    CHECK(test_load(out, path));
}

static void append(const char *name)
{
    load(&other, name);
    test_append(&file, other.bytes, other.size);
}

static bool is_sample(ntrugen_kind kind, ntrugen_carrier carrier, bool with_more)
{
    return test_decode(&loaded, &file, NTRUGEN_DIALECT_DEFAULT) == NTRUGEN_OK &&
           test_same_key(&sample.key, &loaded.key) && loaded.info.format.kind == kind &&
           (loaded.key.f != NULL) == (kind == NTRUGEN_PRIVATE) && loaded.file.carrier == carrier &&
           loaded.file.with_more == with_more;
}

static void to_text(ntrugen_container container)
{
    other.size = 2 * file.size;
    if (container == NTRUGEN_HEX)
        ntrugen_hex_encode((char *)other.bytes, file.bytes, file.size);
    else
        other.size = ntrugen_base64_encode((char *)other.bytes, file.bytes, file.size);
    test_splice(&file, 0, file.size, other.bytes, other.size);
}

#define PUBLIC NTRUGEN_PUBLIC, NTRUGEN_CARRIER_NONE
#define PRIVATE NTRUGEN_PRIVATE, NTRUGEN_CARRIER_NONE
#define CERTIFICATE NTRUGEN_PUBLIC, NTRUGEN_CARRIER_CERTIFICATE, true
#define REQUEST NTRUGEN_PUBLIC, NTRUGEN_CARRIER_REQUEST, true

static void check_keys(void)
{
    static const struct {
        const char *name;
        ntrugen_container container;
        ntrugen_kind kind;
        ntrugen_carrier carrier;
        bool with_more;
    } KEYS[] = {
        {"key.pem", NTRUGEN_PEM, PRIVATE, false},
        {"certificate.pem", NTRUGEN_PEM, CERTIFICATE},
        {"certificate.der", NTRUGEN_DER, CERTIFICATE},
        {"certificate-v1-by-rsa.pem", NTRUGEN_PEM, CERTIFICATE},
        {"chain.pem", NTRUGEN_PEM, CERTIFICATE},
        {"request.pem", NTRUGEN_PEM, REQUEST},
        {"request.der", NTRUGEN_DER, REQUEST},
        {"pkcs8-bare.der", NTRUGEN_DER, PRIVATE, false},
        {"pkcs8-attributes.der", NTRUGEN_DER, PRIVATE, true},
        {"public.base64", NTRUGEN_BASE64, PUBLIC, false},
        {"private-der.base64", NTRUGEN_BASE64, PRIVATE, false},
        {"private-der.hex", NTRUGEN_HEX, PRIVATE, false},
        {"pem-escaped-newlines.txt", NTRUGEN_PEM, PRIVATE, true},
        {"pem-quoted.txt", NTRUGEN_PEM, PRIVATE, true},
    };
    for (size_t i = 0; i < NG_COUNT(KEYS); i++) {
        load(&file, KEYS[i].name);
        CHECK(is_sample(KEYS[i].kind, KEYS[i].carrier, KEYS[i].with_more));
        CHECK(loaded.file.container == KEYS[i].container);
        for (int hex = 0; hex < 2 && KEYS[i].container == NTRUGEN_DER; hex++) {
            load(&file, KEYS[i].name);
            to_text(hex ? NTRUGEN_HEX : NTRUGEN_BASE64);
            CHECK(is_sample(KEYS[i].kind, KEYS[i].carrier, KEYS[i].with_more));
        }
    }
    load(&file, "request.pem");
    test_replace(&file, "CERTIFICATE", "NEW CERTIFICATE");
    CHECK(is_sample(REQUEST));
    load(&file, "pem-escaped-newlines.txt");
    test_replace(&file, "/", "\\/");
    test_replace(&file, "\\n", "\\r\\\\n");
    test_splice(&file, 0, 0, "{\"key\":\"", 8);
    CHECK(is_sample(PRIVATE, true));
}

static void check_refusals(void)
{
    static const struct {
        const char *name;
        ntrugen_status status;
    } OTHERS[] = {
        {"encrypted-pkcs8.pem", NTRUGEN_ERR_PKCS8_ENCRYPTED},
        {"encrypted-pkcs8.der", NTRUGEN_ERR_PKCS8_ENCRYPTED},
        {"hybrid.pem", NTRUGEN_ERR_HYBRID},
        {"rsa-certificate.pem", NTRUGEN_ERR_CERTIFICATE_ALGORITHM},
        {"ssh.pub", NTRUGEN_ERR_IS_SSH},
        {"algorand.seed", NTRUGEN_ERR_IS_SEED},
        {"../../released/da13b27/commented.seed", NTRUGEN_ERR_IS_SEED},
        {"../../released/da13b27/falcon-512.seed", NTRUGEN_ERR_IS_SEED},
        {"signature.base64", NTRUGEN_ERR_IS_SIGNATURE},
        {"fixed-width.sig", NTRUGEN_ERR_IS_SIGNATURE},
        {"header-5x.sig", NTRUGEN_ERR_IS_SIGNATURE},
        {"zero-filled.sig", NTRUGEN_ERR_IS_SIGNATURE},
        {"signed-message.sm", NTRUGEN_ERR_IS_SIGNATURE},
        {"algorand.sig", NTRUGEN_ERR_IS_SIGNATURE},
        {"algorand-fixed.sig", NTRUGEN_ERR_IS_SIGNATURE},
        /* The first has the size of a private falcon-512 key without its header. */
        {"../peer-keys/falcon/pqclean-1024.padded.sig", NTRUGEN_ERR_IS_SIGNATURE},
        {"../peer-keys/falcon/pqclean-1024.compressed.sig", NTRUGEN_ERR_IS_SIGNATURE},
        {"../peer-keys/falcon/pqclean-1024.ct.sig", NTRUGEN_ERR_IS_SIGNATURE},
        {"../peer-keys/falcon/pqclean-1024.sm", NTRUGEN_ERR_IS_SIGNATURE},
    };
    for (size_t i = 0; i < NG_COUNT(OTHERS); i++) {
        load(&file, OTHERS[i].name);
        CHECK(test_verdict(&file) == OTHERS[i].status);
    }
    load(&file, "../../released/da13b27/falcon-512.seed");
    test_replace(&file, "\n", " ");
    CHECK(test_verdict(&file) == NTRUGEN_ERR_IS_SEED);
    load(&file, "key.pem");
    test_replace(&file, "PRIVATE KEY", "CERTIFICATE");
    CHECK(test_verdict(&file) == NTRUGEN_ERR_DER);
}

/* What would be lost if the key were written over its file. */
static void check_bundles(void)
{
    static const char *const MORE[] = {"certificate.pem", "rsa-certificate.pem", "encrypted-pkcs8.pem",
                                       "message"};
    for (size_t i = 0; i < 2 * NG_COUNT(MORE); i++) {
        load(&file, i & 1 ? "key.pem" : MORE[i / 2]);
        append(i & 1 ? MORE[i / 2] : "key.pem");
        CHECK(is_sample(PRIVATE, true));
    }
    test_seal(&file, &sample.key, FORMAT(PRIVATE, PEM, DEFAULT));
    test_encode(&other, &sample.key, FORMAT(PUBLIC, PEM, DEFAULT));
    test_append(&file, other.bytes, other.size);
    test_replace(&file, "\n", " \r\n\r\n");
    test_splice(&file, 0, 0, "\xEF\xBB\xBF", 3);
    CHECK(is_sample(PRIVATE, false));
    append("certificate.pem");
    CHECK(test_read(&loaded, file.bytes, file.size, (ntrugen_file_options){0}) == NTRUGEN_ERR_ENCRYPTED);
    CHECK(loaded.file.with_more);

    load(&file, "certificate.pem");
    append("encrypted-pkcs8.pem");
    CHECK(test_verdict(&file) == NTRUGEN_ERR_PKCS8_ENCRYPTED);
}

/* The signature is what gives a certificate its size: that of any raw key, or more than the reader keeps. */
static void check_certificate_sizes(void)
{
    static const size_t SIZES[] = {1280, 1281, 1792, 2304, 2440, 6030, 12000};
    const size_t signature_at = 1124;
    for (size_t i = 0; i < NG_COUNT(SIZES); i++) {
        load(&file, "certificate.der");
        file.size = SIZES[i];
        file.bytes[2] = (uint8_t)((file.size - 4) >> 8);
        file.bytes[3] = (uint8_t)(file.size - 4);
        file.bytes[signature_at + 2] = (uint8_t)((file.size - signature_at - 4) >> 8);
        file.bytes[signature_at + 3] = (uint8_t)(file.size - signature_at - 4);
        CHECK(is_sample(CERTIFICATE));
        test_armour(&file, "CERTIFICATE");
        CHECK(is_sample(CERTIFICATE));
        test_splice(&file, file.size - 200, 65, "", 0);
        CHECK(test_verdict(&file) == NTRUGEN_ERR_DER);
    }
}

int main(void)
{
    load(&file, "key.pem");
    CHECK(test_decode(&sample, &file, NTRUGEN_DIALECT_DEFAULT) == NTRUGEN_OK);
    load(&file, "at-the-bound.sk");
    CHECK(test_verdict(&file) == NTRUGEN_OK);
    check_keys();
    check_refusals();
    check_bundles();
    check_certificate_sizes();
    return EXIT_SUCCESS;
}
