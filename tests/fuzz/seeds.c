/* usage: fuzz_seeds DIRECTORY
 *
 * Writes a key of every scheme in every format, and the other inputs of the harnesses, as
 * DIRECTORY/HARNESS/NUMBER. */
#include <errno.h>
#include <sys/stat.h>

#include "formats/containers/bech32.h"
#include "lib/cipher/aead.h"
#include "lib/verify/verify.h"
#include "ntrugen/seed.h"
#include "tests/formats/fixture.h"

typedef struct {
    const char *name;
    unsigned count;
} corpus;

static corpus families[] = {
    [NTRUGEN_FALCON] = {"falcon", 0}, [NTRUGEN_HAWK] = {"hawk", 0}, [NTRUGEN_BAT] = {"bat", 0}};
static corpus containers[] = {[NTRUGEN_RAW] = {"raw", 0},
                              [NTRUGEN_HEX] = {"hex", 0},
                              [NTRUGEN_DER] = {"der", 0},
                              [NTRUGEN_PEM] = {"pem", 0},
                              [NTRUGEN_BASE64] = {"base64", 0}};
static corpus seed_files = {"seed", 0}, sealed = {"sealed", 0}, signatures = {"signature", 0},
              command = {"command", 0};

static const char *directory;
static test_file file, other;
static test_key made;

static void make_directory(const char *path)
{
    CHECK(mkdir(path, 0777) == 0 || errno == EEXIST);
}

static void save(corpus *to)
{
    char path[4096];
    (void)snprintf(path, sizeof path, "%s/%s", directory, to->name);
    make_directory(path);
    (void)snprintf(path, sizeof path, "%s/%s/%u", directory, to->name, to->count++);
    FILE *stream = fopen(path, "wb");
    CHECK(stream != NULL);
    CHECK(fwrite(file.bytes, 1, file.size, stream) == file.size);
    CHECK(fclose(stream) == 0);
}

static void save_with_public_block(void)
{
    test_encode(&other, &made.key, FORMAT(PUBLIC, PEM, DEFAULT));
    test_append(&file, other.bytes, other.size);
    save(&containers[NTRUGEN_PEM]);
}

static void save_format(size_t scheme_index, ntrugen_format format)
{
    test_encode(&file, &made.key, format);
    save(&containers[format.container]);
    if (format.dialect != NTRUGEN_DIALECT_DEFAULT)
        return;
    if (format.container == NTRUGEN_RAW) {
        test_splice(&file, 0, 0, (uint8_t[]){(uint8_t)scheme_index, (uint8_t)format.kind}, 2);
        save(&families[ntrugen_scheme_family(made.key.scheme)]);
    }
    if (format.container == NTRUGEN_PEM && format.kind != NTRUGEN_PUBLIC) {
        save_with_public_block();
        test_seal(&file, &made.key, format);
        save_with_public_block();
        test_unarmour(&file);
        test_encode(&other, &made.key, (ntrugen_format){.kind = format.kind});
        test_splice(&file, NG_SEALED_HEADER_SIZE, other.size + NG_AEAD_TAG_SIZE, other.bytes, other.size);
        save(&sealed);
    }
}

static void save_signatures(void)
{
    static const uint8_t NONCE[NG_NONCE_SIZE];
    uint64_t state = 1;
    int16_t s2[NG_MAX_DEGREE];
    for (size_t i = 0; i < NG_MAX_DEGREE; i++)
        s2[i] = (int16_t)((int)(test_random(&state) % 401) - 200);
    for (unsigned logn = 2; logn <= NG_MAX_LOGN; logn++) {
        for (int padded = 0; padded < 2; padded++) {
            ntrugen_signature signature;
            CHECK(ng_signature_encode(&signature,
                                      padded ? NTRUGEN_SIGNATURE_PADDED : NTRUGEN_SIGNATURE_COMPRESSED, NONCE,
                                      s2, logn));
            test_splice(&file, 0, file.size, signature.bytes, signature.size);
            save(&signatures);
        }
        /* The fixed-width form, with every coefficient zero. */
        static uint8_t fixed[NTRUGEN_SIGNATURE_INPUT_MAX];
        fixed[0] = (uint8_t)(0x50 + logn);
        test_splice(&file, 0, file.size, fixed, NG_CODE_OFFSET + (((logn <= 3 ? 11U : 12U) << logn) + 7) / 8);
        save(&signatures);
    }
    /* Algorand's two forms, and NIST's signed message, from the last of each kind. */
    test_splice(&file, 0, NG_CODE_OFFSET, (const uint8_t[]){0xDA, 0}, 2);
    save(&signatures);
    ntrugen_signature last;
    CHECK(ng_signature_encode(&last, NTRUGEN_SIGNATURE_COMPRESSED, NONCE, s2, NG_MAX_LOGN));
    size_t tail = last.size - NG_NONCE_SIZE;
    test_splice(&file, 2, file.size - 2, last.bytes + NG_CODE_OFFSET, tail - 1);
    test_splice(&file, 0, 1, (const uint8_t[]){0xBA}, 1);
    save(&signatures);
    const uint8_t head[NG_SIGNED_MESSAGE_OFFSET + 1] = {
        (uint8_t)(tail >> 8), (uint8_t)tail, [NG_SIGNED_MESSAGE_OFFSET] = NG_SIGNED_HEADER + NG_MAX_LOGN};
    test_splice(&file, 0, 2, head, sizeof head);
    save(&signatures);
}

