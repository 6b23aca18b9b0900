/* Other implementations' verdicts, sampler answers and signatures, from the directory in the argument. */
#include "tests/sign/script.h"

typedef struct {
    uint8_t bytes[8192];
    size_t size;
} blob;

static const char *directory;
static uint8_t key_memory[1 << 20], work[1 << 18];
static char line[32768];

static FILE *open_file(const char *name)
{
    char path[4096];
    (void)snprintf(path, sizeof path, "%s/%s", directory, name);
    return fopen(path, "rb");
}

static blob read_file(const char *name)
{
    blob b;
    FILE *file = open_file(name);
    CHECK(file);
    b.size = fread(b.bytes, 1, sizeof b.bytes, file);
    CHECK(feof(file) && fclose(file) == 0);
    return b;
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

static size_t for_each_case(const char *name, void (*test)(const ntrugen_backend *))
{
    FILE *file = open_file(name);
    size_t count = 0;
    CHECK(file);
    while (fgets(line, sizeof line, file)) {
        for (size_t i = 0; line[0] == '{' && ntrugen_backend_at(i); i++)
            test(ntrugen_backend_at(i));
        count += line[0] == '{';
    }
    CHECK(fclose(file) == 0);
    return count;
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

/* The answers draw U a byte at a time, until it differs from the chance of acceptance. That settles where
 * each trial ends; the verdicts are the sampler's. They must not depend on the bytes of U that were never
 * drawn. */
static void test_sample(const ntrugen_backend *backend)
{
    double centre = strtod(field("mu"), NULL), sigma = strtod(field("sigma"), NULL);
    double sigma_min = strtod(field("sigma_min"), NULL);
    blob random = hex_field("random");
    for (int ones = 0; ones < 2; ones++) {
        script s = {.count = 0};
        for (const uint8_t *next = random.bytes; next < random.bytes + random.size;) {
            CHECK(s.count < NG_COUNT(s.trials));
            trial t = {next[0], __builtin_bswap64(ng_load64(next + 1)), next[9] & 1, 0};
            int z, shift = 64;
            uint64_t chance =
                (uint64_t)(acceptance(&z, t, centre - floor(centre), sigma, sigma_min) * 0x1p64L);
            next += 10;
            do {
                shift -= 8;
                t.uniform |= (uint64_t)*next++ << shift;
            } while (shift > 0 && t.uniform >> shift == chance >> shift);
            t.uniform |= ones ? (UINT64_C(1) << shift) - 1 : 0;
            s.trials[s.count++] = t;
        }
        size_t used;
        CHECK(run_script(&used, &s, centre, leaf_of(sigma, sigma_min), backend) ==
              strtol(field("z"), NULL, 10));
        CHECK(used == s.count);
    }
}

/* Verifies the peer's signature, and then ours by the peer's private key. */
static void test_files(const char *stem, const char *key_suffix, const char *suffix, ntrugen_status expected)
{
    static uint8_t signer_memory[1 << 17];
    char name[64];
    (void)snprintf(name, sizeof name, "%s.%s", stem, key_suffix);
    blob key_file = read_file(name), text = read_file("message.bin");
    (void)snprintf(name, sizeof name, "%s.%s", stem, suffix);
    blob theirs = read_file(name);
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

int main(int argc, char **argv)
{
    CHECK(argc == 2);
    directory = argv[1];
    FILE *probe = open_file("message.bin");
    if (!probe)
        return SKIP_STATUS;
    CHECK(fclose(probe) == 0);

    CHECK(for_each_case("verify-vectors.json", test_verdict) == 71);
    CHECK(for_each_case("samplerz-kat.json", test_sample) == 128);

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
