#include "formats/containers/base64.h"

#include "formats/wire/bits.h"
#include "lib/base/mul.h"
#include "lib/base/secret.h"

#define LINE_BYTES 48

/* The groups of three bytes that size bytes need. 43691 / 2^17 is near enough to 1/3 below 2^16. */
static size_t groups_of(size_t size)
{
    return (size + 2) * 43691 >> 17;
}

size_t ng_base64_length(size_t size)
{
    return 4 * groups_of(size);
}

size_t ng_base64_size(size_t size)
{
    size_t digits = ng_base64_length(size);
    return digits + (digits + 63) / 64;
}

/* A one in each lane, of six bits, that is at least bound. */
NG_INLINE uint64_t at_least(uint64_t lanes, unsigned bound)
{
    return (lanes + ng_mul_low(128 - bound, NG_LANES8)) >> 7 & NG_LANES8;
}

/* The eight digits of six bytes, both in the order of memory. The alphabet is five runs of ASCII, and each
 * term moves from one run to the next. No lane ends outside a byte, so borrows on the way cancel. */
NG_INLINE uint64_t digits_of(uint64_t bytes)
{
    uint64_t x = ng_scatter8(__builtin_bswap64(bytes) >> 16, 6);
    return __builtin_bswap64(x + 'A' * NG_LANES8 + ng_mul_low(at_least(x, 26), 'a' - 'Z' - 1) -
                             ng_mul_low(at_least(x, 52), 'z' + 1 - '0') -
                             ng_mul_low(at_least(x, 62), '9' + 1 - '+') +
                             ng_mul_low(at_least(x, 63), '/' - '+' - 1));
}

/* Writes the digits of size bytes, and their padding. `readable` bytes, at least size, may be loaded. */
NG_INLINE uint8_t *put_digits(uint8_t *out, const uint8_t *bytes, size_t size, size_t readable)
{
    for (; size >= 6; size -= 6, readable -= 6, bytes += 6, out += 8)
        ng_store64(out, digits_of(ng_load_within(bytes, readable)));
    size_t groups = groups_of(size);
    ng_store_within(out, 4 * groups, digits_of(ng_load_within(bytes, size)));
    for (size_t i = size + groups; i < 4 * groups; i++)
        out[i] = '=';
    return out + 4 * groups;
}

static NG_NOINLINE size_t put_line(uint8_t *out, const uint8_t *bytes, size_t size)
{
    return (size_t)(put_digits(out, bytes, size, size) - out);
}

size_t ntrugen_base64_encode(char *out, const uint8_t *bytes, size_t size)
{
    NG_SECRET_SCOPE(0);
    return put_line((uint8_t *)out, bytes, size);
}

uint8_t *ng_base64_encode(uint8_t *out, const uint8_t *bytes, size_t size)
{
    /* A load takes two bytes more than it uses, so these lines need no test for the end. */
    for (; size >= LINE_BYTES + 2; size -= LINE_BYTES, bytes += LINE_BYTES) {
        out = put_digits(out, bytes, LINE_BYTES, LINE_BYTES + 2);
        *out++ = '\n';
    }
    for (size_t taken; size > 0; size -= taken, bytes += taken) {
        taken = size < LINE_BYTES ? size : LINE_BYTES;
        out += put_line(out, bytes, taken);
        *out++ = '\n';
    }
    return out;
}

/* Returns a mask: whether c is a digit. */
static uint32_t digit_value(uint32_t c, uint32_t *value)
{
    uint32_t upper = ct_between(c, 'A', 'Z');
    uint32_t lower = ct_between(c, 'a', 'z');
    uint32_t decimal = ct_between(c, '0', '9');
    uint32_t plus = ct_equal(c, '+');
    uint32_t slash = ct_equal(c, '/');
    *value = (upper & (c - 'A')) | (lower & (c - 'a' + 26)) | (decimal & (c - '0' + 52)) | (plus & 62) |
             (slash & 63);
    return upper | lower | decimal | plus | slash;
}

bool ng_base64_decode(uint8_t *out, size_t capacity, size_t *size, ntrugen_span *text,
                      bool (*skip)(ntrugen_span *text))
{
    uint32_t pending = 0;
    unsigned count = 0; /* of the bits in pending that no byte has taken: 0, 6, 4 or 2 */
    size_t padding = 0;
    for (*size = 0; text->size > 0;) {
        uint32_t c = text->data[0];
        uint32_t value;
        /* Public: which characters are digits, padding or spaces, but not which digits. */
        if (!ct_reveal(digit_value(c, &value))) {
            bool pads = ct_reveal(ct_equal(c, '=')) != 0;
            padding += pads;
            if (pads || ng_is_space(c))
                *text = ng_span_after(*text, 1);
            else if (skip == NULL || !skip(text))
                break;
            continue;
        }
        if (padding > 0)
            return false;
        *text = ng_span_after(*text, 1);
        pending = pending << 6 | value;
        count += 6;
        if (count >= 8) {
            count -= 8;
            if (*size < capacity)
                out[*size] = (uint8_t)(pending >> count);
            ++*size;
        }
    }
    /* Public: the spare bits are zero in all good text. */
    return count != 6 && 2 * padding == count && !ct_reveal(ct_nonzero(pending & ((1U << count) - 1)));
}
