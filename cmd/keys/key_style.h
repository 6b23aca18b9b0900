/* How a command writes a key: the output options, and the bytes that they give. */
#ifndef CMD_KEY_STYLE_H
#define CMD_KEY_STYLE_H

#include "cmd/keys/kdf.h"

typedef struct {
    ntrugen_format format; /* of the first key written; raw for json */
    bool json;
    bool encrypt; /* then the caller sets the cipher before it writes */
    cipher cipher;
} key_style;

/* What the options say before the key is known. */
key_style style_from_options(const arguments *args);
/* Settles the kind and the dialect, from the options or else from usual. Refuses what the scheme lacks, and
 * options that would have no effect. */
void style_fit(key_style *style, const arguments *args, const ntrugen_scheme *scheme, ntrugen_format usual);

bool style_is_binary(const key_style *style);
/* The style of the public key that goes with a private one. */
key_style style_of_public(const key_style *style);

/* Enough for one key of the scheme in any style. */
size_t style_capacity(const ntrugen_scheme *scheme);

/* Writes at out->data, which has style_capacity bytes, and sets out->size. origin is NULL unless keygen made
 * the key. Safe on any thread. */
ntrugen_status style_write(bytes *out, const key_style *style, const ntrugen_key *key,
                           const ntrugen_options *origin);
/* The same into new memory, for a key from elsewhere. source is where from, for a message. */
bytes style_encode(const key_style *style, const ntrugen_key *key, const char *source);

/* FILE_REPLACE under --force, and otherwise 0. */
unsigned force_flag(const arguments *args);

#endif
