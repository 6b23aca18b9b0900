/* How keygen, pubkey and convert write a key: the output options, and the bytes that they give. */
#ifndef CMD_STYLE_H
#define CMD_STYLE_H

#include "cmd/keys/passphrase.h"
#include "formats/containers/sealed.h"

typedef struct {
    ntrugen_format format; /* of the first key written; raw for json */
    bool json;
    bool encrypt;
    ng_sealed_kdf kdf;
    const uint8_t *cipher_key;
} key_style;

/* What the options say before the key is known. */
key_style style_from_options(const arguments *args);
/* Settles the kind and the dialect, from the options or else from usual. Refuses what the scheme lacks. */
void style_fit(key_style *style, const arguments *args, const ntrugen_scheme *scheme, ntrugen_format usual);
/* Derives the cipher's key under a fresh salt, once for all the keys of a run. */
void style_protect(key_style *style, bytes passphrase, argon2_costs costs);

bool style_is_binary(const key_style *style);
/* The style of the public key that goes with a private one. */
key_style style_of_public(const key_style *style);

/* Enough for one key of the scheme in any style. */
size_t style_capacity(const ntrugen_scheme *scheme);

/* Writes at out->data, which has style_capacity bytes, and sets out->size. origin is NULL unless keygen made
 * the key; its index is the cipher's nonce, so without it a run encrypts one key only. Safe on any thread. */
ntrugen_status style_write(bytes *out, const key_style *style, const ntrugen_key *key,
                           const ntrugen_options *origin);

#endif
