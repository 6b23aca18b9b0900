/* A code holds all the signs, then all the low parts, then all the high parts in unary (zeros, then a one),
 * lowest bit first. A negative x is coded by the magnitude -x - 1. */
#include "formats/wire/hawk_public.h"

#include "formats/wire/bits.h"
#include "lib/base/mul.h"

#if NTRUGEN_WITH_HAWK

/* A high part has at most 4 bits, so four of them take at most 64 in unary. */
#define HIGH_BITS 4

/* q00[0] is far larger than the rest, so this many of its low bits stand apart, after the code. */
static unsigned constant_term_extra_bits(const ntrugen_scheme *scheme)
{
    return 16U - scheme->hawk.q00.limit_bits;
}

/* ---- Writing ---- */

typedef struct {
    uint8_t *out;
    size_t size;
    size_t stored;    /* bytes; more than size after an overflow */
    uint64_t pending; /* the next `count` bits, below 64 */
    unsigned count;
} bit_writer;

NG_INLINE void store_pending(bit_writer *writer, size_t bytes)
{
    if (writer->stored < writer->size)
        ng_store_within(writer->out + writer->stored, writer->size - writer->stored, writer->pending);
    writer->stored += bytes;
}

/* Needs a width from 1 to 64, and no bit of value above it. */
NG_INLINE void put(bit_writer *writer, uint64_t value, unsigned width)
{
    unsigned before = writer->count;
    writer->pending |= value << before;
    writer->count = (before + width) & 63;
    if (before + width >= 64) {
        store_pending(writer, 8);
        writer->pending = value >> 1 >> (63 - before);
    }
}

NG_INLINE void pad_to_byte(bit_writer *writer)
{
    store_pending(writer, (writer->count + 7) >> 3);
    writer->pending = 0;
    writer->count = 0;
}

/* The four coefficients from a[i] on as lanes, where `first` stands in for the first four. */
NG_INLINE uint64_t lanes_at(const int16_t *a, size_t i, uint64_t first)
{
    return i == 0 ? first : ng_load_lanes(a + i);
}

NG_INLINE uint64_t magnitudes(uint64_t lanes)
{
    return lanes ^ ng_lane_mask(lanes >> 15 & NG_LANES16, 16);
}

/* Codes n coefficients, a multiple of 16, with a[0] shifted down. Returns whether all were in range. */
static bool put_code(bit_writer *state, const int16_t *a, size_t n, unsigned first_shift, ng_rice code)
{
    bit_writer writer = *state;
    uint64_t first = ng_load_lanes(a) >> 16 << 16 | (uint16_t)(a[0] >> first_shift);
    uint64_t all = 0;
    for (size_t i = 0; i < n; i += 16) {
        uint64_t signs = 0;
        for (unsigned j = 0; j < 16; j += 4)
            signs |= (lanes_at(a, i + j, first) >> 15 & NG_LANES16) << j;
        put(&writer, (uint16_t)(signs | signs >> 15 | signs >> 30 | signs >> 45), 16);
    }
    for (size_t i = 0; i < n; i += 4) {
        uint64_t sizes = magnitudes(lanes_at(a, i, first));
        all |= sizes;
        put(&writer, ng_gather4(sizes, code.low_bits), 4U * code.low_bits);
    }
    for (size_t i = 0; i < n; i += 4) {
        uint64_t highs =
            magnitudes(lanes_at(a, i, first)) >> code.low_bits & ng_lane_mask(NG_LANES16, HIGH_BITS);
        /* The product sums the lengths from the lowest lane up, which gives the place of each one bit. */
        uint64_t places = ng_mul_low(highs + NG_LANES16, NG_LANES16) - NG_LANES16;
        uint64_t ones = UINT64_C(1) << (places & 63) | UINT64_C(1) << (places >> 16 & 63) |
                        UINT64_C(1) << (places >> 32 & 63) | UINT64_C(1) << (places >> 48);
        put(&writer, ones, (unsigned)(places >> 48) + 1);
    }
    *state = writer;
    return (all & ~ng_lane_mask(NG_LANES16, code.limit_bits)) == 0;
}

