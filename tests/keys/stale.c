/* A key whose work buffer was used again gives an error or the right key, and copies of a key still work. */
#include "ntrugen/sign.h"
#include "tests/keys/support.h"

static uint8_t work[WORK_SIZE], other_work[WORK_SIZE];
static const char *const SCHEMES[] = {"falcon-4", "falcon-512", "falcon-1024", "hawk-512", "bat-257-512"};

typedef struct {
    wire_key private_key, public_key;
    uint8_t fingerprint[NTRUGEN_FINGERPRINT_SIZE];
} encodings;

static void encode_all(encodings *out, const ntrugen_key *key)
{
    CHECK(write_wire(&out->private_key, key, NTRUGEN_PRIVATE) == NTRUGEN_OK);
    CHECK(write_wire(&out->public_key, key, NTRUGEN_PUBLIC) == NTRUGEN_OK);
    CHECK(ntrugen_fingerprint(out->fingerprint, key) == NTRUGEN_OK);
}

static void check_whole(const ntrugen_key *key, const encodings *expected)
{
    encodings got;
    encode_all(&got, key);
    CHECK(same_wire(&got.private_key, &expected->private_key));
    CHECK(same_wire(&got.public_key, &expected->public_key));
}

static void check_public_calls(const ntrugen_key *key, const encodings *expected)
{
    encodings got;
    ntrugen_status status = write_wire(&got.public_key, key, NTRUGEN_PUBLIC);
    CHECK(status == NTRUGEN_OK ? same_wire(&got.public_key, &expected->public_key)
                               : status == NTRUGEN_ERR_STALE_KEY);
    CHECK(ntrugen_fingerprint(got.fingerprint, key) == status);
    CHECK(status != NTRUGEN_OK ||
          memcmp(got.fingerprint, expected->fingerprint, sizeof got.fingerprint) == 0);
    if (status != NTRUGEN_OK && ntrugen_scheme_family(key->scheme) == NTRUGEN_FALCON)
        CHECK(ntrugen_verify(key, got.fingerprint, 1, &(ntrugen_message){0}, NULL, other_work, WORK_SIZE) ==
              status);
}

static void check_stale(const ntrugen_key *key, const encodings *expected)
{
    encodings got;
    CHECK(write_wire(&got.private_key, key, NTRUGEN_PRIVATE) == NTRUGEN_ERR_STALE_KEY);
    CHECK(ntrugen_encode_pair(got.private_key.bytes, NTRUGEN_WIRE_MAX, got.public_key.bytes, NTRUGEN_WIRE_MAX,
                              key, NTRUGEN_PRIVATE) == NTRUGEN_ERR_STALE_KEY);
    check_public_calls(key, expected);
#if NTRUGEN_WITH_SIGNER
    static uint8_t memory[WORK_SIZE];
    ntrugen_signer *signer;
    if (ntrugen_scheme_family(key->scheme) == NTRUGEN_FALCON)
        CHECK(ntrugen_signer_from_key(&signer, key, NULL, memory, WORK_SIZE, other_work, WORK_SIZE) ==
              NTRUGEN_ERR_STALE_KEY);
#endif
}

/* Wiping the first key spares the second, and wiping both leaves nothing. */
static void later_key(const char *first, const char *second)
{
    ntrugen_key key, later;
    encodings of_key, of_later;
    memset(work, 0, sizeof work);
    make_key(&key, first, 0, work);
    encode_all(&of_key, &key);
    make_key(&later, second, 1, work);
    encode_all(&of_later, &later);
    check_stale(&key, &of_key);
    ntrugen_key_wipe(&key);
    check_whole(&later, &of_later);
    ntrugen_key_wipe(&later);
    CHECK(all_zero(work, sizeof work));
}

