/* Other software's forms of a signature: each is named, two convert, and none verifies as it is. */
#include "tests/sign/fixture.h"

static uint8_t key_memory[1 << 17], work[NTRUGEN_VERIFY_WORK_SIZE(1024)];

static ntrugen_status verify(const ntrugen_key *key, const uint8_t *bytes, size_t size, const blob *text)
{
    ntrugen_message message = {.data = text->bytes, .size = text->size};
    return ntrugen_verify(key, bytes, size, &message, NULL, work, sizeof work);
}

static ntrugen_status convert_and_verify(const ntrugen_key *key, ntrugen_signature_form form,
                                         const blob *file, const blob *text)
{
    ntrugen_signature signature = {.size = 1};
    ntrugen_status status = ntrugen_signature_convert(&signature, key->scheme, form, file->bytes, file->size);
    CHECK((status == NTRUGEN_OK) == (signature.size > 0));
    return status == NTRUGEN_OK ? verify(key, signature.bytes, signature.size, text) : status;
}

static void test_file(const char *key_name, const char *text_name, const char *name,
                      ntrugen_signature_form form)
{
    blob key_file = read_fixture(key_name), text = read_fixture(text_name), file = read_fixture(name);
    ntrugen_key key;
    CHECK(ntrugen_decode(&key, NULL, key_file.bytes, key_file.size, NULL, key_memory, sizeof key_memory) ==
          NTRUGEN_OK);
    CHECK(ntrugen_signature_form_of(key.scheme, file.bytes, file.size) == form);
    CHECK(ntrugen_signature_form_of(falcon(8), file.bytes, file.size) == NTRUGEN_FORM_UNKNOWN);
    CHECK(verify(&key, file.bytes, file.size, &text) ==
          (form == NTRUGEN_FORM_STANDARD ? NTRUGEN_OK : NTRUGEN_ERR_SIGNATURE_ENCODING));

    for (ntrugen_signature_form asked = 0; asked <= NTRUGEN_FORM_SIGNED_MESSAGE; asked++) {
        bool converts = asked == NTRUGEN_FORM_FIXED_WIDTH || asked == NTRUGEN_FORM_ALGORAND;
        ntrugen_status status = convert_and_verify(&key, asked, &file, &text);
        CHECK(status == (!converts       ? NTRUGEN_ERR_UNSUPPORTED
                         : asked == form ? NTRUGEN_OK
                                         : NTRUGEN_ERR_SIGNATURE_ENCODING));
    }
    if (form != NTRUGEN_FORM_FIXED_WIDTH && form != NTRUGEN_FORM_ALGORAND)
        return;
    /* Every byte counts, Algorand's version too, and so does the size. */
    for (size_t i = 0; i < file.size; i++) {
        file.bytes[i] ^= (uint8_t)(1 << i % 8);
        CHECK(convert_and_verify(&key, form, &file, &text) != NTRUGEN_OK);
        file.bytes[i] ^= (uint8_t)(1 << i % 8);
    }
    for (size_t size = file.size, other = 0; other < size + 60; other++) {
        file.size = other;
        CHECK(convert_and_verify(&key, form, &file, &text) ==
              (other == size ? NTRUGEN_OK : NTRUGEN_ERR_SIGNATURE_ENCODING));
    }
}

/* Degree 4 has 11 bits for a coefficient, and 4 to spare. */
static void test_fixed_width_limits(void)
{
    uint8_t bytes[47] = {0x52};
    ntrugen_signature signature;
    CHECK(ntrugen_signature_form_of(falcon(2), bytes, sizeof bytes) == NTRUGEN_FORM_FIXED_WIDTH);
    bytes[46] = 1;
    CHECK(ntrugen_signature_form_of(falcon(2), bytes, sizeof bytes) == NTRUGEN_FORM_UNKNOWN);
    bytes[46] = 0;
    bytes[41] = 0x80; /* -1024 */
    CHECK(ntrugen_signature_form_of(falcon(2), bytes, sizeof bytes) == NTRUGEN_FORM_UNKNOWN);
    memcpy(bytes + 41, (uint8_t[]){0x7F, 0xEF, 0xFD, 0xFF, 0xBF, 0xF0}, 6); /* 1023, four times */
    CHECK(ntrugen_signature_convert(&signature, falcon(2), NTRUGEN_FORM_FIXED_WIDTH, bytes, sizeof bytes) ==
          NTRUGEN_ERR_SIGNATURE);
    CHECK(ntrugen_signature_convert(&signature, NULL, NTRUGEN_FORM_FIXED_WIDTH, bytes, sizeof bytes) ==
          NTRUGEN_ERR_ARGUMENT);
    CHECK(ntrugen_signature_form_of(falcon(2), NULL, 0) == NTRUGEN_FORM_UNKNOWN);
}

int main(void)
{
    const char *key = "samples/key.pem", *text = "samples/message";
    test_file(key, text, "samples/fixed-width.sig", NTRUGEN_FORM_FIXED_WIDTH);
    test_file(key, text, "samples/header-5x.sig", NTRUGEN_FORM_HEADER_5X);
    test_file(key, text, "samples/zero-filled.sig", NTRUGEN_FORM_ZERO_FILLED);
    test_file(key, text, "samples/signed-message.sm", NTRUGEN_FORM_SIGNED_MESSAGE);
    test_file("samples/algorand.pk", text, "samples/algorand.sig", NTRUGEN_FORM_ALGORAND);
    test_file("samples/algorand.pk", text, "samples/algorand-fixed.sig", NTRUGEN_FORM_ALGORAND);

    key = "peer-keys/falcon/pqclean-1024.pk";
    text = "peer-keys/falcon/message.bin";
    test_file(key, text, "peer-keys/falcon/pqclean-1024.compressed.sig", NTRUGEN_FORM_STANDARD);
    test_file(key, text, "peer-keys/falcon/pqclean-1024.padded.sig", NTRUGEN_FORM_STANDARD);
    test_file(key, text, "peer-keys/falcon/pqclean-1024.ct.sig", NTRUGEN_FORM_FIXED_WIDTH);
    test_file(key, text, "peer-keys/falcon/pqclean-1024.sm", NTRUGEN_FORM_SIGNED_MESSAGE);
    test_fixed_width_limits();
    CHECK(strstr(ntrugen_signature_form_text(NTRUGEN_FORM_ALGORAND), "Algorand"));
    CHECK(strstr(ntrugen_signature_form_text((ntrugen_signature_form)7), "no signature"));
    return 0;
}