bool ng_hawk_write_public(uint8_t *out, const ntrugen_key *key)
{
    const ng_hawk_params *hawk = &key->scheme->hawk;
    size_t n = (size_t)1 << key->scheme->logn;
    unsigned extra = constant_term_extra_bits(key->scheme);
    bit_writer writer = {.out = out, .size = hawk->public_size};

    bool fits = put_code(&writer, key->q00, n / 2, extra, hawk->q00);
    put(&writer, (uint16_t)key->q00[0] & ng_lane_mask(1, extra), extra);
    pad_to_byte(&writer);
    fits &= put_code(&writer, key->q01, n, 0, hawk->q01);
    pad_to_byte(&writer);

    fits &= writer.stored <= writer.size;
    size_t kept = fits ? writer.stored : 0;
    ng_zero(out + kept, writer.size - kept);
    return fits;
}

/* ---- Reading ---- */

typedef struct {
    const uint8_t *bytes;
    size_t size;
    size_t position; /* in bits; what lies past the end reads as zeros */
} bit_reader;

/* width is at most 31. */
static uint32_t get(bit_reader *reader, unsigned width)
{
    size_t at = reader->position >> 3;
    uint64_t word = at < reader->size ? ng_load_within(reader->bytes + at, reader->size - at) : 0;
    word >>= reader->position & 7;
    reader->position += width;
    return (uint32_t)word & ((UINT32_C(1) << width) - 1);
}

/* Skips to the next whole byte, and returns whether the bits on the way were zeros. */
static bool skip_padding(bit_reader *reader)
{
    return get(reader, (unsigned)(0 - reader->position) & 7) == 0;
}

/* Returns whether every coefficient ended within the bytes, and is below 2^limit_bits in magnitude. */
static bool get_code(bit_reader *reader, int16_t *a, size_t n, ng_rice code)
{
    int32_t limit = INT32_C(1) << code.limit_bits;
    bit_reader signs = *reader;
    bit_reader lows = *reader;
    lows.position += n;
    reader->position += n + n * code.low_bits;
    for (size_t i = 0; i < n; i++) {
        int32_t magnitude = (int32_t)get(&lows, code.low_bits);
        while (magnitude < limit && get(reader, 1) == 0)
            magnitude += INT32_C(1) << code.low_bits;
        int32_t x = get(&signs, 1) ? -magnitude - 1 : magnitude;
        if (x >= limit || x <= -limit)
            return false;
        a[i] = (int16_t)x;
    }
    return true;
}

ntrugen_status ng_hawk_read_public(ntrugen_key *key, const uint8_t *bytes)
{
    const ntrugen_scheme *scheme = key->scheme;
    size_t n = (size_t)1 << scheme->logn;
    unsigned extra = constant_term_extra_bits(scheme);
    bit_reader reader = {.bytes = bytes, .size = scheme->hawk.public_size};

    if (!get_code(&reader, key->q00, n / 2, scheme->hawk.q00))
        return NTRUGEN_ERR_RANGE;
    int32_t squared_length = key->q00[0] * (INT32_C(1) << extra) + (int32_t)get(&reader, extra);
    bool padded = skip_padding(&reader);
    if (!get_code(&reader, key->q01, n, scheme->hawk.q01))
        return NTRUGEN_ERR_RANGE;
    padded &= skip_padding(&reader);
    for (size_t i = reader.position >> 3; i < reader.size; i++)
        padded &= bytes[i] == 0;
    if (!padded)
        return NTRUGEN_ERR_ENCODING;
    if (squared_length < (int32_t)scheme->least_length || squared_length > INT16_MAX)
        return NTRUGEN_ERR_LENGTH_BOUND;

    /* q00 is self-adjoint, which gives its other half. */
    key->q00[0] = (int16_t)squared_length;
    key->q00[n / 2] = 0;
    for (size_t i = 1; i < n / 2; i++)
        key->q00[n - i] = (int16_t)-key->q00[i];
    return NTRUGEN_OK;
}

#endif
