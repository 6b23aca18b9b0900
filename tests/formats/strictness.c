/* Changed bytes are refused, or are the one encoding of another key. */
#include "tests/formats/fixture.h"

static test_file clean, file, again;
static test_key made, loaded;
static uint64_t state = 1;

static void start(const char *scheme, ntrugen_format format)
{
    test_keygen(&made, scheme, 0);
    test_encode(&clean, &made.key, format);
    file = clean;
}

/* These restore the file after the verdict. */
static ntrugen_status verdict(void)
{
    ntrugen_status status = test_decode(&loaded, &file, NTRUGEN_DIALECT_DEFAULT);
    file = clean;
    return status;
}

static ntrugen_status verdict_with(size_t offset, const char *hex)
{
    test_from_hex(file.bytes + offset, file.size - offset, hex);
    return verdict();
}

static ntrugen_status verdict_flipping(size_t offset)
{
    file.bytes[offset] ^= 1;
    return verdict();
}

/* All bits of the first 32 and the last 2 bytes, and a sample of the rest. */
static void check_flips(ntrugen_format format)
{
    test_encode(&file, &made.key, format);
    for (size_t i = 0; i < 8 * 34 + 60; i++) {
        size_t bit = (i < 8 * 34 ? i + 8 * (file.size - 2) : (size_t)test_random(&state)) % (8 * file.size);
        file.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        if (test_decode(&loaded, &file, format.dialect) == NTRUGEN_OK && !loaded.info.old_oid) {
            /* Falcon and Hawk have redundancy in every bit of a private key. */
            CHECK(format.kind != NTRUGEN_PRIVATE || made.key.w != NULL);
            test_encode(&again, &loaded.key, loaded.info.format);
            CHECK(test_same_file(&file, &again));
        }
        file.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    test_append(&file, "\n", 1);
    CHECK(test_verdict(&file) != NTRUGEN_OK);
}

static void check_falcon_wire(void)
{
    start("falcon-512", FORMAT(PRIVATE, RAW, DEFAULT));
    CHECK(verdict_with(0, "5a") == NTRUGEN_ERR_KEY_HEADER);
    CHECK(verdict_with(1, "80") == NTRUGEN_ERR_RANGE);
    CHECK(verdict_with(1280, "80") == NTRUGEN_ERR_RANGE);
    file.size -= 2;
    CHECK(verdict() == NTRUGEN_ERR_KEY_SIZE && loaded.info.size == 1279);

    start("falcon-4", FORMAT(PUBLIC, RAW, DEFAULT));
    CHECK(verdict_with(1, "c000") == NTRUGEN_OK && loaded.key.h[0] == 12288);
    CHECK(verdict_with(1, "c004") == NTRUGEN_ERR_RANGE);

    start("falcon-1024", FORMAT(PRIVATE, RAW, FN_DSA_0_4));
    CHECK(verdict_flipping(file.size - 1) == NTRUGEN_ERR_PUBLIC_MISMATCH);
}

/* Adds to the two-byte length at an offset. */
static void grow(size_t offset, int by)
{
    int length = (file.bytes[offset] << 8 | file.bytes[offset + 1]) + by;
    file.bytes[offset] = (uint8_t)(length >> 8);
    file.bytes[offset + 1] = (uint8_t)length;
}

static void add_outer_public_key(uint8_t version)
{
    test_encode(&again, &made.key, FORMAT(PUBLIC, RAW, DEFAULT));
    test_append(&file, "\x81\x82\x03\x82\x00", 5);
    test_append(&file, again.bytes, again.size);
    grow(2, 902);
    file.bytes[6] = version;
}

static void check_pkcs8(ntrugen_format format)
{
    start("falcon-512", format);
    CHECK(verdict_flipping(file.size - 1) == NTRUGEN_ERR_PUBLIC_MISMATCH);
    CHECK(verdict_with(15, "06") == NTRUGEN_OK && loaded.info.old_oid);
    CHECK(verdict_with(15, "01") == NTRUGEN_OK && loaded.info.old_oid);
    CHECK(verdict_with(15, "0c") == NTRUGEN_ERR_HYBRID);
    CHECK(verdict_with(15, "15") == NTRUGEN_ERR_ALGORITHM);
    CHECK(verdict_with(15, "0e") == NTRUGEN_ERR_KEY_SIZE);
    CHECK(verdict_with(6, "01") == NTRUGEN_ERR_DER);

    test_splice(&file, 8, 1, "\x81\x07", 2);
    grow(2, 1);
    CHECK(verdict() == NTRUGEN_ERR_DER);
    test_splice(&file, 16, 0, "\x05\x00", 2);
    file.bytes[8] += 2;
    grow(2, 2);
    CHECK(verdict() == NTRUGEN_OK);

    add_outer_public_key(1);
    CHECK(verdict() == NTRUGEN_OK);
    add_outer_public_key(1);
    CHECK(verdict_flipping(file.size - 1) == NTRUGEN_ERR_PUBLIC_MISMATCH);
    add_outer_public_key(0);
    CHECK(verdict() == NTRUGEN_ERR_DER);

    test_armour(&file, "PUBLIC KEY");
    CHECK(verdict() == NTRUGEN_ERR_DER);
    for (size_t size = 0; size < clean.size; size += size < 64 ? 1 : 61) {
        file.size = size;
        test_armour(&file, "PRIVATE KEY");
        CHECK(verdict() == NTRUGEN_ERR_DER);
    }
}

static void check_pkcs8_without_public_key(void)
{
    start("falcon-512", FORMAT(PRIVATE, DER, OPENSSL));
    file.size -= 897;
    grow(2, -897);
    grow(18, -897);
    grow(22, -897);
    CHECK(verdict() == NTRUGEN_OK && loaded.key.f != NULL && test_same_key(&made.key, &loaded.key));
}

static void check_hawk_and_bat_wire(void)
{
    start("hawk-512", FORMAT(PRIVATE, RAW, DEFAULT));
    CHECK(verdict_flipping(file.size - 1) == NTRUGEN_ERR_PUBLIC_MISMATCH);
    start("hawk-512", FORMAT(PUBLIC, RAW, DEFAULT));
    CHECK(file.bytes[file.size - 1] == 0 && verdict_flipping(file.size - 1) == NTRUGEN_ERR_ENCODING);
    CHECK(verdict_flipping(0) == NTRUGEN_ERR_LENGTH_BOUND);
    memset(file.bytes + 900, 0, file.size - 900);
    CHECK(verdict() == NTRUGEN_ERR_RANGE);

    start("bat-257-512", FORMAT(PRIVATE, RAW, DEFAULT));
    CHECK(verdict_flipping(33) == NTRUGEN_ERR_SEED_MISMATCH);
    CHECK(verdict_flipping(file.size - 2) == NTRUGEN_ERR_PUBLIC_MISMATCH);
    CHECK(verdict_with(1345, "800000") == NTRUGEN_ERR_RANGE);
    start("bat-257-512", FORMAT(PUBLIC, RAW, DEFAULT));
    file.bytes[65] &= 0xFE;
    CHECK(verdict_with(1, "0000000010000000") == NTRUGEN_OK && loaded.key.h[0] == 256);
    file.bytes[65] &= 0xFE;
    CHECK(verdict_with(1, "0100000010000000") == NTRUGEN_ERR_RANGE);
    start("bat-769-1024", FORMAT(PUBLIC, RAW, DEFAULT));
    CHECK(verdict_with(1, "ffffffffffff") == NTRUGEN_ERR_RANGE);
    CHECK(verdict_with(file.size - 1, "ff") == NTRUGEN_ERR_RANGE);
}

/* A damaged w is refused, and computed again on request. Damage anywhere else is still refused. */
static void check_recomputed_w(void)
{
    const ntrugen_file_options recompute = {.recompute_w = true};
    const size_t w_at = 1345, h_at = 2433;
    start("bat-257-512", FORMAT(PRIVATE, RAW, DEFAULT));
    file.bytes[w_at + 1] ^= 4;
    CHECK(test_verdict(&file) == NTRUGEN_ERR_W_MISMATCH);
    memset(file.bytes + w_at, 0x80, h_at - w_at);
    CHECK(test_read(&loaded, file.bytes, file.size, recompute) == NTRUGEN_OK);
    CHECK(test_same_key(&made.key, &loaded.key) && !loaded.key.no_compact_form);
    for (size_t at = 1; at < file.size; at += at + 48 == w_at ? 48 + h_at - w_at : 48) {
        file.bytes[at] ^= 1;
        CHECK(test_read(&loaded, file.bytes, file.size, recompute) != NTRUGEN_OK);
        file.bytes[at] ^= 1;
    }
}

/* Rounds coefficient i of what was rounded the other way: BAT's w, or the multiple of (f, g) in Hawk's (F,
 * G). */
static void round_otherwise(ntrugen_key *key, size_t i, int direction)
{
    size_t n = ntrugen_scheme_degree(key->scheme);
    memset(key->seal, 0, sizeof key->seal);
    if (key->w != NULL) {
        key->w[i] += direction;
        return;
    }
    for (size_t j = 0; j < n; j++) {
        int sign = i + j < n ? direction : -direction;
        size_t at = (i + j) % n;
        key->F[at] = (int8_t)(key->F[at] + sign * key->f[j]);
        key->G[at] = (int8_t)(key->G[at] + sign * key->g[j]);
        key->q01[at] = (int16_t)(key->q01[at] + sign * key->q00[j]);
    }
}

/* A valid key that is not the canonical one is read as it is, has no compact form, and can be wiped. */
static void check_foreign(const char *scheme)
{
    ntrugen_status status = NTRUGEN_ERR_RANGE;
    for (size_t attempt = 0; status != NTRUGEN_OK; attempt++) {
        CHECK(attempt < 200);
        test_keygen(&made, scheme, 0);
        round_otherwise(&made.key, attempt / 2, attempt & 1 ? 1 : -1);
        status = ntrugen_encode(file.bytes, sizeof file.bytes, &file.size, &made.key,
                                FORMAT(PRIVATE, RAW, DEFAULT));
        if (status == NTRUGEN_OK)
            status = test_decode(&loaded, &file, NTRUGEN_DIALECT_DEFAULT);
    }
    test_encode(&again, &loaded.key, FORMAT(PRIVATE, RAW, DEFAULT));
    CHECK(test_same_file(&file, &again));
    CHECK(ntrugen_encode(file.bytes, sizeof file.bytes, NULL, &loaded.key, FORMAT(COMPACT, PEM, DEFAULT)) ==
          NTRUGEN_ERR_NO_COMPACT);
    CHECK(ntrugen_encode_pair(file.bytes, sizeof file.bytes, again.bytes, sizeof again.bytes, &loaded.key,
                              NTRUGEN_COMPACT) == NTRUGEN_ERR_NO_COMPACT);
    CHECK(ntrugen_encode_sealed(file.bytes, sizeof file.bytes, &file.size, &loaded.key,
                                FORMAT(COMPACT, PEM, DEFAULT), &TEST_KDF,
                                TEST_SEED) == NTRUGEN_ERR_NO_COMPACT);

    const uint8_t *kgseed = loaded.key.kgseed;
    ntrugen_key_wipe(&loaded.key);
    CHECK(memcmp(kgseed, (uint8_t[16]){0}, 16) == 0);
}

int main(void)
{
    static const char *const SCHEMES[] = {"falcon-4", "falcon-64",   "falcon-512",
                                          "hawk-256", "bat-128-256", "bat-257-512"};
    for (size_t i = 0; i < NG_COUNT(SCHEMES); i++) {
        test_keygen(&made, SCHEMES[i], 0);
        ntrugen_format format;
        for (size_t j = 0; test_format_at(&format, made.key.scheme, j); j++)
            if (format.container == NTRUGEN_RAW || format.container == NTRUGEN_DER)
                check_flips(format);
    }
    check_falcon_wire();
    check_pkcs8(FORMAT(PRIVATE, DER, OPENSSL));
    check_pkcs8(FORMAT(PRIVATE, DER, BOUNCYCASTLE));
    check_pkcs8_without_public_key();
    check_hawk_and_bat_wire();
    check_recomputed_w();
    check_foreign("hawk-512");
    check_foreign("bat-257-512");
    return EXIT_SUCCESS;
}
