/* Text as people save it reads as the same key, or gives an error that names the cause. */
#include <ctype.h>

#include "tests/formats/fixture.h"

static test_file clean, file, block;
static test_key made, loaded;

static void prepend(const char *text)
{
    test_splice(&file, 0, 0, text, strlen(text));
}

static void append(const char *text)
{
    test_append(&file, text, strlen(text));
}

/* Both of these then restore the file. */
static void expect_same_key(void)
{
    CHECK(test_decode(&loaded, &file, NTRUGEN_DIALECT_DEFAULT) == NTRUGEN_OK);
    CHECK(loaded.key.f != NULL && test_same_key(&made.key, &loaded.key));
    file = clean;
}

static bool is_refused(ntrugen_status status, size_t line)
{
    bool refused = test_decode(&loaded, &file, NTRUGEN_DIALECT_DEFAULT) == status && loaded.info.line == line;
    file = clean;
    return refused;
}

static void to_utf16(bool big_endian)
{
    file.size = 0;
    append(big_endian ? "\xFE\xFF" : "\xFF\xFE");
    for (size_t i = 0; i < clean.size; i++)
        test_append(&file, (uint8_t[]){0, clean.bytes[i], 0} + !big_endian, 2);
}

/* What PEM and hex share. */
static void check_layouts(const char *scheme, ntrugen_format format)
{
    static const char *const ENDINGS[] = {"\r\n", "\r", "\n\n", " \t\n    ", " ", ""};
    test_keygen(&made, scheme, 0);
    test_encode(&clean, &made.key, format);
    file = clean;
    for (size_t i = 0; i < NG_COUNT(ENDINGS); i++) {
        test_replace(&file, "\n", ENDINGS[i]);
        prepend(ENDINGS[i]);
        expect_same_key();
    }
    prepend("\xEF\xBB\xBF");
    expect_same_key();
    for (int big_endian = 0; big_endian < 2; big_endian++) {
        to_utf16(big_endian);
        CHECK(is_refused(NTRUGEN_ERR_UTF16, 0));
    }
    test_append(&file, clean.bytes, clean.size);
    CHECK(is_refused(NTRUGEN_ERR_SEVERAL_KEYS, 0));
}

static void insert_every(size_t step, const char *text)
{
    for (size_t at = step; at + 1 < file.size; at += step + strlen(text))
        test_splice(&file, at, 0, text, strlen(text));
}

static void check_hex(const char *scheme, ntrugen_kind kind)
{
    check_layouts(scheme, (ntrugen_format){.kind = kind, .container = NTRUGEN_HEX});
    for (size_t i = 0; i < file.size; i++)
        file.bytes[i] = (uint8_t)toupper(file.bytes[i]);
    prepend("0X");
    expect_same_key();
    insert_every(2, ":");
    expect_same_key();
    insert_every(2, " 0x");
    prepend("0x");
    expect_same_key();
    static const size_t WIDTHS[] = {5, 16, 32, 48, 60, 75, 80};
    for (size_t i = 0; i < NG_COUNT(WIDTHS); i++) {
        insert_every(WIDTHS[i], "\n");
        expect_same_key();
    }

    prepend("\r\n\r\n");
    test_splice(&file, 9, 1, "O", 1);
    CHECK(is_refused(NTRUGEN_ERR_HEX_DIGIT, 3));
    test_splice(&file, 20, 0, "\xC2\xA0", 2);
    CHECK(is_refused(NTRUGEN_ERR_HEX_DIGIT, 1));
    test_splice(&file, 4, 0, "0x", 2);
    CHECK(is_refused(NTRUGEN_ERR_HEX_DIGIT, 1));
    prepend("# a comment\n");
    bool seed_sized = ntrugen_wire_size(made.key.scheme, kind) == 40;
    CHECK(seed_sized ? is_refused(NTRUGEN_ERR_IS_SEED, 0) : is_refused(NTRUGEN_ERR_HEX_DIGIT, 1));
    test_splice(&file, 7, 1, "", 0);
    CHECK(is_refused(NTRUGEN_ERR_HEX_ODD, 1));
    insert_every(1, ":");
    CHECK(is_refused(NTRUGEN_ERR_HEX_ODD, 1));
    append("0000000000");
    CHECK(is_refused(NTRUGEN_ERR_KEY_SIZE, 0) &&
          loaded.info.size == ntrugen_wire_size(made.key.scheme, kind) + 5);
}

