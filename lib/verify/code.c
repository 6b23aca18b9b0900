/* A coefficient v is a sign bit, the low 7 bits of |v|, |v|/128 zeros and a one. Bytes fill from the top. */
#include "lib/verify/code.h"

#include "lib/base/bytes.h"
#include "lib/base/mul.h"
#include "lib/ntrugen/schemes/scheme.h"

#define MOST_MAGNITUDE 2047
#define MOST_ZEROS (MOST_MAGNITUDE / 128)

/* The padded size of each degree, and the longest compressed signature that other verifiers make room for. */
static const uint16_t PADDED_SIZE[NG_MAX_LOGN + 1] = {0, 0, 47, 52, 63, 82, 122, 200, 356, 666, 1280};
static const uint16_t MOST_SIZE[NG_MAX_LOGN + 1] = {0, 0, 47, 52, 64, 86, 130, 219, 397, 752, 1462};

static uint32_t magnitude_of(int32_t v)
{
    return v < 0 ? 0 - (uint32_t)v : (uint32_t)v;
}

/* The compressed size, or SIZE_MAX if a coefficient is too large. */
static size_t compressed_size(const int16_t *s2, size_t n)
{
    uint32_t bits = 0, magnitudes = 0;
    for (size_t i = 0; i < n; i++) {
        bits += 9 + (magnitude_of(s2[i]) >> 7);
        magnitudes |= magnitude_of(s2[i]);
    }
    return magnitudes > MOST_MAGNITUDE ? SIZE_MAX : NG_CODE_OFFSET + (bits + 7) / 8;
}

