#include "formats/mistaken.h"

#include "formats/containers/bech32.h"
#include "formats/containers/digits.h"

/* The first byte and the sizes of the signatures of falcon-512 and falcon-1024. docs/signing.md has the
 * forms. A code is shortest, at 9 bits for each coefficient, when all are small.
 * ntrugen_signature_form_of is stricter, but its time depends on the bytes, which may be a damaged key. */
static const struct {
    uint8_t header;
    uint16_t least, most;
} SIGNATURES[] = {
    {0x39, 41 + 576, 752},  {0x3A, 41 + 1152, 1462}, /* compressed, padded, or filled with zeros */
    {0x59, 666, 666},       {0x5A, 1280, 1280},      /* padded, under the header of the next */
    {0x59, 809, 809},       {0x5A, 1577, 1577},      /* fixed width */
    {0xBA, 2 + 1152, 1423}, {0xDA, 1538, 1538},      /* Algorand's, which have a byte for a nonce */
};

/* NIST's signed message: a length in two bytes, the nonce, the message, and that many bytes of signature,
 * which start with 0x20 + log2 n. Every place where they could start is looked at. */
static uint32_t is_signed_message(ntrugen_span bytes)
{
    const size_t before = 2 + 40, least = 1 + 576, most = 1462;
    uint32_t found = 0;
    for (size_t length = least; length <= most && before + length <= bytes.size; length++)
        found |= ct_equal((uint32_t)bytes.data[0] << 8 | bytes.data[1], (uint32_t)length) &
                 ct_between(bytes.data[bytes.size - length], 0x29, 0x2A);
    return found;
}

ntrugen_status ng_mistaken_bytes(ntrugen_span bytes)
{
    if (bytes.size == 32 || bytes.size == 48 || bytes.size == 64)
        return NTRUGEN_ERR_IS_SEED;
    uint32_t signature = is_signed_message(bytes);
    for (size_t i = 0; i < NG_COUNT(SIGNATURES); i++)
        if (bytes.size >= SIGNATURES[i].least && bytes.size <= SIGNATURES[i].most)
            signature |= ct_equal(bytes.data[0], SIGNATURES[i].header);
    /* Public: it is the status. */
    return ct_reveal(signature) ? NTRUGEN_ERR_IS_SIGNATURE : NTRUGEN_OK;
}

/* Comments and then the digits of a seed, or our own comments with their line breaks lost. */
static bool is_commented_seed(ntrugen_span text)
{
    ntrugen_span rest = text;
    if (NG_TEXT_TAKE(&rest, "# A secret seed"))
        return true;
    while (NG_TEXT_TAKE(&rest, "#")) {
        (void)ntrugen_text_next_line(&rest);
        rest = ntrugen_text_trimmed(rest);
    }
    ntrugen_text_info digits;
    return rest.size < text.size && ng_digits_decode(NULL, 0, &digits, rest) == NTRUGEN_ERR_OUTPUT_SIZE &&
           digits.size >= NTRUGEN_SEED_MIN && digits.size <= NTRUGEN_SEED_MAX;
}

ntrugen_status ng_mistaken_text(ntrugen_span text)
{
    text = ntrugen_text_trimmed(ntrugen_text_without_bom(text));
    if (NG_TEXT_TAKE(&text, "{"))
        return NTRUGEN_ERR_JSON;
    if (NG_TEXT_TAKE(&text, "ssh-") || NG_TEXT_TAKE(&text, "ecdsa-sha2-") || NG_TEXT_TAKE(&text, "sk-") ||
        NG_TEXT_TAKE(&text, "---- BEGIN SSH2"))
        return NTRUGEN_ERR_IS_SSH;
    return ng_bech32_recognise(text) != NTRUGEN_ERR_NOT_A_SEED || is_commented_seed(text)
               ? NTRUGEN_ERR_IS_SEED
               : NTRUGEN_OK;
}
