/* Poly1305 (RFC 8439) of whole 16-byte blocks, which are all that the AEAD gives it. */
#ifndef NG_POLY1305_H
#define NG_POLY1305_H

#include <stddef.h>
#include <stdint.h>

/* Numbers are in five limbs of 26 bits. The sum's second limb may exceed that by a small carry. */
typedef struct {
    uint32_t r[5], sum[5];
    uint8_t s[16];
} ng_poly1305;

void ng_poly1305_init(ng_poly1305 *mac, const uint8_t key[32]);
/* Pads the data with zeros to a multiple of 16 bytes. */
void ng_poly1305_absorb_padded(ng_poly1305 *mac, const uint8_t *data, size_t size);
void ng_poly1305_finish(const ng_poly1305 *mac, uint8_t tag[16]);

#endif
