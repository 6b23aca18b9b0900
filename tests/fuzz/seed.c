/* Seed files. The input is read as text. It is also made the symbols of a line with a good checksum, and the
 * contents of an encrypted seed, so that changes get past the checksum and the tag. */
#include <ctype.h>

#include "formats/containers/bech32.h"
#include "ntrugen/seed.h"
#include "tests/fuzz/oracle.h"

static test_file file;

/* Text that is read as a seed is the line that the seed gives, but for its layout, its case and its comments.
 */
static void require_line(const ntrugen_seed *seed, const uint8_t *text, size_t size)
{
    uint8_t line[NTRUGEN_SEED_LINE_MAX];
    size_t length, seen = 0;
    REQUIRE(ntrugen_seed_encode(line, sizeof line, &length, seed) == NTRUGEN_OK);
    bool in_comment = false;
    for (size_t i = 0; i < size; i++) {
        in_comment = text[i] == '#' || (in_comment && text[i] != '\n' && text[i] != '\r');
        if (!in_comment && isalnum(text[i]))
            REQUIRE(seen < length && line[seen++] == tolower(text[i]));
    }
    REQUIRE(seen + 1 == length);
}

static void fuzz_seed(const uint8_t *text, size_t size)
{
    ntrugen_seed seed;
    ntrugen_seed_info info;
    ntrugen_status status = ntrugen_seed_decode(&seed, &info, text, size, TEST_SEED);
    REQUIRE((status == NTRUGEN_OK) == (seed.scheme != NULL) && info.line <= size + 1 &&
            info.column <= size + 1);
    if (status == NTRUGEN_OK && !info.encrypted)
        require_line(&seed, text, size);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_seed(data, size);
    if (size > NG_BECH32_MAX_SYMBOLS)
        return 0;

    uint8_t symbols[NG_BECH32_MAX_SYMBOLS];
    for (size_t i = 0; i < size; i++)
        symbols[i] = data[i] & 31;
    fuzz_seed(file.bytes, (size_t)(ng_bech32_write(file.bytes, symbols, size) - file.bytes));

    const ng_sealed_fields header = {{ntrugen_scheme_find("falcon-512"), TEST_KDF, {0}}, NG_SEALED_SEED, 0};
    memcpy(file.bytes + NG_SEALED_HEADER_SIZE, data, size);
    ng_seal(file.bytes, size, &header, TEST_SEED);
    file.size = NG_SEALED_OVERHEAD + size;
    test_armour(&file, "NTRUGEN ENCRYPTED SEED");
    fuzz_seed(file.bytes, file.size);
    return 0;
}
