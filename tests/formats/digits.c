/* Telling hex from base64: no mistake in the one may pass for the other. */
#include "tests/formats/fixture.h"

static test_file file, line;
static test_key made, loaded;
static uint8_t bytes[NTRUGEN_SEED_MAX], read_back[128];
static ntrugen_text_info info;
static uint64_t state = 1;

static ntrugen_status decode(const char *text)
{
    return ntrugen_text_decode(read_back, sizeof read_back, &info, text, strlen(text));
}

static void draw(void)
{
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (uint8_t)test_random(&state);
}

static void check_random_base64(void)
{
    for (size_t i = 0; i < 5000; i++) {
        char text[NTRUGEN_BASE64_SIZE(sizeof bytes) + 1] = {0};
        size_t size = 16 + i % 49;
        draw();
        CHECK(ntrugen_base64_encode(text, bytes, size) == NTRUGEN_BASE64_SIZE(size));
        CHECK(decode(text) == NTRUGEN_OK && info.container == NTRUGEN_BASE64);
        CHECK(info.size == size && memcmp(read_back, bytes, size) == 0);
    }
}

/* 64 hex digits with a typo are also the base64 of 48 bytes, or with = at the end, of 47. */
static void check_hex_with_typos(void)
{
    static const char TYPOS[] = "gGqQzZsS/+=";
    for (size_t i = 0; i < 2000; i++) {
        char text[65] = {0};
        draw();
        ntrugen_hex_encode(text, bytes, 32);
        CHECK(decode(text) == NTRUGEN_OK && info.container == NTRUGEN_HEX && info.size == 32);
        for (size_t j = 0; j < 64; j++)
            text[j] = (char)(text[j] == '0' ? 'O' : text[j] == '1' ? 'l' : text[j]);
        for (size_t typos = 0; typos < 8; typos++) {
            text[typos == 0 ? 63 : test_random(&state) % 64] =
                TYPOS[test_random(&state) % (sizeof TYPOS - 1)];
            CHECK(decode(text) == NTRUGEN_ERR_HEX_DIGIT && info.size == 0);
        }
    }
}

static void check_other_text(void)
{
    CHECK(decode("Correct horse battery staple and some more of these") == NTRUGEN_ERR_HEX_DIGIT);
    CHECK(decode("correcthorsebatterystapleandsomemoreofthesez") == NTRUGEN_ERR_HEX_DIGIT);
    CHECK(decode("0xAb") == NTRUGEN_OK && info.size == 1);
    CHECK(decode("0xAb:0xcD:0xEf:0x01:0x23") == NTRUGEN_OK && info.size == 5);
    CHECK(decode(" \r\n") == NTRUGEN_OK && info.size == 0);
    CHECK(decode("\xEF\xBB\xBF  wxyzWXYZwxyzWXYZwx\r\n  yzWXY=\r\n") == NTRUGEN_OK && info.size == 17);
    CHECK(decode("wxyzWXYZwxyzWXYZwx\nyzWXY") == NTRUGEN_ERR_BASE64 && info.line == 2);
    CHECK(decode("wxyzWXYZwxyzWXYZwx\nyzW_Y=") == NTRUGEN_ERR_BASE64 && info.line == 2);
}

/* Keys are not random bytes. And the line of a compact hawk-256 key has the size of a raw falcon-8 key. */
static void check_keys(const char *scheme, ntrugen_kind kind, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        test_keygen(&made, scheme, i);
        test_encode(&line, &made.key, (ntrugen_format){.kind = kind, .container = NTRUGEN_BASE64});
        CHECK(test_decode(&loaded, &line, NTRUGEN_DIALECT_DEFAULT) == NTRUGEN_OK);
        CHECK(test_same_key(&made.key, &loaded.key) && loaded.file.container == NTRUGEN_BASE64);
        test_set_text(&file, (const char *)line.bytes);
        test_append(&file, line.bytes, line.size);
        CHECK(line.size <= 16 ? test_verdict(&file) != NTRUGEN_OK
                              : test_verdict(&file) == NTRUGEN_ERR_SEVERAL_KEYS);
    }
}

int main(void)
{
    check_random_base64();
    check_hex_with_typos();
    check_other_text();
    check_keys("hawk-256", NTRUGEN_COMPACT, 300);
    check_keys("bat-128-256", NTRUGEN_COMPACT, 100);
    check_keys("falcon-4", NTRUGEN_PUBLIC, 100);
    check_keys("falcon-4", NTRUGEN_PRIVATE, 100);
    check_keys("falcon-512", NTRUGEN_PUBLIC, 2);
    return EXIT_SUCCESS;
}