static void save_command_texts(void)
{
    static const char *const TEXTS[] = {
        ("# A secret seed.\n# scheme: bat-257-512\n# rng: chacha8\n# index: 18446744073709551615\n"
         "# fingerprint: 6f3fb192073670f41ba50f39daffe06ee3e292c2e8498e3a1621da87b87ad8fe\n"
         "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f\n"),
        "# For people.\nntrugenseed1ppqqzqqgft0tm8ths8ks36je6mtprxcn56jv3h4kf3jeuykceksslm0l7gxtsajhur4\n",
        "# shceme falcon-1024\n# indx: 3\n/kadWhpnY4s5bMcflBe9bAWflaUdFN6K6oHwogutEnc=\n",
        "\xEF\xBB\xBF[3, -127, 0, +1]\r\n\r\n(1 2 -3\t4)",
        "[{\"q\": 12289, \"g\": [1,\n-1048575], \"f\": [3, 2], \"h\": null, \"F\": [1, 2], \"note\": \"a\"}]",
        ("# pairs\nf = array([1, 2], dtype=int32)\ng = vector([np.int64(3), \xE2\x88\x92"
         "4])\nx = ([1 2; 3 4])"),
        " caf\xC3\xA9 'e\xCC\x81' \\ \xE2\x80\xA8 \xF0\x9F\x94\x91 \xC2\x9B \x1B[2J \xFF"};
    for (size_t i = 0; i < NG_COUNT(TEXTS); i++) {
        test_set_text(&file, TEXTS[i]);
        save(&command);
    }
}

static void save_samples(void)
{
    static const struct {
        ntrugen_container container;
        const char *name;
    } FILES[] = {{NTRUGEN_DER, "certificate.der"},
                 {NTRUGEN_DER, "request.der"},
                 {NTRUGEN_DER, "pkcs8-bare.der"},
                 {NTRUGEN_DER, "pkcs8-attributes.der"},
                 {NTRUGEN_DER, "encrypted-pkcs8.der"},
                 {NTRUGEN_PEM, "chain.pem"},
                 {NTRUGEN_PEM, "request.pem"},
                 {NTRUGEN_PEM, "hybrid.pem"},
                 {NTRUGEN_PEM, "rsa-certificate.pem"},
                 {NTRUGEN_PEM, "pem-quoted.txt"},
                 {NTRUGEN_PEM, "pem-escaped-newlines.txt"},
                 {NTRUGEN_HEX, "private-der.hex"},
                 {NTRUGEN_BASE64, "private-der.base64"},
                 {NTRUGEN_BASE64, "signature.base64"},
                 {NTRUGEN_BASE64, "ssh.pub"},
                 {NTRUGEN_RAW, "signed-message.sm"},
                 {NTRUGEN_RAW, "algorand.sig"}};
    for (size_t i = 0; i < NG_COUNT(FILES); i++) {
        char path[4096];
        (void)snprintf(path, sizeof path, "%s/%s", SAMPLES, FILES[i].name);
        CHECK(test_load(&file, path));
        save(&containers[FILES[i].container]);
    }
}

static void save_seed_files(void)
{
    for (unsigned i = 0; i < 3; i++) {
        ntrugen_seed seed = {
            ntrugen_scheme_find("falcon-512"), i & 1, i < 2 ? i : UINT64_MAX, 32 + 16 * i, {0}};
        memcpy(seed.bytes, TEST_SEED, sizeof TEST_SEED);
        CHECK(ntrugen_seed_encode_sealed(file.bytes, sizeof file.bytes, &file.size, &seed, TEST_SEED,
                                         &TEST_KDF, TEST_SEED) == NTRUGEN_OK);
        save(&seed_files);
        CHECK(ntrugen_seed_encode(file.bytes, sizeof file.bytes, &file.size, &seed) == NTRUGEN_OK);
        save(&seed_files);
        test_splice(&file, 0, 0, "# a seed\r\n", 10);
        save(&seed_files);
        save(&containers[NTRUGEN_BASE64]);

        ng_bech32 line;
        CHECK(ng_bech32_read(&line, (ntrugen_span){file.bytes, file.size}) == NTRUGEN_OK);
        test_splice(&file, 0, file.size, line.symbols, line.count);
        save(&seed_files);
    }
}

int main(int argc, char **argv)
{
    CHECK(argc == 2);
    directory = argv[1];
    make_directory(directory);
    const ntrugen_scheme *scheme;
    for (size_t i = 0; (scheme = ntrugen_scheme_at(i)) != NULL; i++) {
        test_keygen(&made, ntrugen_scheme_name(scheme), 0);
        ntrugen_format format;
        for (size_t j = 0; test_format_at(&format, scheme, j); j++)
            save_format(i, format);
    }
    test_set_text(&file, "\xEF\xBB\xBF 0x00:0x01\r\n\t02 03AbCd\n");
    save(&containers[NTRUGEN_HEX]);
    save_samples();
    save_seed_files();
    save_signatures();
    save_command_texts();
    return EXIT_SUCCESS;
}
