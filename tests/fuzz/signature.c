/* Falcon signatures in every form. What decodes must be the one encoding of its values, in that form. */
#include "lib/verify/verify.h"
#include "tests/fuzz/oracle.h"

#define ROOM (NG_CODE_OFFSET + 3 * NG_MAX_DEGREE)

static void put_bits(uint8_t *bytes, size_t *position, unsigned value, int count)
{
    for (; count-- > 0; ++*position)
        bytes[*position / 8] |= (uint8_t)((value >> count & 1) << (7 - *position % 8));
}

/* Whether the bytes are s2, written bit by bit, and then zero bytes if those are allowed. */
static bool spells(const uint8_t *bytes, size_t size, const int16_t *s2, unsigned logn, bool fixed,
                   bool filled)
{
    uint8_t expected[ROOM] = {0};
    size_t position = 0;
    for (size_t i = 0; i < (size_t)1 << logn; i++) {
        unsigned magnitude = (unsigned)abs(s2[i]);
        REQUIRE(magnitude <= 2047);
        if (fixed) {
            put_bits(expected, &position, (unsigned)s2[i], logn <= 3 ? 11 : 12);
        } else {
            put_bits(expected, &position, (s2[i] < 0 ? 128 : 0) + magnitude % 128, 8);
            put_bits(expected, &position, 1, (int)magnitude / 128 + 1);
        }
    }
    size_t used = (position + 7) / 8;
    while (filled && size > used && bytes[size - 1] == 0)
        size--;
    return size == used && memcmp(bytes, expected, used) == 0;
}

static void check_conversion(const ntrugen_scheme *scheme, ntrugen_signature_form form, const uint8_t *data,
                             size_t size)
{
    int16_t s2[NG_MAX_DEGREE];
    ntrugen_signature signature;
    ntrugen_status status = ntrugen_signature_convert(&signature, scheme, form, data, size);
    REQUIRE(status == NTRUGEN_OK || status == NTRUGEN_ERR_SIGNATURE);
    if (status != NTRUGEN_OK)
        return;
    size_t start = form == NTRUGEN_FORM_ALGORAND ? 2 : NG_CODE_OFFSET;
    REQUIRE(size <= NTRUGEN_SIGNATURE_INPUT_MAX && memcmp(signature.bytes + 1, data + 1, start - 1) == 0);
    REQUIRE(ng_signature_decode(s2, scheme->logn, signature.bytes, signature.size));
    REQUIRE(spells(data + start, size - start, s2, scheme->logn, data[0] != 0xBA, false));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    for (size_t i = 0; ntrugen_scheme_at(i); i++) {
        const ntrugen_scheme *scheme = ntrugen_scheme_at(i);
        ntrugen_signature_form form = ntrugen_signature_form_of(scheme, data, size);
        if (scheme->family != NTRUGEN_FALCON) {
            REQUIRE(form == NTRUGEN_FORM_UNKNOWN);
            continue;
        }
        int16_t s2[NG_MAX_DEGREE];
        REQUIRE(ng_signature_decode(s2, scheme->logn, data, size) == (form == NTRUGEN_FORM_STANDARD));
        if (form == NTRUGEN_FORM_STANDARD || form == NTRUGEN_FORM_ZERO_FILLED)
            REQUIRE(spells(data + NG_CODE_OFFSET, size - NG_CODE_OFFSET, s2, scheme->logn, false, true));
        if (form == NTRUGEN_FORM_FIXED_WIDTH || form == NTRUGEN_FORM_ALGORAND)
            check_conversion(scheme, form, data, size);
    }
    return 0;
}
