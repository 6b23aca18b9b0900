/* ChaCha20-Poly1305 against RFC 8439. */
#include "lib/cipher/aead.h"
#include "lib/cipher/chacha20.h"
#include "lib/cipher/poly1305.h"
#include "tests/formats/fixture.h"

static const uint8_t PLAINTEXT[] =
    "Ladies and Gentlemen of the class of '99: If I could offer you only one tip "
    "for the future, sunscreen would be it.";
#define SIZE (sizeof PLAINTEXT - 1)

static bool matches(const uint8_t *bytes, size_t size, const char *hex)
{
    uint8_t expected[256];
    return test_from_hex(expected, sizeof expected, hex) == size && memcmp(bytes, expected, size) == 0;
}

/* Section 2.4.2. */
static void check_stream(void)
{
    uint8_t out[SIZE];
    ng_chacha20(out, PLAINTEXT, SIZE, TEST_SEED, (const uint8_t[12]){[7] = 0x4A}, 1);
    CHECK(matches(
        out, SIZE,
        "6e2e359a2568f98041ba0728dd0d6981e97e7aec1d4360c20a27afccfd9fae0bf91b65c5524733ab8f593dabcd62b357"
        "1639d624e65152ab8f530c359f0861d807ca0dbf500d6a6156a38e088a22b65e52bc514d16ccf806818ce91ab7793736"
        "5af90bbf74a35be6b40b8eedf2785e42874d"));
}

/* Appendix A.3, vectors 1 and 5 to 11, which try the carries and the last reduction. */
static void check_mac(void)
{
    static const struct {
        const char *key, *message, *tag;
    } VECTORS[] = {
        {"0000000000000000000000000000000000000000000000000000000000000000",
         "000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"
         "00000000000000000000000000000000",
         "00000000000000000000000000000000"},
        {"0200000000000000000000000000000000000000000000000000000000000000",
         "ffffffffffffffffffffffffffffffff", "03000000000000000000000000000000"},
        {"02000000000000000000000000000000ffffffffffffffffffffffffffffffff",
         "02000000000000000000000000000000", "03000000000000000000000000000000"},
        {"0100000000000000000000000000000000000000000000000000000000000000",
         "fffffffffffffffffffffffffffffffff0ffffffffffffffffffffffffffffff11000000000000000000000000000000",
         "05000000000000000000000000000000"},
        {"0100000000000000000000000000000000000000000000000000000000000000",
         "fffffffffffffffffffffffffffffffffbfefefefefefefefefefefefefefefe01010101010101010101010101010101",
         "00000000000000000000000000000000"},
        {"0200000000000000000000000000000000000000000000000000000000000000",
         "fdffffffffffffffffffffffffffffff", "faffffffffffffffffffffffffffffff"},
        {"0100000000000000040000000000000000000000000000000000000000000000",
         "e33594d7505e43b900000000000000003394d7505e4379cd010000000000000000000000000000000000000000000000"
         "01000000000000000000000000000000",
         "14000000000000005500000000000000"},
        {"0100000000000000040000000000000000000000000000000000000000000000",
         "e33594d7505e43b900000000000000003394d7505e4379cd010000000000000000000000000000000000000000000000",
         "13000000000000000000000000000000"},
    };
    for (size_t i = 0; i < NG_COUNT(VECTORS); i++) {
        uint8_t bytes[64];
        ng_poly1305 mac;
        test_from_hex(bytes, sizeof bytes, VECTORS[i].key);
        ng_poly1305_init(&mac, bytes);
        ng_poly1305_absorb_padded(&mac, bytes, test_from_hex(bytes, sizeof bytes, VECTORS[i].message));
        ng_poly1305_finish(&mac, bytes);
        CHECK(matches(bytes, 16, VECTORS[i].tag));
    }
}

/* Section 2.8.2, and then with each bit of what the opener gets changed. */
static void check_aead(void)
{
    struct {
        uint8_t key[32], nonce[12], associated[12], sealed[SIZE + NG_AEAD_TAG_SIZE];
    } in;
    for (size_t i = 0; i < sizeof in.key; i++)
        in.key[i] = (uint8_t)(0x80 + i);
    test_from_hex(in.nonce, sizeof in.nonce, "070000004041424344454647");
    test_from_hex(in.associated, sizeof in.associated, "50515253c0c1c2c3c4c5c6c7");
    ng_aead_seal(in.sealed, PLAINTEXT, SIZE, in.associated, sizeof in.associated, in.key, in.nonce);
    CHECK(matches(
        in.sealed, sizeof in.sealed,
        "d31a8d34648e60db7b86afbc53ef7ec2a4aded51296e08fea9e2b5a736ee62d63dbea45e8ca9671282fafb69da92728b"
        "1a71de0a9e060b2905d6a5b67ecd3b3692ddbd7f2d778b8c9803aee328091b58fab324e4fad675945585808b4831d7bc"
        "3ff4def08e4b7a9de576d26586cec64b61161ae10b594f09e26a7e902ecbd0600691"));

    uint8_t out[SIZE] = {0};
    for (size_t bit = 0; bit < 8 * sizeof in; bit++) {
        ((uint8_t *)&in)[bit / 8] ^= (uint8_t)(1 << bit % 8);
        CHECK(!ng_aead_open(out, in.sealed, SIZE, in.associated, sizeof in.associated, in.key, in.nonce));
        ((uint8_t *)&in)[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    CHECK(memcmp(out, (uint8_t[SIZE]){0}, SIZE) == 0);
    CHECK(ng_aead_open(out, in.sealed, SIZE, in.associated, sizeof in.associated, in.key, in.nonce));
    CHECK(memcmp(out, PLAINTEXT, SIZE) == 0);
}

/* Every size from 0 to 199, each keyed by the last two tags. The answer is OpenSSL's. */
static void check_sizes(void)
{
    uint8_t key[32];
    uint8_t bytes[200 + NG_AEAD_TAG_SIZE] = {0};
    memcpy(key, TEST_SEED, sizeof key);
    for (size_t size = 0; size < 200; size++) {
        uint8_t associated[37];
        memcpy(associated, bytes, sizeof associated);
        ng_aead_seal(bytes, bytes, size, associated, size % sizeof associated, key, key);
        memcpy(key + 16, key, 16);
        memcpy(key, bytes + size, 16);
    }
    CHECK(matches(key, sizeof key, "73d926d2e026e3127707c821e52cf6fff6aaee950e4a578906dacbd7ef21a295"));
}

int main(void)
{
    check_stream();
    check_mac();
    check_aead();
    check_sizes();
    return EXIT_SUCCESS;
}
