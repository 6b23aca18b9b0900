/* Hex or base64, as a seed and then as a file. Good text must give its digits, and nothing else. */
#include <ctype.h>

#include "tests/fuzz/oracle.h"

static void require_digits(const uint8_t *bytes, ntrugen_text_info info, const uint8_t *text, size_t size)
{
    char digits[2 * NTRUGEN_SEED_MAX];
    bool hex = info.container == NTRUGEN_HEX;
    size_t length = hex ? 2 * info.size : ntrugen_base64_encode(digits, bytes, info.size);
    if (hex)
        ntrugen_hex_encode(digits, bytes, info.size);
    size_t seen = 0;
    for (size_t i = 0; i < size; i++) {
        bool in_prefix = i + 1 < size && tolower(text[i + 1]) == 'x';
        if (hex ? isxdigit(text[i]) && !in_prefix : isgraph(text[i]))
            REQUIRE(seen < length && digits[seen++] == (hex ? tolower(text[i]) : text[i]));
    }
    REQUIRE(seen == length);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint8_t bytes[NTRUGEN_SEED_MAX];
    ntrugen_text_info info;
    if (ntrugen_text_decode(bytes, sizeof bytes, &info, data, size) == NTRUGEN_OK)
        require_digits(bytes, info, data, size);
    fuzz_file(data, size);
    return 0;
}