static void keys_that_were_read(const char *scheme)
{
    ntrugen_key key, later;
    encodings expected;
    wire_key got;
    memset(work, 0, sizeof work);
    make_key(&key, scheme, 0, work);
    encode_all(&expected, &key);
    CHECK(ntrugen_decode(&key, NULL, expected.private_key.bytes, expected.private_key.size, NULL, work,
                         WORK_SIZE) == NTRUGEN_OK);

    /* Its own public key leaves h as it was. */
    CHECK(read_wire(&later, scheme, NTRUGEN_PUBLIC, &expected.public_key, work) == NTRUGEN_OK);
    check_stale(&key, &expected);
    ntrugen_key_wipe(&key);
    CHECK(write_wire(&got, &later, NTRUGEN_PUBLIC) == NTRUGEN_OK && same_wire(&got, &expected.public_key));
    make_key(&key, scheme, 1, work);
    CHECK(write_wire(&got, &later, NTRUGEN_PUBLIC) == NTRUGEN_ERR_STALE_KEY);
    check_public_calls(&later, &expected);
}

/* What is left of a key that was only partly overwritten is still wiped. */
static void partly_overwritten(const char *scheme)
{
    for (size_t part = 0; part < 5; part++) {
        ntrugen_key key, small;
        encodings expected;
        memset(work, 0, sizeof work);
        make_key(&key, scheme, part, work);
        encode_all(&expected, &key);
        if (part < 4) {
            int8_t *basis[] = {key.f, key.g, key.F, key.G};
            basis[part][ntrugen_scheme_degree(key.scheme) - 1] ^= 2;
        } else {
            CHECK(read_wire(&small, "falcon-4", NTRUGEN_PUBLIC, &(wire_key){8, {2, 1}}, work) == NTRUGEN_OK);
            ntrugen_key_wipe(&small);
        }
        check_stale(&key, &expected);
        ntrugen_key_wipe(&key);
        CHECK(all_zero(work, sizeof work));
    }
}

static void *moved(const void *array)
{
    return array ? other_work + ((const uint8_t *)array - work) : NULL;
}

static void point_at_copy(ntrugen_key *copy, const ntrugen_key *key)
{
    copy->scheme = key->scheme;
    copy->f = moved(key->f);
    copy->g = moved(key->g);
    copy->F = moved(key->F);
    copy->G = moved(key->G);
    copy->h = moved(key->h);
    copy->q00 = moved(key->q00);
    copy->q01 = moved(key->q01);
    copy->q11 = moved(key->q11);
    copy->w = moved(key->w);
    copy->kgseed = moved(key->kgseed);
    copy->kgseed_size = key->kgseed_size;
    copy->no_compact_form = key->no_compact_form;
}

static void copies(const char *scheme)
{
    ntrugen_key key, copy[3];
    encodings expected;
    make_key(&key, scheme, 0, work);
    encode_all(&expected, &key);
    copy[0] = key;
    check_whole(&copy[0], &expected);

    /* From the struct, from zero, and from whatever was on the stack. */
    memset(&copy[1], 0, sizeof copy[1]);
    memset(&copy[2], 0xAA, sizeof copy[2]);
    memcpy(other_work, work, sizeof work);
    for (size_t i = 0; i < COUNT(copy); i++)
        point_at_copy(&copy[i], &key);
    make_key(&key, scheme, 1, work);
    for (size_t i = 0; i < COUNT(copy); i++)
        check_whole(&copy[i], &expected);

    ntrugen_key_wipe(&copy[0]);
    CHECK(write_wire(&expected.private_key, &copy[1], NTRUGEN_PRIVATE) == NTRUGEN_ERR_STALE_KEY);
}

int main(void)
{
    /* The seal takes no more than the padding that the struct had without it. */
    CHECK(sizeof(ntrugen_key) == 13 * sizeof(void *));
    for (size_t i = 0; i < COUNT(SCHEMES); i++) {
        for (size_t j = 0; j < COUNT(SCHEMES); j++)
            later_key(SCHEMES[i], SCHEMES[j]);
        keys_that_were_read(SCHEMES[i]);
        partly_overwritten(SCHEMES[i]);
        copies(SCHEMES[i]);
    }
    return 0;
}
