/* Text that is hex or base64, and telling which. Every hex digit is a base64 digit too, and so is nearly
 * every typo in hex, and every word. To read those as base64 would turn a mistake into another seed. */
#include "formats/containers/digits.h"

#include "formats/containers/base64.h"
#include "formats/containers/hex.h"
#include "lib/base/secret.h"

/* Words are shorter than this, and nobody wraps base64 so narrowly. */
#define SHORTEST_LINE 16

/* A mask: whether c is a hex digit, or a letter that people type for 0 or 1. */
static uint32_t is_near_hex(uint32_t c)
{
    return ct_between(c, '0', '9') | ct_between(c | 0x20, 'a', 'f') | ct_equal(c | 0x20, 'o') |
           ct_equal(c, 'l') | ct_equal(c, 'I');
}

/* Base64 has no colon and no short line but the last. It has padding, or letters of both cases. And more than
 * one character, and than one in eight, is far from hex: 38 of its 64 digits are. The base64 of 32 random
 * bytes fails this with a chance below 2^-34, and that of 16 or 24 bytes below 2^-22. */
static bool is_meant_as_base64(ntrugen_span text)
{
    uint32_t characters = 0, far_from_hex = 0, run = 0, last_run = SHORTEST_LINE;
    uint32_t upper = 0, lower = 0, padding = 0, colon = 0;
    for (size_t i = 0; i < text.size; i++) {
        uint32_t c = text.data[i];
        if (ng_is_space(c)) {
            last_run = run > 0 ? run : last_run;
            run = 0;
            continue;
        }
        if (last_run < SHORTEST_LINE)
            return false;
        run++;
        characters++;
        far_from_hex += ~is_near_hex(c) & 1;
        upper |= ct_between(c, 'A', 'Z');
        lower |= ct_between(c, 'a', 'z');
        padding |= ct_equal(c, '=');
        colon |= ct_equal(c, ':');
    }
    /* Public: one bit, which is the same for nearly all secrets in either form. */
    return ct_reveal(~colon & (padding | (upper & lower)) & ct_less(1, far_from_hex) &
                     ct_less(characters >> 3, far_from_hex)) != 0;
}

NG_NOINLINE ntrugen_status ng_digits_decode(uint8_t *out, size_t capacity, ntrugen_text_info *info,
                                            ntrugen_span text)
{
    *info = (ntrugen_text_info){.container = NTRUGEN_HEX};
    if (ng_text_is_utf16(text))
        return NTRUGEN_ERR_UTF16;
    ntrugen_span rest = ntrugen_text_trimmed(ntrugen_text_without_bom(text));
    ntrugen_status status;
    if (is_meant_as_base64(rest)) {
        info->container = NTRUGEN_BASE64;
        bool whole = ng_base64_decode(out, capacity, &info->size, &rest, NULL);
        status = whole && rest.size == 0 ? NTRUGEN_OK : NTRUGEN_ERR_BASE64;
    } else {
        status = ng_hex_read(out, capacity, &info->size, &rest);
    }
    if (status == NTRUGEN_OK)
        return info->size > capacity ? NTRUGEN_ERR_OUTPUT_SIZE : NTRUGEN_OK;
    info->size = 0;
    info->line = ng_text_line_number(text, (size_t)(rest.data - text.data));
    return status;
}

ntrugen_status ntrugen_text_decode(uint8_t *out, size_t capacity, ntrugen_text_info *info, const void *text,
                                   size_t size)
{
    NG_SECRET_SCOPE(0);
    if (info == NULL)
        return NTRUGEN_ERR_ARGUMENT;
    *info = (ntrugen_text_info){.container = NTRUGEN_HEX};
    if ((out == NULL && capacity != 0) || (text == NULL && size != 0))
        return NTRUGEN_ERR_ARGUMENT;
    if (size > NTRUGEN_INPUT_MAX)
        return NTRUGEN_ERR_INPUT_SIZE;
    if (size == 0)
        return NTRUGEN_OK;
    ntrugen_status status = ng_digits_decode(out, capacity, info, (ntrugen_span){text, size});
    if (status != NTRUGEN_OK && capacity != 0)
        ntrugen_wipe(out, capacity);
    return status;
}
