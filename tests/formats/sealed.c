/* The encrypted container. */
#include "tests/formats/fixture.h"

#define LABEL "NTRUGEN ENCRYPTED PRIVATE KEY"
#define NONCE_OFFSET 44

static test_file file, other;
static test_key made, loaded;

static ntrugen_status open_with(const uint8_t *cipher_key)
{
    return test_read(&loaded, file.bytes, file.size, (ntrugen_file_options){.cipher_key = cipher_key});
}

/* Version 1 must open for ever. This one was put together by hand from docs/formats.md, with OpenSSL's
 * cipher. */
static void check_stored(void)
{
    test_set_text(&file, "-----BEGIN " LABEL "-----\n"
                         "AQEDBGhhd2stMjU2AAAAAAAAAAAAAQAAAwAAAHNpeHRlZW4gb2Ygc2FsdC4IBwYF\n"
                         "BAMCAQAAAAAtYGUbuW4S6DEbPEMsX7yeUXnkYkz2r/OwDlLdPlQmf6tMTtrpUhfT\n"
                         "FQQY5cker/PMxpH+QhGVGleH4ILUQ3tb0MtjB2vYh28tMsmia6JtzDcmFABkb2wp\n"
                         "wF8hn4N8vfdz+v8667srrQ7qG3LU41whf4IKteONx8gf+L1fX6bVsk4ILR4xeNT3\n"
                         "PsFoShBOR5E=\n"
                         "-----END " LABEL "-----\n");
    test_keygen(&made, "hawk-256", 0);
    CHECK(open_with(TEST_SEED) == NTRUGEN_OK && loaded.key.f != NULL &&
          test_same_key(&made.key, &loaded.key));
    test_seal(&other, &made.key, FORMAT(PRIVATE, PEM, BOUNCYCASTLE));

    /* The header that we write is the same, but for the nonce. */
    test_unarmour(&file);
    test_unarmour(&other);
    memcpy(other.bytes + NONCE_OFFSET, file.bytes + NONCE_OFFSET, NG_AEAD_NONCE_SIZE);
    CHECK(file.size == other.size && memcmp(file.bytes, other.bytes, NG_SEALED_HEADER_SIZE) == 0);
}

/* One cipher key and one salt, and different secrets with the same header. */
static void check_nonces(void)
{
    const ng_sealed_fields header = {.clear = {.scheme = ntrugen_scheme_find("falcon-4"), .kdf = TEST_KDF}};
    uint8_t sealed[3][NG_SEALED_OVERHEAD + 1] = {[1][NG_SEALED_HEADER_SIZE] = 1};
    ng_seal(sealed[0], 1, &header, TEST_SEED);
    ng_seal(sealed[1], 1, &header, TEST_SEED);
    ng_seal(sealed[2], 1, &header, (const uint8_t[NTRUGEN_CIPHER_KEY_SIZE]){1});
    for (size_t i = 1; i < 3; i++)
        CHECK(memcmp(sealed[0] + NONCE_OFFSET, sealed[i] + NONCE_OFFSET, NG_AEAD_NONCE_SIZE) != 0);
}

static void check_round_trip(ntrugen_format format)
{
    const ntrugen_sealed_header *header = &loaded.file.sealed;
    uint8_t fingerprint[NTRUGEN_FINGERPRINT_SIZE];
    test_seal(&file, &made.key, format);
    CHECK(open_with(NULL) == NTRUGEN_ERR_ENCRYPTED && loaded.key.scheme == NULL);
    CHECK(loaded.info.encrypted && loaded.info.scheme == made.key.scheme &&
          header->scheme == made.key.scheme);
    CHECK(loaded.info.format.kind == format.kind && loaded.info.format.dialect == format.dialect);
    CHECK(memcmp(&header->kdf, &TEST_KDF, sizeof TEST_KDF) == 0);
    CHECK(ntrugen_fingerprint(fingerprint, &made.key) == NTRUGEN_OK);
    CHECK(memcmp(header->fingerprint, fingerprint, sizeof fingerprint) == 0);

    CHECK(open_with((const uint8_t[NTRUGEN_CIPHER_KEY_SIZE]){1}) == NTRUGEN_ERR_PASSPHRASE);
    CHECK(open_with(TEST_SEED) == NTRUGEN_OK && loaded.key.f != NULL &&
          test_same_key(&made.key, &loaded.key));
}

static ntrugen_status verdict_with(size_t offset, const char *bytes, size_t size)
{
    file = other;
    test_splice(&file, offset, size, bytes, size);
    test_armour(&file, LABEL);
    return open_with(NULL);
}

static void check_damage(void)
{
    test_keygen(&made, "falcon-4", 0);
    test_seal(&other, &made.key, FORMAT(PRIVATE, PEM, DEFAULT));
    test_unarmour(&other);
    for (size_t bit = 0; bit < 8 * other.size; bit++) {
        file = other;
        file.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        test_armour(&file, LABEL);
        CHECK(test_verdict(&file) != NTRUGEN_OK);
    }
    for (size_t size = 0; size <= other.size + 1; size++) {
        file = other;
        file.size = size;
        test_armour(&file, LABEL);
        CHECK(test_verdict(&file) == (size == other.size ? NTRUGEN_OK : NTRUGEN_ERR_KEY_SIZE));
    }

    /* These come before any passphrase is asked for. */
    CHECK(verdict_with(0, "\2", 1) == NTRUGEN_ERR_VERSION);
    CHECK(verdict_with(1, "\0", 1) == NTRUGEN_ERR_VERSION);
    CHECK(verdict_with(20, "\x00\x10\0\0\x20\0\0\0", 8) == NTRUGEN_ERR_ENCRYPTED);
    CHECK(verdict_with(20, "\x01\x10\0\0", 4) == NTRUGEN_ERR_COST);
    CHECK(verdict_with(20, "\0\0\0\0", 4) == NTRUGEN_ERR_COST);
    CHECK(verdict_with(24, "\x21\0\0\0", 4) == NTRUGEN_ERR_COST);
    CHECK(verdict_with(24, "\0\0\0\0", 4) == NTRUGEN_ERR_COST);
}

/* A public block is compared even while the private one is locked. */
static void check_pairs(void)
{
    for (uint64_t index = 0; index < 2; index++) {
        test_keygen(&made, "bat-128-256", 0);
        test_seal(&file, &made.key, FORMAT(COMPACT, PEM, DEFAULT));
        test_keygen(&made, "bat-128-256", index);
        test_encode(&other, &made.key, FORMAT(PUBLIC, PEM, DEFAULT));
        test_append(&file, other.bytes, other.size);
        CHECK(open_with(NULL) == (index == 0 ? NTRUGEN_ERR_ENCRYPTED : NTRUGEN_ERR_PAIR_MISMATCH));
        CHECK(open_with(TEST_SEED) == (index == 0 ? NTRUGEN_OK : NTRUGEN_ERR_PAIR_MISMATCH));
    }
}

int main(void)
{
    const ntrugen_scheme *scheme;
    for (size_t i = 0; (scheme = ntrugen_scheme_at(i)) != NULL; i++) {
        test_keygen(&made, ntrugen_scheme_name(scheme), 0);
        ntrugen_format format;
        for (size_t j = 0; test_format_at(&format, scheme, j); j++)
            if (format.kind != NTRUGEN_PUBLIC && format.container == NTRUGEN_PEM)
                check_round_trip(format);
    }
    check_stored();
    check_damage();
    check_nonces();
    check_pairs();
    return EXIT_SUCCESS;
}
