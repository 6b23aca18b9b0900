/* Falcon signatures. What decodes must be the compressed or the padded encoding of its values. */
#include "formats/signature.h"
#include "tests/fuzz/oracle.h"

static bool encodes_as(const uint8_t *data, size_t size, const int32_t *s2, unsigned logn,
                       ntrugen_signature_format format)
{
    ntrugen_signature signature;
    return ng_signature_encode(&signature, format, data + NG_SIGNATURE_NONCE_OFFSET, s2, logn) &&
           signature.size == size && memcmp(signature.bytes, data, size) == 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    for (unsigned logn = 2; logn <= NG_MAX_LOGN; logn++) {
        int32_t s2[NG_MAX_DEGREE];
        if (!ng_signature_decode(s2, logn, data, size))
            continue;
        /* The reader takes longer signatures than the writer makes. Their bits must all be accounted for. */
        size_t bits = 8 * (NG_SIGNATURE_NONCE_OFFSET + NG_NONCE_SIZE);
        for (size_t i = 0; i < (size_t)1 << logn; i++)
            bits += 9 + (size_t)abs(s2[i]) / 128;
        ntrugen_signature signature;
        if (ng_signature_encode(&signature, NTRUGEN_SIGNATURE_COMPRESSED, data + 1, s2, logn))
            REQUIRE(encodes_as(data, size, s2, logn, NTRUGEN_SIGNATURE_COMPRESSED) ||
                    encodes_as(data, size, s2, logn, NTRUGEN_SIGNATURE_PADDED));
        else
            REQUIRE(size == (bits + 7) / 8);
    }
    return 0;
}
