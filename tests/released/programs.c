/* The C in the docs of release da13b27, and the structs that its callers allocate. It is built with that
 * release's headers and with today's, and linked with today's library. */
#include <ntrugen/formats.h>
#include <ntrugen/sign.h>
#include <string.h>
#include <sys/random.h>

#include "../check.h"
#include "da13b27/examples/signing-generator.inc"

ntrugen_status make_pair(const uint8_t seed[32]);
#include "da13b27/examples/embedding.inc"

static int sign_and_verify(size_t private_size, size_t public_size, void *buffer, size_t work_size)
{
#define work buffer /* The other fragment has the name. */
#include "da13b27/examples/signing.inc"
#undef work
    return 0; /* NOLINT(readability-misleading-indentation): the fragment is not indented */
}

#define GUARD 0xA5

static bool is_intact(const uint8_t *guard, size_t size)
{
    return guard[0] == GUARD && memcmp(guard, guard + 1, size - 1) == 0;
}

/* The library must neither write nor heed anything past the end of a struct. */
static void check_structs(const uint8_t seed[32], void *buffer, size_t size)
{
    struct {
        ntrugen_key key;
        uint8_t after_key[64];
        ntrugen_key_info info;
        uint8_t after_info[64];
        ntrugen_options making;
        uint8_t after_making[64];
        ntrugen_decode_options reading;
        uint8_t after_reading[64];
    } s;
    memset(&s, GUARD, sizeof s);
    s.making = (ntrugen_options){.rng = NTRUGEN_RNG_CHACHA8};
    s.reading = (ntrugen_decode_options){0};
    const ntrugen_scheme *scheme = ntrugen_scheme_find("falcon-512");
    CHECK(ntrugen_keygen(&s.key, scheme, seed, 32, &s.making, buffer, size) == NTRUGEN_OK);
    CHECK(ntrugen_encode_pair(private_key, sizeof private_key, public_key, sizeof public_key, &s.key,
                              NTRUGEN_PRIVATE) == NTRUGEN_OK);
    CHECK(ntrugen_decode(&s.key, &s.info, private_key, sizeof private_key, &s.reading, buffer, size) ==
          NTRUGEN_OK);
    CHECK(s.key.scheme == scheme && s.key.f != NULL && s.key.w == NULL && !s.key.no_compact_form);
    CHECK(s.info.scheme == scheme && s.info.format.kind == NTRUGEN_PRIVATE &&
          s.info.size == sizeof private_key);
    CHECK(ntrugen_decode(&s.key, &s.info, "\n0g", 3, &s.reading, buffer, size) == NTRUGEN_ERR_HEX_DIGIT);
    CHECK(s.info.line == 2);
    CHECK(is_intact(s.after_key, sizeof s.after_key) && is_intact(s.after_info, sizeof s.after_info));
}

int main(void)
{
    static const uint8_t SEED[32] = {1};
    const ntrugen_scheme *scheme = ntrugen_scheme_find("falcon-512");
    size_t size = ntrugen_decode_work_size() + ntrugen_sign_work_size(scheme);
    void *buffer = malloc(size);
    CHECK(buffer != NULL);
    check_structs(SEED, buffer, size);
    CHECK(sign_and_verify(sizeof private_key, sizeof public_key, buffer, size) == 0);

    uint8_t expected[sizeof private_key];
    memcpy(expected, private_key, sizeof expected);
    memset(private_key, 0, sizeof private_key);
    /* The firmware's buffer is for a small build. Any other must refuse it. */
#if NTRUGEN_SMALL || UINTPTR_MAX <= 0xFFFFFFFF
    CHECK(make_pair(SEED) == NTRUGEN_OK && memcmp(private_key, expected, sizeof expected) == 0);
#else
    CHECK(make_pair(SEED) == NTRUGEN_ERR_WORK_SIZE);
#endif
    free(buffer);
    return EXIT_SUCCESS;
}
