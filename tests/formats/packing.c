/* The word-at-a-time code against a bit at a time, in buffers of exactly the right size. */
#include "formats/containers/base64.h"
#include "formats/wire/bits.h"
#include "tests/formats/fixture.h"

static uint64_t state = 1;

static uint8_t *allocate(size_t size)
{
    uint8_t *bytes = calloc(size + (size == 0), 1);
    CHECK(bytes != NULL);
    return bytes;
}

static uint8_t *random_bytes(size_t size)
{
    uint8_t *bytes = allocate(size);
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)test_random(&state);
    return bytes;
}

/* Bits beyond the size read as zero. */
static int field_at(const uint8_t *bytes, size_t size, size_t index, unsigned width, ng_bit_order order)
{
    int value = 0;
    for (unsigned j = 0; j < width; j++) {
        size_t bit = index * width + j;
        int byte = bit / 8 < size ? bytes[bit / 8] : 0;
        if (order == NG_LOW_FIRST)
            value |= (byte >> bit % 8 & 1) << j;
        else
            value = 2 * value + (byte >> (7 - bit % 8) & 1);
    }
    return value;
}

static void check_small(size_t n, unsigned width, ng_bit_order order)
{
    size_t size = n * width / 8;
    uint8_t *bytes = random_bytes(size);
    uint8_t *again = allocate(size);
    int8_t *a = (int8_t *)allocate(n);
    uint32_t verdict = ng_unpack_small(a, bytes, n, width, order);
    int half = 1 << (width - 1);
    bool forbidden = false;
    for (size_t i = 0; i < n; i++) {
        CHECK(a[i] == (field_at(bytes, size, i, width, order) ^ half) - half);
        forbidden |= a[i] == -half;
    }
    CHECK(verdict == (forbidden ? UINT32_MAX : 0));
    CHECK(ng_pack_small(again, a, n, width, order) == again + size && memcmp(again, bytes, size) == 0);
    free(bytes);
    free(again);
    free(a);
}

static void check_words(size_t n, unsigned width, ng_bit_order order)
{
    size_t size = n * width / 8;
    uint8_t *bytes = random_bytes(size);
    uint8_t *again = allocate(size);
    uint16_t a[64];
    uint32_t largest = 0;
    CHECK(ng_unpack_words(a, bytes, n, width, order, 1U << width) == 0);
    for (size_t i = 0; i < n; i++) {
        CHECK(a[i] == field_at(bytes, size, i, width, order));
        largest = a[i] > largest ? a[i] : largest;
    }
    CHECK(ng_unpack_words(a, bytes, n, width, order, largest) == UINT32_MAX);
    CHECK(ng_unpack_words(a, bytes, n, width, order, largest + 1) == 0);
    ng_pack_words(again, a, n, width, order);
    CHECK(memcmp(again, bytes, size) == 0);
    free(bytes);
    free(again);
}

/* Both text encoders work in place, as their callers have them do. */
static void check_hex(size_t size)
{
    uint8_t *bytes = random_bytes(size);
    uint8_t *text = allocate(2 * size);
    memcpy(text + size, bytes, size);
    ntrugen_hex_encode((char *)text, text + size, size);
    for (size_t i = 0; i < 2 * size; i++)
        CHECK(text[i] == "0123456789abcdef"[field_at(bytes, size, i, 4, NG_HIGH_FIRST)]);

    uint8_t *again = allocate(size);
    ntrugen_text_info found;
    CHECK(ntrugen_text_decode(again, size, &found, text, 2 * size) == NTRUGEN_OK);
    CHECK(found.size == size && memcmp(again, bytes, size) == 0);
    free(bytes);
    free(text);
    free(again);
}

static void check_base64(size_t size)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t text_size = ng_base64_size(size);
    uint8_t *bytes = random_bytes(size);
    uint8_t *text = allocate(text_size);
    memcpy(text + text_size - size, bytes, size);
    CHECK(ng_base64_encode(text, text + text_size - size, size) == text + text_size);
    const uint8_t *next = text;
    for (size_t i = 0, digits = (size + 2) / 3 * 4; i < digits; i++) {
        CHECK(*next++ == (6 * i < 8 * size ? DIGITS[field_at(bytes, size, i, 6, NG_HIGH_FIRST)] : '='));
        if (i % 64 == 63 || i == digits - 1)
            CHECK(*next++ == '\n');
    }
    CHECK(next == text + text_size);

    uint8_t *again = allocate(size);
    ntrugen_span rest = {text, text_size};
    size_t found;
    CHECK(ng_base64_decode(again, size, &found, &rest, NULL));
    CHECK(rest.size == 0 && found == size && memcmp(again, bytes, size) == 0);
    free(bytes);
    free(text);
    free(again);
}

static bool is_base64(const char *text)
{
    uint8_t out[8];
    size_t size;
    ntrugen_span rest = {(const uint8_t *)text, strlen(text)};
    return ng_base64_decode(out, sizeof out, &size, &rest, NULL) && rest.size == 0;
}

static void check_alphabets(void)
{
    unsigned hex = 0;
    unsigned base64 = 0;
    for (int c = 1; c < 256; c++) {
        uint8_t byte;
        ntrugen_text_info info;
        hex += ntrugen_text_decode(&byte, 1, &info, (char[]){'1', (char)c}, 2) == NTRUGEN_OK;
        base64 += is_base64((char[]){(char)c, 'A', 'A', 'A', 0});
    }
    CHECK(hex == 22 && base64 == 64);

    CHECK(is_base64("Zg==") && is_base64("Zm8=") && is_base64(" Z g\r\n=\t= "));
    static const char *const BAD[] = {"Z", "Zg", "Zg=", "Zg===", "Zh==", "Zm9=", "Z===", "Zg==Zg==", "Zm9v="};
    for (size_t i = 0; i < NG_COUNT(BAD); i++)
        CHECK(!is_base64(BAD[i]));
}

int main(void)
{
    for (unsigned round = 0; round < 400; round++) {
        ng_bit_order order = round & 1 ? NG_LOW_FIRST : NG_HIGH_FIRST;
        size_t groups = 1 + round / 2 % 8;
        check_small(4, 8, order);
        for (unsigned width = 1; width <= 8; width++)
            check_small(8 * groups, width, order);
        for (unsigned width = 2; width <= 14; width += 2)
            check_words(4 * groups, width, order);
        check_hex(round);
        check_base64(round);
    }
    check_base64(NG_SEALED_MAX);
    check_alphabets();
    return EXIT_SUCCESS;
}
