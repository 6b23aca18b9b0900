#include "lib/cipher/aead.h"

#include "lib/base/bytes.h"
#include "lib/base/ct.h"
#include "lib/cipher/chacha20.h"
#include "lib/cipher/poly1305.h"

static void authenticate(uint8_t tag[NG_AEAD_TAG_SIZE], const uint8_t *ciphertext, size_t size,
                         const uint8_t *associated, size_t associated_size, const uint8_t *key,
                         const uint8_t *nonce)
{
    uint8_t one_time_key[32] = {0};
    ng_chacha20(one_time_key, one_time_key, sizeof one_time_key, key, nonce, 0);
    uint8_t sizes[16];
    ng_store64(sizes, associated_size);
    ng_store64(sizes + 8, size);

    ng_poly1305 mac;
    ng_poly1305_init(&mac, one_time_key);
    ng_poly1305_absorb_padded(&mac, associated, associated_size);
    ng_poly1305_absorb_padded(&mac, ciphertext, size);
    ng_poly1305_absorb_padded(&mac, sizes, sizeof sizes);
    ng_poly1305_finish(&mac, tag);
}

void ng_aead_seal(uint8_t *out, const uint8_t *plaintext, size_t size, const uint8_t *associated,
                  size_t associated_size, const uint8_t key[NG_AEAD_KEY_SIZE],
                  const uint8_t nonce[NG_AEAD_NONCE_SIZE])
{
    ng_chacha20(out, plaintext, size, key, nonce, 1);
    authenticate(out + size, out, size, associated, associated_size, key, nonce);
    NG_DECLASSIFY(out, size + NG_AEAD_TAG_SIZE); /* Ciphertext is made to be seen. */
}

bool ng_aead_open(uint8_t *out, const uint8_t *sealed, size_t size, const uint8_t *associated,
                  size_t associated_size, const uint8_t key[NG_AEAD_KEY_SIZE],
                  const uint8_t nonce[NG_AEAD_NONCE_SIZE])
{
    uint8_t tag[NG_AEAD_TAG_SIZE];
    authenticate(tag, sealed, size, associated, associated_size, key, nonce);
    /* Public: this is the result. */
    if (ct_reveal(ct_differ(tag, sealed + size, sizeof tag)))
        return false;
    ng_chacha20(out, sealed, size, key, nonce, 1);
    return true;
}
