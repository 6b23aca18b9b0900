/* The bytes of a signature, against a writer that goes bit by bit. */
#include "lib/verify/verify.h"
#include "tests/sign/fixture.h"

static const size_t PADDED[] = {0, 0, 47, 52, 63, 82, 122, 200, 356, 666, 1280};
static const size_t LONGEST[] = {0, 0, 47, 52, 64, 86, 130, 219, 397, 752, 1462};
static const uint8_t NONCE[NG_NONCE_SIZE] = {1, 2, 3, [NG_NONCE_SIZE - 1] = 4};

typedef struct {
    uint8_t bytes[4096];
    size_t size;
} plain;

static void put_bit(plain *p, size_t *position, int bit)
{
    p->bytes[*position / 8] |= (uint8_t)(bit << (7 - *position % 8));
    p->size = (*position)++ / 8 + 1;
}

/* INT16_MIN stands for zero with its sign bit set. */
static plain write_plainly(const int16_t *s2, unsigned logn)
{
    plain p = {{(uint8_t)(0x30 + logn)}, 0};
    size_t position = 8 * (1 + sizeof NONCE);
    memcpy(p.bytes + 1, NONCE, sizeof NONCE);
    for (size_t i = 0; i < (size_t)1 << logn; i++) {
        int magnitude = s2[i] == INT16_MIN ? 0 : abs(s2[i]);
        put_bit(&p, &position, s2[i] < 0);
        for (int bit = 6; bit >= 0; bit--)
            put_bit(&p, &position, magnitude >> bit & 1);
        for (int high = magnitude / 128; high >= 0; high--)
            put_bit(&p, &position, high == 0);
    }
    return p;
}

/* From a buffer of the exact size, so that a sanitizer sees any read past it. */
static bool decode(int16_t *s2, unsigned logn, const uint8_t *bytes, size_t size)
{
    uint8_t *copy = malloc(size + !size);
    CHECK(copy);
    memcpy(copy, bytes, size);
    bool accepted = ng_signature_decode(s2, logn, copy, size);
    free(copy);
    return accepted;
}

static void test_valid(const int16_t *s2, unsigned logn)
{
    int16_t back[NG_MAX_DEGREE];
    plain p = write_plainly(s2, logn);
    for (int padded = 0; padded < 2; padded++) {
        ntrugen_signature signature;
        memset(&signature, 0xFF, sizeof signature);
        bool fits = ng_signature_encode(&signature, (ntrugen_signature_format)padded, NONCE, s2, logn);
        CHECK(fits == (p.size <= (padded ? PADDED : LONGEST)[logn]));
        CHECK(!fits || signature.size == (padded ? PADDED[logn] : p.size));
        CHECK(!fits || memcmp(signature.bytes, p.bytes, signature.size) == 0);
    }
    /* Cut short, or with zeros after it. */
    for (size_t size = p.size - 12; size < p.size + 12; size++) {
        bool allowed = size == p.size || (size > p.size && size == PADDED[logn]);
        CHECK(decode(back, logn, p.bytes, size) == allowed);
        CHECK(!allowed || memcmp(back, s2, sizeof *s2 << logn) == 0);
    }
}

/* Whatever is still accepted with one bit flipped is the one encoding of what it decodes to. */
static void test_flips(const int16_t *s2, unsigned logn)
{
    int16_t back[NG_MAX_DEGREE];
    plain p = write_plainly(s2, logn);
    for (size_t size = p.size; size <= p.size || size <= PADDED[logn]; size++) {
        for (size_t bit = 0; bit < 8 * size; bit = bit == 7 ? 8 * (1 + sizeof NONCE) : bit + 1) {
            p.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
            if (decode(back, logn, p.bytes, size)) {
                plain again = write_plainly(back, logn);
                CHECK(memcmp(again.bytes, p.bytes, size) == 0);
                CHECK(size == again.size || (size > again.size && size == PADDED[logn]));
            }
            p.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        }
    }
}

static void test_extremes(unsigned logn)
{
    int16_t s2[NG_MAX_DEGREE] = {0}, back[NG_MAX_DEGREE];
    size_t n = (size_t)1 << logn;
    const int16_t refused[] = {2048, -2048, 2175, 6144, INT16_MIN};
    const size_t places[] = {0, 1, n - 2, n - 1};
    for (size_t i = 0; i < NG_COUNT(places); i++) {
        for (size_t j = 0; j < NG_COUNT(refused); j++) {
            ntrugen_signature signature;
            s2[places[i]] = refused[j];
            plain p = write_plainly(s2, logn);
            CHECK(!decode(back, logn, p.bytes, p.size));
            CHECK(!ng_signature_encode(&signature, NTRUGEN_SIGNATURE_COMPRESSED, NONCE, s2, logn));
        }
        s2[places[i]] = i % 2 ? 2047 : -2047;
        test_valid(s2, logn);
    }
    plain p = write_plainly(s2, logn);
    for (size_t size = 0; size < p.size; size++)
        CHECK(!decode(back, logn, p.bytes, size));
}

int main(void)
{
    uint64_t random = 1;
    for (unsigned logn = 2; logn <= NG_MAX_LOGN; logn++) {
        test_extremes(logn);
        for (int round = 0; round < 200; round++) {
            int16_t s2[NG_MAX_DEGREE];
            int reach = round < 190 ? 100 + 3 * round : 2047;
            for (size_t i = 0; i < (size_t)1 << logn; i++)
                s2[i] = (int16_t)((int)(test_random(&random) % (uint64_t)(2 * reach + 1)) - reach);
            test_valid(s2, logn);
            if (logn <= 6 && round % 10 == 0)
                test_flips(s2, logn);
        }
    }
    return 0;
}
