#include "formats/containers/hex.h"

#include "formats/wire/bits.h"
#include "lib/base/mul.h"
#include "lib/base/secret.h"

/* The eight digits of four bytes, both in the order of memory. */
NG_INLINE uint64_t digits_of(uint32_t bytes)
{
    uint64_t lanes = ng_scatter4(bytes, 8);
    uint64_t nibbles = (lanes >> 4 | lanes << 8) & ng_lane_mask(NG_LANES8, 4);
    uint64_t letters = (nibbles + 6 * NG_LANES8) >> 4 & NG_LANES8;
    return nibbles + '0' * NG_LANES8 + ng_mul_low(letters, 'a' - '0' - 10);
}

static NG_NOINLINE void put_digits(char *out, const uint8_t *bytes, size_t size)
{
    for (; size >= 4; size -= 4, bytes += 4, out += 8)
        ng_store64(out, digits_of(ng_load32(bytes)));
    ng_store_within((uint8_t *)out, 2 * size, digits_of((uint32_t)ng_load_within(bytes, size)));
}

void ntrugen_hex_encode(char *out, const uint8_t *bytes, size_t size)
{
    NG_SECRET_SCOPE(0);
    put_digits(out, bytes, size);
}

/* Returns a mask: whether c is a digit. */
static uint32_t digit_value(uint32_t c, uint32_t *value)
{
    uint32_t decimal = ct_between(c, '0', '9');
    uint32_t letter = ct_between(c | 0x20, 'a', 'f');
    *value = (decimal & (c - '0')) | (letter & ((c | 0x20) - 'a' + 10));
    return decimal | letter;
}

/* Counts digits in *digits. On error the text starts at the fault. */
static ntrugen_status read_digits(uint8_t *out, size_t capacity, size_t *digits, ntrugen_span *text)
{
    bool in_word = false;
    while (text->size > 0) {
        ntrugen_span rest = *text;
        bool prefix = !in_word && (NG_TEXT_TAKE(&rest, "0x") || NG_TEXT_TAKE(&rest, "0X"));
        if (prefix || NG_TEXT_TAKE(&rest, ":")) {
            if (*digits & 1)
                return NTRUGEN_ERR_HEX_ODD;
            in_word = prefix;
            *text = rest;
            continue;
        }
        uint32_t value;
        /* Public: which characters are digits and which are spaces, but not which digits. */
        in_word = ct_reveal(digit_value(text->data[0], &value)) != 0;
        if (!in_word && !ng_is_space(text->data[0]))
            return NTRUGEN_ERR_HEX_DIGIT;
        size_t at = *digits >> 1;
        if (in_word && at < capacity)
            out[at] = (uint8_t)(*digits & 1 ? out[at] | value : value << 4);
        *digits += in_word;
        *text = ng_span_after(*text, 1);
    }
    return *digits & 1 ? NTRUGEN_ERR_HEX_ODD : NTRUGEN_OK;
}

ntrugen_status ng_hex_read(uint8_t *out, size_t capacity, size_t *size, ntrugen_span *text)
{
    size_t digits = 0;
    ntrugen_status status = read_digits(out, capacity, &digits, text);
    *size = digits >> 1;
    return status;
}
