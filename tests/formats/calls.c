/* Wrong calls are refused before anything is written, and no call leaves a secret in the work buffer. */
#include "tests/formats/fixture.h"

static test_file file, other;
static test_key made, loaded;

static bool is_zero(const uint8_t *bytes, size_t size)
{
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0;
}

static ntrugen_status refusal(const ntrugen_key *key, ntrugen_format format, size_t capacity)
{
    static uint8_t out[NTRUGEN_ENCODED_MAX];
    size_t size = 1;
    ntrugen_status status = ntrugen_encode(out, capacity, &size, key, format);
    CHECK(size == 0 && is_zero(out, sizeof out));
    return status;
}

static void check_writing(void)
{
    const size_t room = NTRUGEN_ENCODED_MAX;
    test_keygen(&made, "falcon-512", 0);
    CHECK(refusal(NULL, FORMAT(PUBLIC, RAW, DEFAULT), room) == NTRUGEN_ERR_ARGUMENT);
    CHECK(refusal(&(ntrugen_key){0}, FORMAT(PUBLIC, RAW, DEFAULT), room) == NTRUGEN_ERR_ARGUMENT);
    CHECK(refusal(&made.key, FORMAT(PRIVATE, DER, DEFAULT), 2201) == NTRUGEN_ERR_OUTPUT_SIZE);
    const ntrugen_format unsupported[] = {FORMAT(COMPACT, RAW, DEFAULT),
                                          FORMAT(PRIVATE, RAW, OPENSSL),
                                          FORMAT(PRIVATE, PEM, FN_DSA_0_4),
                                          {.kind = 9},
                                          {.container = 9},
                                          {.dialect = 9},
                                          {.container = NTRUGEN_PEM, .dialect = 9}};
    for (size_t i = 0; i < NG_COUNT(unsupported); i++)
        CHECK(refusal(&made.key, unsupported[i], room) == NTRUGEN_ERR_UNSUPPORTED);

    CHECK(ntrugen_encode_pair(file.bytes, 1280, other.bytes, 897, &made.key, NTRUGEN_PRIVATE) ==
          NTRUGEN_ERR_OUTPUT_SIZE);
    CHECK(ntrugen_encode_pair(file.bytes, 1281, other.bytes, 896, &made.key, NTRUGEN_PRIVATE) ==
          NTRUGEN_ERR_OUTPUT_SIZE);
    CHECK(ntrugen_encode_pair(file.bytes, 1281, other.bytes, 897, &made.key, NTRUGEN_PUBLIC) ==
          NTRUGEN_ERR_ARGUMENT);
    test_encode(&file, &made.key, FORMAT(PUBLIC, RAW, DEFAULT));
    CHECK(test_decode(&loaded, &file, NTRUGEN_DIALECT_DEFAULT) == NTRUGEN_OK);
    CHECK(refusal(&loaded.key, FORMAT(PRIVATE, PEM, DEFAULT), room) == NTRUGEN_ERR_NOT_PRIVATE);

    /* A Hawk key that the caller has spoiled: one value out of range, and then all too large to fit. */
    test_keygen(&made, "hawk-256", 0);
    memset(made.key.seal, 0, sizeof made.key.seal);
    made.key.q01[5] = INT16_MIN;
    CHECK(refusal(&made.key, FORMAT(PUBLIC, HEX, DEFAULT), room) == NTRUGEN_ERR_PUBLIC_SIZE);
    for (size_t i = 0; i < 256; i++)
        made.key.q01[i] = 2047;
    CHECK(refusal(&made.key, FORMAT(PUBLIC, RAW, DEFAULT), 450) == NTRUGEN_ERR_PUBLIC_SIZE);
    CHECK(refusal(&made.key, FORMAT(PRIVATE, PEM, DEFAULT), room) == NTRUGEN_ERR_PUBLIC_SIZE);
}

