/* Hex, as a seed and then as a file. Good text must give its digits, and nothing else. */
#include <ctype.h>

#include "tests/fuzz/oracle.h"

static void require_digits(const uint8_t *bytes, size_t count, const uint8_t *text, size_t size)
{
    char digits[2 * NTRUGEN_SEED_MAX];
    ntrugen_hex_encode(digits, bytes, count);
    size_t seen = 0;
    for (size_t i = 0; i < size; i++) {
        bool in_prefix = i + 1 < size && tolower(text[i + 1]) == 'x';
        if (isxdigit(text[i]) && !in_prefix)
            REQUIRE(seen < 2 * count && digits[seen++] == tolower(text[i]));
    }
    REQUIRE(seen == 2 * count);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint8_t bytes[NTRUGEN_SEED_MAX];
    ntrugen_text_info info;
    if (ntrugen_text_decode(bytes, sizeof bytes, &info, data, size) == NTRUGEN_OK &&
        info.container == NTRUGEN_HEX)
        require_digits(bytes, info.size, data, size);
    fuzz_file(data, size);
    return 0;
}
