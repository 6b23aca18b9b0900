/* A coefficient v is a sign bit, the low 7 bits of |v|, |v|/128 zeros and a one. Bytes fill from the top. */
#include "formats/signature.h"

#include "lib/base/bytes.h"
#include "lib/base/mul.h"

#define HEADER 0x30
#define BODY_OFFSET (NG_SIGNATURE_NONCE_OFFSET + NG_NONCE_SIZE)
#define MOST_MAGNITUDE 2047

/* The padded size of each degree, and the longest compressed signature that other verifiers make room for. */
static const uint16_t PADDED_SIZE[NG_MAX_LOGN + 1] = {0, 0, 47, 52, 63, 82, 122, 200, 356, 666, 1280};
static const uint16_t MOST_SIZE[NG_MAX_LOGN + 1] = {0, 0, 47, 52, 64, 86, 130, 219, 397, 752, 1462};

static uint32_t magnitude_of(int32_t v)
{
    return v < 0 ? 0 - (uint32_t)v : (uint32_t)v;
}

/* The compressed size, or SIZE_MAX if a coefficient is too large. */
static size_t compressed_size(const int32_t *s2, size_t n)
{
    uint32_t bits = 0, magnitudes = 0;
    for (size_t i = 0; i < n; i++) {
        bits += 9 + (magnitude_of(s2[i]) >> 7);
        magnitudes |= magnitude_of(s2[i]);
    }
    return magnitudes > MOST_MAGNITUDE ? SIZE_MAX : BODY_OFFSET + (bits + 7) / 8;
}

/* The big-endian word at bytes[at], with zeros from bytes[size] on. */
NG_INLINE uint64_t load_word(const uint8_t *bytes, size_t at, size_t size)
{
    return at < size ? __builtin_bswap64(ng_load_within(bytes + at, size - at)) : 0;
}

bool ng_signature_encode(ntrugen_signature *signature, ntrugen_signature_format format,
                         const uint8_t nonce[NG_NONCE_SIZE], const int32_t *s2, unsigned logn)
{
    bool padded = format == NTRUGEN_SIGNATURE_PADDED;
    size_t n = (size_t)1 << logn, size = compressed_size(s2, n);
    if (size > (padded ? PADDED_SIZE : MOST_SIZE)[logn])
        return false;

    uint8_t *bytes = signature->bytes;
    signature->size = padded ? PADDED_SIZE[logn] : size;
    bytes[0] = (uint8_t)(HEADER + logn);
    ng_copy(bytes + NG_SIGNATURE_NONCE_OFFSET, nonce, NG_NONCE_SIZE);
    ng_zero(bytes + size, sizeof signature->bytes - size);

    /* The low `held` bits of `pending` start at bytes[at]: at most 7, and two codes of 24. */
    uint64_t pending = 0;
    unsigned held = 0;
    for (size_t i = 0, at = BODY_OFFSET; i < n; i += 2) {
        NG_UNROLL
        for (size_t j = 0; j < 2; j++) {
            uint32_t magnitude = magnitude_of(s2[i + j]), zeros = magnitude >> 7;
            uint32_t low = (uint32_t)(s2[i + j] < 0) << 7 | (magnitude & 127);
            pending = (pending << 8 | low) << (zeros + 1) | 1;
            held += 9 + zeros;
        }
        ng_store_within(bytes + at, size - at, __builtin_bswap64(pending << (64 - held)));
        at += held / 8;
        held %= 8;
    }
    return true;
}

/* Splits the body into n codes, each as its zeros above its first 8 bits, and returns the position after
 * them. Past the end there are only zeros, so a code that is cut short comes out too large. */
static size_t split_codes(uint32_t *codes, size_t n, const uint8_t *bytes, size_t size)
{
    size_t position = (size_t)8 * BODY_OFFSET;
    for (size_t i = 0; i < n; i += 2) {
        /* At least 57 bits, for two codes that are cut off at 25. */
        uint64_t word = load_word(bytes, position / 8, size) << position % 8;
        NG_UNROLL
        for (size_t j = 0; j < 2; j++) {
            uint32_t zeros = ng_leading_zeros((uint32_t)(word >> 24) | 1U << 15);
            codes[i + j] = zeros << 8 | (uint32_t)(word >> 56);
            word <<= 9 + zeros;
            position += 9 + zeros;
        }
    }
    return position;
}

/* In place. Returns false if a coefficient is too large, or is zero with a sign. */
static bool codes_to_values(uint32_t *codes, size_t n)
{
    uint32_t magnitudes = 0, negative_zero = 0;
    for (size_t i = 0; i < n; i++) {
        uint32_t magnitude = codes[i] >> 8 << 7 | (codes[i] & 127), sign = 0 - (codes[i] >> 7 & 1);
        codes[i] = (magnitude ^ sign) - sign;
        magnitudes |= magnitude;
        negative_zero |= (magnitude - 1) & sign;
    }
    return magnitudes <= MOST_MAGNITUDE && negative_zero >> 31 == 0;
}

bool ng_signature_decode(int32_t *s2, unsigned logn, const uint8_t *bytes, size_t size)
{
    if (size <= BODY_OFFSET || bytes[0] != HEADER + logn)
        return false;
    size_t n = (size_t)1 << logn, position = split_codes((uint32_t *)s2, n, bytes, size);
    if (!codes_to_values((uint32_t *)s2, n))
        return false;

    size_t used = (position + 7) / 8;
    if (size != used && size != PADDED_SIZE[logn])
        return false;
    uint32_t spare = bytes[used - 1] & ((1U << (8 * used - position)) - 1);
    for (size_t i = used; i < size; i++)
        spare |= bytes[i];
    return spare == 0;
}