static void check_pem(const char *scheme, ntrugen_kind kind)
{
    check_layouts(scheme, (ntrugen_format){.kind = kind, .container = NTRUGEN_PEM});
    prepend("Gr\xC3\xBC\xC3\x9F"
            "e -----BEGIN here\n-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n");
    append("-- \nsent from a phone");
    expect_same_key();

    size_t body = strcspn((const char *)clean.bytes, "\n") + 1;
    test_splice(&file, body + 3, 1, "*", 1);
    CHECK(is_refused(NTRUGEN_ERR_BASE64, 2));
    test_splice(&file, body + 3, 1, "", 0);
    CHECK(test_verdict(&file) == NTRUGEN_ERR_BASE64);
    file.size = body + 8;
    CHECK(is_refused(NTRUGEN_ERR_PEM_END, 2));
    test_replace(&file, "END ", "END EC ");
    CHECK(test_verdict(&file) == NTRUGEN_ERR_PEM_END);
    test_replace(&file, "BEGIN ", "BEGIN EC ");
    CHECK(is_refused(NTRUGEN_ERR_PEM_LABEL, 0));

    /* With its public block, in either order; with two of them; and with another's. */
    test_encode(&block, &made.key, FORMAT(PUBLIC, PEM, DEFAULT));
    append((const char *)block.bytes);
    expect_same_key();
    prepend((const char *)block.bytes);
    expect_same_key();
    CHECK(loaded.info.with_public && loaded.info.format.kind == kind);
    prepend((const char *)block.bytes);
    append((const char *)block.bytes);
    CHECK(is_refused(NTRUGEN_ERR_SEVERAL_KEYS, 0));
    test_keygen(&made, scheme, 1);
    test_encode(&block, &made.key, FORMAT(PUBLIC, PEM, DEFAULT));
    append((const char *)block.bytes);
    CHECK(is_refused(NTRUGEN_ERR_PAIR_MISMATCH, 0));
}

static ntrugen_status verdict_on(const char *text)
{
    test_set_text(&file, text);
    return test_verdict(&file);
}

static void check_other_text(void)
{
    CHECK(verdict_on("") == NTRUGEN_ERR_EMPTY && verdict_on("\xEF\xBB\xBF \r\n") == NTRUGEN_ERR_EMPTY);
    CHECK(verdict_on("{\"scheme\":\"falcon-512\"}\n") == NTRUGEN_ERR_JSON);
    CHECK(verdict_on("-----BEGIN ENCRYPTED PRIVATE KEY-----\nAAAA\n") == NTRUGEN_ERR_PKCS8_ENCRYPTED);
    CHECK(verdict_on("-----BEGIN PRIVATE KEY-----\nMAwCAQAwBQYDK2VwBAA=\n-----END PRIVATE KEY-----") ==
          NTRUGEN_ERR_ALGORITHM);
    /* These have the size of a compact Hawk key. */
    CHECK(verdict_on("sixteen of them\n") == NTRUGEN_ERR_HEX_DIGIT);
    CHECK(verdict_on("0200000000000000\n0200000000000001\n") == NTRUGEN_ERR_SEVERAL_KEYS);

    uint8_t out[2] = {1, 1};
    ntrugen_text_info info;
    CHECK(ntrugen_text_decode(out, 2, &info, "abcdef", 6) == NTRUGEN_ERR_OUTPUT_SIZE);
    CHECK(info.size == 3 && out[0] == 0 && out[1] == 0);
}

/* The largest input is read, however it is padded, and one byte more is not. */
static void check_limit(void)
{
    static uint8_t large[NTRUGEN_INPUT_MAX + 1];
    static const char FILLER[] = "-----BEGIN NTRUGEN ";
    for (size_t i = 0; i < sizeof large; i++)
        large[i] = (uint8_t)FILLER[i % (sizeof FILLER - 1)];
    memcpy(large + NTRUGEN_INPUT_MAX - clean.size, clean.bytes, clean.size);
    for (size_t extra = 0; extra < 2; extra++)
        CHECK(ntrugen_decode(&loaded.key, NULL, large, NTRUGEN_INPUT_MAX + extra, NULL, test_work(&loaded),
                             ntrugen_decode_work_size()) == (extra ? NTRUGEN_ERR_INPUT_SIZE : NTRUGEN_OK));
}

int main(void)
{
    check_hex("falcon-4", NTRUGEN_PRIVATE);
    check_hex("falcon-512", NTRUGEN_PRIVATE);
    check_hex("hawk-256", NTRUGEN_PRIVATE);
    check_hex("hawk-256", NTRUGEN_COMPACT);
    check_hex("hawk-1024", NTRUGEN_COMPACT);
    check_hex("bat-769-1024", NTRUGEN_PRIVATE);
    check_pem("falcon-512", NTRUGEN_PRIVATE);
    check_pem("hawk-512", NTRUGEN_COMPACT);
    check_pem("bat-769-1024", NTRUGEN_PRIVATE);
    check_limit();
    check_other_text();
    return EXIT_SUCCESS;
}