static void check_reading(void)
{
    const ntrugen_scheme *scheme = ntrugen_scheme_find("falcon-8");
    size_t size = ntrugen_work_size(scheme);
    uint8_t *work = test_work(&loaded);
    ntrugen_key key;
    test_keygen(&made, "falcon-8", 0);
    test_encode(&file, &made.key, FORMAT(PRIVATE, RAW, DEFAULT));
    CHECK(ntrugen_decode(&key, NULL, file.bytes, 25, NULL, work, ntrugen_decode_work_size() - 1) ==
          NTRUGEN_ERR_WORK_SIZE);
    CHECK(ntrugen_decode(&key, NULL, NULL, 25, NULL, work, ntrugen_decode_work_size()) ==
          NTRUGEN_ERR_ARGUMENT);
    CHECK(ntrugen_decode_wire(&key, scheme, NTRUGEN_PRIVATE, file.bytes, 25, NULL, work, size - 1) ==
          NTRUGEN_ERR_WORK_SIZE);
    CHECK(ntrugen_decode_wire(&key, scheme, NTRUGEN_PUBLIC, file.bytes, 25, NULL, work, size) ==
          NTRUGEN_ERR_KEY_SIZE);
    CHECK(ntrugen_decode_wire(&key, scheme, NTRUGEN_COMPACT, file.bytes, 25, NULL, work, size) ==
          NTRUGEN_ERR_UNSUPPORTED);
    CHECK(ntrugen_decode_wire(&key, NULL, NTRUGEN_PRIVATE, file.bytes, 25, NULL, work, size) ==
          NTRUGEN_ERR_ARGUMENT);

    /* The key would be zeroed before it is read, and h = 0 is in range. */
    test_encode(&file, &made.key, FORMAT(PUBLIC, RAW, DEFAULT));
    const uint8_t *inside = memcpy(work + 16, file.bytes, file.size);
    CHECK(ntrugen_decode(&key, NULL, inside, file.size, NULL, work, ntrugen_decode_work_size()) ==
          NTRUGEN_ERR_ARGUMENT);
    CHECK(ntrugen_decode_wire(&key, scheme, NTRUGEN_PUBLIC, inside, file.size, NULL, work, size) ==
          NTRUGEN_ERR_ARGUMENT);
    /* So would the end of one that starts before the buffer. */
    CHECK(ntrugen_decode_wire(&key, scheme, NTRUGEN_PUBLIC, inside, file.size, NULL, work + 17, size) ==
          NTRUGEN_ERR_ARGUMENT);
}

/* After a good key has been wiped, and after a bad one, the work buffer is as zero as it started. */
static void check_wiping(ntrugen_format format)
{
    size_t size = ntrugen_decode_work_size();
    memset(test_work(&loaded), 0, size);
    test_encode(&file, &made.key, format);
    CHECK(test_decode(&loaded, &file, NTRUGEN_DIALECT_DEFAULT) == NTRUGEN_OK);
    ntrugen_key_wipe(&loaded.key);
    CHECK(is_zero(loaded.work, size));
    file.bytes[file.size / 2] = file.bytes[file.size / 2] == '7' ? 'e' : '7';
    if (test_decode(&loaded, &file, NTRUGEN_DIALECT_DEFAULT) != NTRUGEN_OK)
        CHECK(is_zero(loaded.work, size));
}

static void check_status_texts(void)
{
    const char *unknown = ntrugen_status_text((ntrugen_status)1000);
    CHECK(strcmp(ntrugen_status_text((ntrugen_status)9), unknown) == 0);
    for (ntrugen_status status = NTRUGEN_ERR_SIGNATURE_ENCODING; status <= NTRUGEN_ERR_ATTEMPTS; status++)
        CHECK(strcmp(ntrugen_status_text(status), unknown) != 0);
    for (ntrugen_status status = NTRUGEN_ERR_ENCODING; status <= NTRUGEN_ERR_PASSPHRASE; status++)
        CHECK(strcmp(ntrugen_status_text(status), unknown) != 0);
}

int main(void)
{
    check_status_texts();
    check_writing();
    check_reading();
    size_t largest[3] = {0};
    const ntrugen_scheme *scheme;
    for (size_t i = 0; (scheme = ntrugen_scheme_at(i)) != NULL; i++) {
        test_keygen(&made, ntrugen_scheme_name(scheme), 0);
        ntrugen_format format;
        for (size_t j = 0; test_format_at(&format, scheme, j); j++) {
            if (format.kind != NTRUGEN_PUBLIC)
                check_wiping(format);
            size_t sizes[3] = {ntrugen_wire_size(scheme, NTRUGEN_PUBLIC),
                               ntrugen_wire_size(scheme, format.kind), ntrugen_encoded_size(scheme, format)};
            for (size_t k = 0; k < 3; k++)
                largest[k] = sizes[k] > largest[k] ? sizes[k] : largest[k];
        }
    }
    CHECK(largest[0] == NTRUGEN_PUBLIC_MAX && largest[1] == NTRUGEN_WIRE_MAX &&
          largest[2] == NTRUGEN_ENCODED_MAX);
    return EXIT_SUCCESS;
}
