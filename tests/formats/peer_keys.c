/* The files of other implementations. */
#include "tests/formats/fixture.h"

#define DIRECTORY "tests/fixtures/peer-keys/"

typedef struct {
    const char *private_name, *public_name, *scheme;
    ntrugen_dialect dialect;
    bool foreign; /* valid, but without a compact form */
} peer;

#define RAW(stem) stem ".sk", stem ".pk"
#define PEM(stem) stem ".key.pem", stem ".pub.pem"

static const peer PEERS[] = {
    {RAW("falcon/pqclean-512"), "falcon-512", NTRUGEN_DIALECT_DEFAULT, false},
    {RAW("falcon/pqclean-1024"), "falcon-1024", NTRUGEN_DIALECT_DEFAULT, false},
    {RAW("falcon/fn-dsa-0.4-512"), "falcon-512", NTRUGEN_DIALECT_FN_DSA_0_4, false},
    {RAW("falcon/fn-dsa-0.4-1024"), "falcon-1024", NTRUGEN_DIALECT_FN_DSA_0_4, false},
    {RAW("falcon/itzmeanjan-512"), "falcon-512", NTRUGEN_DIALECT_ITZMEANJAN, false},
    {PEM("falcon/oqs-512"), "falcon-512", NTRUGEN_DIALECT_OPENSSL, false},
    {PEM("falcon/oqs-1024"), "falcon-1024", NTRUGEN_DIALECT_OPENSSL, false},
    {PEM("falcon/oqs-padded-512"), "falcon-512", NTRUGEN_DIALECT_OPENSSL_PADDED, false},
    {PEM("falcon/oqs-padded-1024"), "falcon-1024", NTRUGEN_DIALECT_OPENSSL_PADDED, false},
    {PEM("falcon/bc-512"), "falcon-512", NTRUGEN_DIALECT_BOUNCYCASTLE, false},
    {PEM("falcon/bc-1024"), "falcon-1024", NTRUGEN_DIALECT_BOUNCYCASTLE, false},
    {RAW("hawk/hawk-256"), "hawk-256", NTRUGEN_DIALECT_DEFAULT, false},
    {RAW("hawk/hawk-512"), "hawk-512", NTRUGEN_DIALECT_DEFAULT, false},
    {RAW("hawk/hawk-1024"), "hawk-1024", NTRUGEN_DIALECT_DEFAULT, false},
    {RAW("hawk/hawk-1024-other-rounding"), "hawk-1024", NTRUGEN_DIALECT_DEFAULT, true},
    {PEM("hawk/bc-hawk-512"), "hawk-512", NTRUGEN_DIALECT_BOUNCYCASTLE, false},
    {RAW("bat/bat-128-256"), "bat-128-256", NTRUGEN_DIALECT_DEFAULT, false},
    {RAW("bat/bat-257-512"), "bat-257-512", NTRUGEN_DIALECT_DEFAULT, false},
    {RAW("bat/bat-769-1024"), "bat-769-1024", NTRUGEN_DIALECT_DEFAULT, false},
    {RAW("bat/bat-257-512-other-rounding"), "bat-257-512", NTRUGEN_DIALECT_DEFAULT, true},
    {"bat/bat-128-256.short.sk", "bat/bat-128-256.pk", "bat-128-256", NTRUGEN_DIALECT_DEFAULT, false},
    {"bat/bat-257-512.short.sk", "bat/bat-257-512.pk", "bat-257-512", NTRUGEN_DIALECT_DEFAULT, false},
    {"bat/bat-769-1024.short.sk", "bat/bat-769-1024.pk", "bat-769-1024", NTRUGEN_DIALECT_DEFAULT, false},
};

static test_file private_file, public_file, file;
static test_key original, converted;

static void load(test_file *out, const char *name)
{
    char path[128];
    (void)snprintf(path, sizeof path, DIRECTORY "%s", name);
    printf("%s\n", name);
    CHECK(test_load(out, path));
}

/* Away to each format and back gives the same file, unless the way there is refused. */
static void check_conversions(const peer *p, const test_file *source)
{
    ntrugen_format format;
    for (size_t i = 0; test_format_at(&format, original.key.scheme, i); i++) {
        if ((format.kind == NTRUGEN_PUBLIC) != (original.key.f == NULL))
            continue;
        if (format.kind == NTRUGEN_COMPACT && p->foreign) {
            CHECK(ntrugen_encode(file.bytes, sizeof file.bytes, NULL, &original.key, format) ==
                  NTRUGEN_ERR_NO_COMPACT);
            continue;
        }
        test_encode(&file, &original.key, format);
        CHECK(test_decode(&converted, &file, format.dialect) == NTRUGEN_OK);
        test_encode(&file, &converted.key, original.info.format);
        CHECK(test_same_file(&file, source));
    }
}

static void check_peer(const peer *p)
{
    load(&private_file, p->private_name);
    load(&public_file, p->public_name);
    CHECK(test_decode(&original, &private_file, NTRUGEN_DIALECT_DEFAULT) == NTRUGEN_OK);
    CHECK(original.key.scheme == ntrugen_scheme_find(p->scheme) &&
          original.info.format.dialect == p->dialect);
    test_encode(&file, &original.key,
                (ntrugen_format){NTRUGEN_PUBLIC, original.info.format.container, p->dialect});
    CHECK(test_same_file(&file, &public_file));
    check_conversions(p, &private_file);

    CHECK(test_decode(&converted, &public_file, p->dialect) == NTRUGEN_OK);
    CHECK(test_same_key(&original.key, &converted.key));
    CHECK(test_decode(&original, &public_file, p->dialect) == NTRUGEN_OK);
    check_conversions(p, &public_file);
}

int main(void)
{
    for (size_t i = 0; i < NG_COUNT(PEERS); i++)
        check_peer(&PEERS[i]);
    return EXIT_SUCCESS;
}
