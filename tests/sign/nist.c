/* NIST's API: all four variants in one program. tests/interop/nist.bats has the exchanges with another. */
#include "nist/variants.h"
#include "tests/sign/fixture.h"

static uint64_t random_state;
static int random_status;

int randombytes(uint8_t *out, size_t size)
{
    seeded_generator(&random_state, out, size);
    return random_status;
}

typedef int signing_call(uint8_t *, size_t *, const uint8_t *, size_t, const uint8_t *);

typedef struct {
    const ng_nist_variant *is;
    int (*keypair)(uint8_t *, uint8_t *);
    signing_call *signature, *sign, *open;
    int (*verify)(const uint8_t *, size_t, const uint8_t *, size_t, const uint8_t *);
} api;

static uint8_t pk[NTRUGEN_PUBLIC_MAX], sk[NTRUGEN_WIRE_MAX], text[300], sm[2000], opened[2000];

/* The pair is that of `ntrugen keygen`, for the first 48 random bytes as the seed. */
static void test_keypair(const api *v)
{
    static uint8_t work[1 << 17], expected_pk[sizeof pk], expected_sk[sizeof sk];
    uint8_t seed[48];
    ntrugen_key key;
    seeded_generator(&(uint64_t){random_state}, seed, sizeof seed);
    CHECK(v->keypair(pk, sk) == 0);
    CHECK(ntrugen_keygen(&key, falcon(v->is->logn), seed, sizeof seed, NULL, work, sizeof work) ==
          NTRUGEN_OK);
    CHECK(ntrugen_wire_size(key.scheme, NTRUGEN_PRIVATE) == v->is->private_size &&
          ntrugen_wire_size(key.scheme, NTRUGEN_PUBLIC) == v->is->public_size);
    CHECK(ntrugen_encode_pair(expected_sk, v->is->private_size, expected_pk, v->is->public_size, &key,
                              NTRUGEN_PRIVATE) == NTRUGEN_OK);
    CHECK(memcmp(pk, expected_pk, v->is->public_size) == 0 &&
          memcmp(sk, expected_sk, v->is->private_size) == 0);
}

/* From a buffer of the exact size, so that a sanitizer sees any read past it. */
static void does_not_open(const api *v, size_t size)
{
    size_t mlen = 1;
    uint8_t *copy = malloc(size + !size);
    CHECK(copy);
    memcpy(copy, sm, size);
    memset(opened, 0, sizeof opened);
    CHECK(v->open(opened, &mlen, copy, size, pk) == -1 && mlen == 0 && all_zero(opened, sizeof opened));
    free(copy);
}

static void test_messages(const api *v, size_t size)
{
    bool padded = v->is->format == NTRUGEN_SIGNATURE_PADDED;
    size_t length = 0, mlen = 0;
    CHECK(v->signature(sm, &length, size ? text : NULL, size, sk) == 0);
    CHECK(padded ? length == v->is->signature_size : length < v->is->signature_size);
    CHECK(v->verify(sm, length, text, size, pk) == 0 && v->verify(sm, length, text, size + 1, pk) == -1);

    /* In place, both ways. */
    memcpy(sm, text, size);
    CHECK(v->sign(sm, &length, sm, size, sk) == 0 && length <= size + v->is->signature_size);
    for (size_t i = 0; size == 33 && i < length; i++) {
        does_not_open(v, i);
        sm[i] ^= (uint8_t)(1 << i % 8);
        does_not_open(v, length);
        sm[i] ^= (uint8_t)(1 << i % 8);
    }
    CHECK(v->open(sm, &mlen, sm, length, pk) == 0 && mlen == size && memcmp(sm, text, size) == 0);
}

static void test_failures(const api *v)
{
    size_t length = 1;
    random_status = 1;
    CHECK(v->keypair(pk, sk) == -1 && v->signature(sm, &length, text, 1, sk) == -1 && length == 0);
    random_status = 0;
    sk[0] ^= 1;
    length = 1;
    CHECK(v->sign(sm, &length, text, 1, sk) == -1 && length == 0);
}

static void test_peer_file(signing_call *open, const char *key_name, const char *name)
{
    blob key = read_fixture(key_name), file = read_fixture(name),
         message = read_fixture("peer-keys/falcon/message.bin");
    size_t mlen = 0;
    CHECK(open(opened, &mlen, file.bytes, file.size, key.bytes) == 0);
    CHECK(mlen == message.size && memcmp(opened, message.bytes, mlen) == 0);
}

#define ROW(name, NAME, logn, format)                                                                        \
    {NG_NIST_VARIANT(NAME, logn, format),                                                                    \
     name##_crypto_sign_keypair,                                                                             \
     name##_crypto_sign_signature,                                                                           \
     name##_crypto_sign,                                                                                     \
     name##_crypto_sign_open,                                                                                \
     name##_crypto_sign_verify},

int main(void)
{
    const api variants[] = {NG_NIST_VARIANTS(ROW)};
    seeded_generator(&random_state, text, sizeof text);
    for (const api *v = variants; v < variants + sizeof variants / sizeof *v; v++) {
        test_keypair(v);
        for (size_t size = 0; size < sizeof text; size += 33)
            test_messages(v, size);
        test_failures(v);
    }
    test_peer_file(ntrugen_falcon512_crypto_sign_open, "peer-keys/falcon/pqclean-512.pk",
                   "peer-keys/falcon/pqclean-512.sm");
    test_peer_file(ntrugen_falcon1024_crypto_sign_open, "peer-keys/falcon/pqclean-1024.pk",
                   "peer-keys/falcon/pqclean-1024.sm");
    return 0;
}
