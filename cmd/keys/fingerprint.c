#include "cmd/keys/fingerprint.h"

#include <string.h>

#include "cmd/io/report.h"

fingerprint fingerprint_from_bytes(const uint8_t digest[NTRUGEN_FINGERPRINT_SIZE])
{
    fingerprint result = {0};
    memcpy(result.digest, digest, sizeof result.digest);
    ntrugen_hex_encode(result.hex, digest, NTRUGEN_FINGERPRINT_SIZE);
    return result;
}

fingerprint fingerprint_of(const ntrugen_key *key)
{
    uint8_t digest[NTRUGEN_FINGERPRINT_SIZE];
    ntrugen_status status = ntrugen_fingerprint(digest, key);
    if (status != NTRUGEN_OK)
        fail(EXIT_INVALID, "the key has no fingerprint: %s", ntrugen_status_text(status));
    return fingerprint_from_bytes(digest);
}

bool fingerprint_parse(fingerprint *out, ntrugen_span text)
{
    uint8_t digest[NTRUGEN_FINGERPRINT_SIZE];
    ntrugen_text_info info;
    if (ntrugen_text_decode(digest, sizeof digest, &info, text.data, text.size) != NTRUGEN_OK ||
        info.size != sizeof digest)
        return false;
    *out = fingerprint_from_bytes(digest);
    return true;
}

bool fingerprint_is_known(const fingerprint *print)
{
    return print->hex[0] != '\0';
}

bool fingerprint_equal(const fingerprint *a, const fingerprint *b)
{
    return strcmp(a->hex, b->hex) == 0;
}

fingerprint fingerprint_from_options(const arguments *args)
{
    fingerprint expected = {0};
    const char *text = args->value[OPT_EXPECT];
    if (text != NULL && !fingerprint_parse(&expected, (ntrugen_span){(const uint8_t *)text, strlen(text)}))
        fail(EXIT_USAGE, "--expect takes a whole fingerprint, 64 hex digits, as `ntrugen inspect` shows it");
    return expected;
}

void fingerprint_expect(const fingerprint *expected, const fingerprint *actual, const char *source)
{
    if (fingerprint_is_known(expected) && !fingerprint_equal(expected, actual))
        fail(EXIT_INVALID, "%s gives the key with fingerprint %s, not the expected %s", source, actual->hex,
             expected->hex);
}