bool ng_signature_encode(ntrugen_signature *signature, ntrugen_signature_format format,
                         const uint8_t nonce[NG_NONCE_SIZE], const int16_t *s2, unsigned logn)
{
    bool padded = format == NTRUGEN_SIGNATURE_PADDED;
    size_t n = (size_t)1 << logn, size = compressed_size(s2, n);
    if (size > (padded ? PADDED_SIZE : MOST_SIZE)[logn])
        return false;

    uint8_t *bytes = signature->bytes;
    signature->size = padded ? PADDED_SIZE[logn] : size;
    bytes[0] = (uint8_t)(NG_SIGNATURE_HEADER + logn);
    ng_copy(bytes + NG_NONCE_OFFSET, nonce, NG_NONCE_SIZE);
    ng_zero(bytes + size, sizeof signature->bytes - size);

    /* The low `held` bits of `pending` start at bytes[at]: at most 7, and two codes of 24. */
    uint64_t pending = 0;
    unsigned held = 0;
    for (size_t i = 0, at = NG_CODE_OFFSET; i < n; i += 2) {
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

/* Where a code starts depends on all those before it, so decoding first only splits them. It keeps each as
 * two bytes in the place of its coefficient: its first 8 bits, and 63 less its zeros. */
typedef struct {
    uint8_t *next, *end; /* of those pairs */
    const uint8_t *bytes;
    size_t size;
    size_t position; /* in bits */
} splitter;

#if !NTRUGEN_SMALL && NG_INT128

/* At least the 57 bits from a position on, at the top of a word. */
NG_INLINE uint64_t bits_at(const uint8_t *bytes, size_t position)
{
    return __builtin_bswap64(ng_load64(bytes + position / 8)) << position % 8;
}

/* Splits four codes at a time, for as long as that is easy.
 *
 * Four codes take 36 bits and their zeros. The next word is loaded from 36 bits on, before the zeros are
 * known, and then shifted by them. So it holds four codes if those and the last four have 21 zeros at most.
 */
static void split_most(splitter *s)
{
    const uint8_t *bytes = s->bytes;
    if (s->size < 16)
        return;
    size_t position = 0, last = 8 * (s->size - 8) - 36, skipped = 0;
    uint8_t *next = s->next, *end = s->end;
    for (uint64_t word = bits_at(bytes, 0); next < end && position <= last; next += 8) {
        uint64_t ahead = bits_at(bytes, position + 36);
        volatile uint8_t *pairs = next; /* or gcc spends 20 instructions on joining the stores */
        unsigned zeros = 4 * 63;
        word = NG_ROTATE64(word | 1, 8);
        NG_UNROLL
        for (size_t j = 0; j < 4; j++) {
            /* The code's first 8 bits are at the bottom, and its zeros at the top. The word only turns, so it
             * never becomes 0. A turn to the right by 63 - z is one to the left by z + 1. */
            unsigned top = 63 ^ (unsigned)__builtin_clzll(word);
            pairs[2 * j] = (uint8_t)word;
            pairs[2 * j + 1] = (uint8_t)top;
            word = NG_ROTATE64(word, 8);
            word = word >> top | word << (-top & 63);
            zeros -= top;
        }
        if (skipped + zeros > 57 - 36)
            break;
        position += 36 + zeros;
        word = ahead << zeros;
        skipped = zeros;
    }
    s->next = next;
    s->position = position;
}

#else
#define split_most(s) ((void)0)
#endif

/* One code at a time. Past the end there are only zeros, so a code that is cut short comes out too large. */
static void split_rest(splitter *s)
{
    for (; s->next < s->end; s->next += 2) {
        uint32_t word = 0;
        for (size_t at = s->position / 8; at < s->position / 8 + 4; at++)
            word = word << 8 | (at < s->size ? s->bytes[at] : 0U);
        word <<= s->position % 8; /* which leaves 25 bits, and a code has 24 at most */
        uint32_t zeros = ng_leading_zeros(word << 8 | 1U << (31 - (MOST_ZEROS + 1)));
        s->next[0] = (uint8_t)(word >> 24);
        s->next[1] = (uint8_t)(63 - zeros);
        s->position += 9 + zeros;
    }
}

/* In place. Returns false if a coefficient is too large, or is zero with a sign. */
static bool pairs_to_values(uint16_t *pairs, size_t n)
{
    uint16_t magnitudes = 0, negative_zero = 0;
    for (size_t i = 0; i < n; i++) {
        uint16_t pair = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap16(pairs[i]) : pairs[i];
        uint16_t magnitude = (uint16_t)(((pair >> 1 & 63 << 7) ^ 63 << 7) | (pair & 127));
        uint16_t sign = (uint16_t)((int16_t)(pair << 8) >> 15);
        pairs[i] = (uint16_t)((magnitude ^ sign) - sign);
        magnitudes |= magnitude;
        negative_zero |= (uint16_t)((magnitude - 1) & sign);
    }
    return magnitudes <= MOST_MAGNITUDE && negative_zero >> 15 == 0;
}

size_t ng_code_decode(int16_t *s2, unsigned logn, const uint8_t *bytes, size_t size)
{
    size_t n = (size_t)1 << logn;
    splitter s = {(uint8_t *)s2, (uint8_t *)(s2 + n), bytes, size, 0};
    split_most(&s);
    split_rest(&s);
    if (!pairs_to_values((uint16_t *)s2, n))
        return 0;

    size_t used = (s.position + 7) / 8;
    uint32_t spare = bytes[used - 1] & ((1U << (8 * used - s.position)) - 1);
    for (size_t i = used; i < size; i++)
        spare |= bytes[i];
    return spare == 0 ? used : 0;
}

bool ng_signature_decode(int16_t *s2, unsigned logn, const uint8_t *bytes, size_t size)
{
    if (size <= NG_CODE_OFFSET || bytes[0] != NG_SIGNATURE_HEADER + logn)
        return false;
    size_t used = ng_code_decode(s2, logn, bytes + NG_CODE_OFFSET, size - NG_CODE_OFFSET);
    return used > 0 && (size == NG_CODE_OFFSET + used || size == PADDED_SIZE[logn]);
}
