#include "tests/fuzz/oracle.h"

static test_key first, second;
static test_file file;

static void require_same_key(ntrugen_format format)
{
    test_encode(&file, &first.key, format);
    REQUIRE(test_decode(&second, &file, NTRUGEN_DIALECT_DEFAULT) == NTRUGEN_OK);
    REQUIRE((second.key.f == NULL) == (first.key.f == NULL) && test_same_key(&first.key, &second.key));
}

static void require_same_bytes(const uint8_t *data, size_t size)
{
    const ntrugen_key_info *info = &first.info;
    test_encode(&file, &first.key, info->format);
    if (info->format.container == NTRUGEN_RAW)
        REQUIRE(size == file.size - info->headerless &&
                memcmp(data, file.bytes + info->headerless, size) == 0);
    /* DER that we do not write has another size, or an identifier that its form does not go with. */
    if (first.file.container == NTRUGEN_DER && size == file.size && !first.file.with_more) {
        size_t differences = 0;
        for (size_t i = 0; i < size; i++)
            differences += data[i] != file.bytes[i];
        REQUIRE(differences <= (info->old_oid || info->format.dialect == NTRUGEN_DIALECT_BOUNCYCASTLE));
    }
}

void fuzz_file(const uint8_t *data, size_t size)
{
    ntrugen_file_options options = {.cipher_key = TEST_SEED};
    ntrugen_status status = NTRUGEN_ERR_AMBIGUOUS;
    for (int attempt = 0; attempt < 2 && status == NTRUGEN_ERR_AMBIGUOUS; attempt++) {
        status = test_read(&first, data, size, options);
        options.decode.dialect =
            size > 0 && data[size / 2] & 1 ? NTRUGEN_DIALECT_FN_DSA_0_4 : NTRUGEN_DIALECT_ITZMEANJAN;
    }
    REQUIRE(status != NTRUGEN_ERR_AMBIGUOUS && first.info.line <= size + 1);
    if (status != NTRUGEN_OK)
        return;
    require_same_bytes(data, size);
    require_same_key((ntrugen_format){.kind = first.info.format.kind, .container = NTRUGEN_PEM});
    if (first.key.f != NULL && ntrugen_encode(file.bytes, sizeof file.bytes, NULL, &first.key,
                                              FORMAT(COMPACT, RAW, DEFAULT)) == NTRUGEN_OK)
        require_same_key(FORMAT(COMPACT, PEM, DEFAULT));
}
