/* The other forms that Falcon signatures come in: telling them apart, and turning two of them into ours.
 * docs/signing.md has their layouts. */
#include "lib/base/bytes.h"
#include "lib/verify/verify.h"

#define FIXED_HEADER 0x50 /* plus log2(n) */

/* Algorand sets this bit in a header, and has a version byte in place of the nonce. */
#define ALGORAND_MARK 0x80
#define ALGORAND_LOGN 10
#define ALGORAND_BODY_OFFSET 2

/* n coefficients in two's complement, high bit first, of which the most negative is forbidden. */
static bool read_fixed_width(int16_t *s2, unsigned logn, const uint8_t *bytes, size_t size)
{
    size_t n = (size_t)1 << logn;
    unsigned width = logn <= 3 ? 11 : 12, held = 0;
    if (size != (n * width + 7) / 8)
        return false;
    uint32_t pending = 0, sign = 1U << (width - 1);
    for (size_t i = 0; i < n; i++) {
        for (; held < width; held += 8)
            pending = pending << 8 | *bytes++;
        held -= width;
        uint32_t field = pending >> held;
        pending &= (1U << held) - 1;
        if (field == sign)
            return false;
        s2[i] = (int16_t)((int32_t)(field ^ sign) - (int32_t)sign);
    }
    return pending == 0;
}

static bool is_code(int16_t *s2, unsigned logn, const uint8_t *bytes, size_t size)
{
    return size > 0 && ng_code_decode(s2, logn, bytes, size) == size;
}

static bool read_algorand(int16_t *s2, unsigned logn, const uint8_t *bytes, size_t size)
{
    if (logn != ALGORAND_LOGN)
        return false;
    if (bytes[0] == (ALGORAND_MARK | (FIXED_HEADER + logn)))
        return read_fixed_width(s2, logn, bytes + ALGORAND_BODY_OFFSET, size - ALGORAND_BODY_OFFSET);
    return bytes[0] == (ALGORAND_MARK | (NG_SIGNATURE_HEADER + logn)) &&
           is_code(s2, logn, bytes + ALGORAND_BODY_OFFSET, size - ALGORAND_BODY_OFFSET);
}

static bool is_signed_message(int16_t *s2, unsigned logn, const uint8_t *bytes, size_t size)
{
    size_t tail = (size_t)bytes[0] << 8 | bytes[1];
    return tail > 0 && size >= NG_SIGNED_MESSAGE_OFFSET + tail &&
           bytes[size - tail] == NG_SIGNED_HEADER + logn &&
           is_code(s2, logn, bytes + size - tail + 1, tail - 1);
}

/* Leaves the signature's coefficients in s2, unless the form is unknown. */
static ntrugen_signature_form recognise(int16_t *s2, unsigned logn, const uint8_t *bytes, size_t size)
{
    if (!bytes || size <= NG_CODE_OFFSET)
        return NTRUGEN_FORM_UNKNOWN;
    const uint8_t *body = bytes + NG_CODE_OFFSET;
    size_t body_size = size - NG_CODE_OFFSET;
    if (ng_signature_decode(s2, logn, bytes, size))
        return NTRUGEN_FORM_STANDARD;
    if (bytes[0] == NG_SIGNATURE_HEADER + logn && ng_code_decode(s2, logn, body, body_size) > 0)
        return NTRUGEN_FORM_ZERO_FILLED;
    if (bytes[0] == FIXED_HEADER + logn && read_fixed_width(s2, logn, body, body_size))
        return NTRUGEN_FORM_FIXED_WIDTH;
    if (bytes[0] == FIXED_HEADER + logn && ng_code_decode(s2, logn, body, body_size) > 0)
        return NTRUGEN_FORM_HEADER_5X;
    if (read_algorand(s2, logn, bytes, size))
        return NTRUGEN_FORM_ALGORAND;
    return is_signed_message(s2, logn, bytes, size) ? NTRUGEN_FORM_SIGNED_MESSAGE : NTRUGEN_FORM_UNKNOWN;
}

ntrugen_signature_form ntrugen_signature_form_of(const ntrugen_scheme *scheme, const uint8_t *bytes,
                                                 size_t size)
{
    int16_t s2[NG_MAX_DEGREE];
    if (ng_require_falcon(scheme) != NTRUGEN_OK)
        return NTRUGEN_FORM_UNKNOWN;
    return recognise(s2, scheme->logn, bytes, size);
}

const char *ntrugen_signature_form_text(ntrugen_signature_form form)
{
    static const char *const texts[] = {
        [NTRUGEN_FORM_UNKNOWN] = "no signature in a known form",
        [NTRUGEN_FORM_STANDARD] = "a compressed or padded signature",
        [NTRUGEN_FORM_FIXED_WIDTH] = "a signature in the fixed-width form",
        [NTRUGEN_FORM_ALGORAND] = "a signature in Algorand's form",
        [NTRUGEN_FORM_HEADER_5X] = "a compressed signature under the header 0x5x, as falcon-rust writes it",
        [NTRUGEN_FORM_ZERO_FILLED] = "a signature that is zero-filled to a size other than the padded one",
        [NTRUGEN_FORM_SIGNED_MESSAGE] = "a signed message in NIST's form, with the message inside it",
    };
    return texts[(size_t)form < NG_COUNT(texts) ? form : NTRUGEN_FORM_UNKNOWN];
}

ntrugen_status ntrugen_signature_convert(ntrugen_signature *signature, const ntrugen_scheme *scheme,
                                         ntrugen_signature_form form, const uint8_t *bytes, size_t size)
{
    if (!signature)
        return NTRUGEN_ERR_ARGUMENT;
    signature->size = 0;
    ntrugen_status status = ng_require_falcon(scheme);
    if (status != NTRUGEN_OK)
        return status;
    if (!bytes && size > 0)
        return NTRUGEN_ERR_ARGUMENT;
    if (form != NTRUGEN_FORM_FIXED_WIDTH && form != NTRUGEN_FORM_ALGORAND)
        return NTRUGEN_ERR_UNSUPPORTED;
    int16_t s2[NG_MAX_DEGREE];
    if (!bytes || recognise(s2, scheme->logn, bytes, size) != form)
        return NTRUGEN_ERR_SIGNATURE_ENCODING;

    uint8_t nonce[NG_NONCE_SIZE] = {bytes[1], ALGORAND_LOGN, 'F', 'A', 'L', 'C',
                                    'O',      'N',           '_', 'D', 'E', 'T'};
    if (form == NTRUGEN_FORM_FIXED_WIDTH)
        ng_copy(nonce, bytes + NG_NONCE_OFFSET, sizeof nonce);
    bool fits = ng_signature_encode(signature, NTRUGEN_SIGNATURE_COMPRESSED, nonce, s2, scheme->logn);
    return fits ? NTRUGEN_OK : NTRUGEN_ERR_SIGNATURE;
}
