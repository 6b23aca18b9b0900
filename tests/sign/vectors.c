/* Other implementations' verdicts, keys and signatures. */
#include "lib/base/config.h"
#include "tests/sign/fixture.h"

static uint8_t key_memory[1 << 20], work[1 << 18];
static char line[32768];

static blob read_file(const char *stem, const char *suffix)
{
    char name[128];
    (void)snprintf(name, sizeof name, "peer-keys/falcon/%s.%s", stem, suffix);
    return read_fixture(name);
}

/* Each case is a JSON object on a line of its own. This gives the text of one of its values. */
static const char *field(const char *name)
{
    char key[32];
    (void)snprintf(key, sizeof key, "\"%s\": ", name);
    const char *found = strstr(line, key);
    CHECK(found);
    return found + strlen(key);
}

static blob hex_field(const char *name)
{
    blob b = {.size = 0};
    for (const char *text = field(name) + 1; *text != '"'; text += 2) {
        CHECK(b.size < sizeof b.bytes);
        b.bytes[b.size++] = (uint8_t)strtoul((char[3]){text[0], text[1]}, NULL, 16);
    }
    return b;
}

static void test_verdict(const ntrugen_backend *backend)
{
    blob key = hex_field("pk"), text = hex_field("msg"), signature = hex_field("sig");
    const ntrugen_scheme *scheme = falcon(strtol(field("n"), NULL, 10) == 512 ? 9 : 10);
    ntrugen_status status = ntrugen_verify_encoded(
        scheme, key.bytes, key.size, signature.bytes, signature.size,
        &(ntrugen_message){.data = text.bytes, .size = text.size}, backend, work, sizeof work);
    if (*field("valid") == 't')
        CHECK(status == NTRUGEN_OK);
    else
        CHECK(status == NTRUGEN_ERR_SIGNATURE || status == NTRUGEN_ERR_SIGNATURE_ENCODING ||
              status == NTRUGEN_ERR_ENCODING);
}

static void test_verdicts(void)
{
    FILE *file = open_fixture("peer-keys/falcon/verify-vectors.json");
    size_t count = 0;
    while (fgets(line, sizeof line, file)) {
        for (size_t i = 0; line[0] == '{' && ntrugen_backend_at(i); i++)
            test_verdict(ntrugen_backend_at(i));
        count += line[0] == '{';
    }
    CHECK(fclose(file) == 0 && count == 71);
}

/* Verifies the peer's signature, and then ours by the peer's private key. */
static void test_files(const char *stem, const char *key_suffix, const char *suffix, ntrugen_status expected)
{
    static uint8_t signer_memory[1 << 17];
    blob key_file = read_file(stem, key_suffix), theirs = read_file(stem, suffix),
         text = read_file("message", "bin");
    ntrugen_message message = {.data = text.bytes, .size = text.size};

    ntrugen_key key;
    CHECK(ntrugen_decode(&key, NULL, key_file.bytes, key_file.size, NULL, key_memory, sizeof key_memory) ==
          NTRUGEN_OK);
    CHECK(ntrugen_verify(&key, theirs.bytes, theirs.size, &message, NULL, work, sizeof work) == expected);

    uint64_t random = 1;
    ntrugen_sign_options options = {.generator = seeded_generator, .generator_context = &random};
    ntrugen_signer *signer;
    ntrugen_signature ours;
    CHECK(ntrugen_signer_from_key(&signer, &key, NULL, signer_memory, sizeof signer_memory, work,
                                  sizeof work) == NTRUGEN_OK);
    CHECK(ntrugen_sign(&ours, signer, &message, &options, work, sizeof work) == NTRUGEN_OK);
    CHECK(ntrugen_verify(&key, ours.bytes, ours.size, &message, NULL, work, sizeof work) == NTRUGEN_OK);
}

/* Its generator tested the orthogonal bound in fixed point, and it is just over. */
static void test_key_at_the_bound(void)
{
    blob key = read_fixture("samples/at-the-bound.sk");
    uint64_t random = 1;
    ntrugen_sign_options options = {.generator = seeded_generator, .generator_context = &random};
    ntrugen_signature signature;
    CHECK(ntrugen_sign_encoded(&signature, falcon(key.bytes[0] & 15), key.bytes, key.size,
                               &(ntrugen_message){.size = 0}, &options, work, sizeof work) == NTRUGEN_OK);
}

int main(void)
{
    test_verdicts();
    test_key_at_the_bound();

    const char *raw[] = {"pqclean-512", "pqclean-1024"};
    for (size_t i = 0; i < NG_COUNT(raw); i++) {
        test_files(raw[i], "sk", "compressed.sig", NTRUGEN_OK);
        test_files(raw[i], "sk", "padded.sig", NTRUGEN_OK);
        test_files(raw[i], "sk", "ct.sig", NTRUGEN_ERR_SIGNATURE_ENCODING);
    }
    const char *pem[] = {"oqs-512", "oqs-1024", "oqs-padded-512", "oqs-padded-1024", "bc-512", "bc-1024"};
    for (size_t i = 0; i < NG_COUNT(pem); i++)
        test_files(pem[i], "key.pem", "sig", NTRUGEN_OK);
    test_files("itzmeanjan-512", "sk", "sig", NTRUGEN_OK);
    return 0;
}
