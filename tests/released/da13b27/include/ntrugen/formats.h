/* Keys to bytes and back. See ntrugen(3), and ntrugen-formats(5) for the bytes.
 *
 * Nothing here allocates, keeps state or does I/O, and no buffer needs alignment. Private keys are written
 * and read in constant time. Outputs must not overlap inputs. */
#ifndef NTRUGEN_FORMATS_H
#define NTRUGEN_FORMATS_H

#include <stdbool.h>

#include "ntrugen.h"

#ifdef __cplusplus
extern "C" {
#endif

#define NTRUGEN_FINGERPRINT_SIZE 32
/* No wire key, public wire key, or key in any format is longer. */
#define NTRUGEN_WIRE_MAX 6030
#define NTRUGEN_PUBLIC_MAX 2440
#define NTRUGEN_ENCODED_MAX 12061
/* ntrugen_decode refuses more. */
#define NTRUGEN_INPUT_MAX 1048576

typedef enum {
    NTRUGEN_PUBLIC,
    NTRUGEN_PRIVATE,
    NTRUGEN_COMPACT /* Hawk's seed-only private key, or BAT's short one */
} ntrugen_kind;

typedef enum {
    NTRUGEN_RAW, /* the wire format */
    NTRUGEN_HEX, /* the same in lower case, and a newline */
    NTRUGEN_DER, /* PKCS#8 or SubjectPublicKeyInfo: falcon-512, falcon-1024, and Hawk unless compact */
    NTRUGEN_PEM  /* the DER where there is one, and otherwise the wire format under a label of ours */
} ntrugen_container;

/* All but the first are for falcon-512 and falcon-1024. Hawk's one DER form counts as Bouncy Castle's too. */
typedef enum {
    NTRUGEN_DIALECT_DEFAULT,        /* the scheme's own bytes; in Falcon's DER and PEM, OpenSSL's form */
    NTRUGEN_DIALECT_OPENSSL,        /* DER and PEM */
    NTRUGEN_DIALECT_OPENSSL_PADDED, /* DER and PEM */
    NTRUGEN_DIALECT_BOUNCYCASTLE,   /* DER and PEM */
    NTRUGEN_DIALECT_FN_DSA_0_4,     /* raw and hex */
    NTRUGEN_DIALECT_ITZMEANJAN      /* raw and hex */
} ntrugen_dialect;

/* For example (ntrugen_format){.kind = NTRUGEN_PRIVATE, .container = NTRUGEN_PEM}. */
typedef struct {
    ntrugen_kind kind;
    ntrugen_container container;
    ntrugen_dialect dialect;
} ntrugen_format;

/* Each gives NULL past its last value. */
/* "public", "private" or "compact" */
NTRUGEN_API const char *ntrugen_kind_name(ntrugen_kind kind);
/* "raw", "hex", "der" or "pem" */
NTRUGEN_API const char *ntrugen_container_name(ntrugen_container container);
/* "default", "openssl", "openssl-padded", "bouncycastle", "fn-dsa-0.4" or "itzmeanjan" */
NTRUGEN_API const char *ntrugen_dialect_name(ntrugen_dialect dialect);

/* ---- Writing ----
 *
 * Sizes are exact, and text ends in a newline but no NUL. After an error an output holds nothing of the key.
 *
 * NTRUGEN_ERR_UNSUPPORTED: the scheme has no such format.
 * NTRUGEN_ERR_NOT_PRIVATE: a private format was asked of a public key.
 * NTRUGEN_ERR_NO_COMPACT: the key came from elsewhere, and its compact form would expand to other bytes. */

/* 0 if scheme is NULL or has no such kind of key. */
NTRUGEN_API size_t ntrugen_wire_size(const ntrugen_scheme *scheme, ntrugen_kind kind);

/* Both wire keys at once. kind is NTRUGEN_PRIVATE or NTRUGEN_COMPACT. This is the fastest way, and the one
 * for firmware: it needs little stack, and links none of the other formats. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_encode_pair(uint8_t *private_key, size_t private_capacity,
                                                                uint8_t *public_key, size_t public_capacity,
                                                                const ntrugen_key *key, ntrugen_kind kind);

/* 0 if scheme is NULL or has no such format. */
NTRUGEN_API size_t ntrugen_encoded_size(const ntrugen_scheme *scheme, ntrugen_format format);

/* Writes one key in any format. *size, unless size is NULL, becomes ntrugen_encoded_size, or 0 on error. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_encode(void *out, size_t capacity, size_t *size,
                                                           const ntrugen_key *key, ntrugen_format format);

/* SHAKE256 of the public wire key, whatever format the key came in. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_fingerprint(uint8_t out[NTRUGEN_FINGERPRINT_SIZE],
                                                                const ntrugen_key *key);

/* ---- Reading ----
 *
 * A private key is checked in full, and the status names the first test that failed. As with
 * ntrugen_keygen, on success *key points into work; call ntrugen_key_wipe when done. A public key has
 * key->f == NULL. On error *key is zero and work holds no secret. The input must not lie in work. */

/* Reads exactly one wire key of a known scheme and kind. work has ntrugen_work_size bytes, and backend may
 * be NULL. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_decode_wire(ntrugen_key *key,
                                                                const ntrugen_scheme *scheme,
                                                                ntrugen_kind kind, const uint8_t *bytes,
                                                                size_t size, const ntrugen_backend *backend,
                                                                void *work, size_t work_size);

/* What ntrugen_decode found. After an error it holds as much as had been learned. */
typedef struct {
    const ntrugen_scheme *scheme; /* NULL if unknown, and then so are the kind and the dialect */
    ntrugen_format format;
    bool encrypted;   /* in the command's encrypted container */
    bool headerless;  /* a Falcon key without its first byte */
    bool old_oid;     /* under an identifier that current software no longer writes */
    bool with_public; /* a public PEM block stood beside the private one, and matched it */
    size_t size;      /* bytes inside the hex or the PEM block, or of the binary file; 0 if unknown */
    size_t line;      /* where an error in text is, from 1; otherwise 0 */
} ntrugen_key_info;

/* All zero, or a NULL pointer, gives the defaults. */
typedef struct {
    /* Settles NTRUGEN_ERR_AMBIGUOUS: the public keys of fn-dsa-0.4 and itzmeanjan look alike.
     * It has no effect where the bytes tell. */
    ntrugen_dialect dialect;
    const ntrugen_backend *backend;
} ntrugen_decode_options;

/* Enough for ntrugen_decode, whatever the input. */
NTRUGEN_API size_t ntrugen_decode_work_size(void);

/* Reads a key in any format, and works out which from the content. Text is read leniently and bytes
 * strictly. A file with a private and a public PEM block gives the private key. info may be NULL. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_decode(ntrugen_key *key, ntrugen_key_info *info,
                                                           const void *data, size_t size,
                                                           const ntrugen_decode_options *options, void *work,
                                                           size_t work_size);

#ifdef __cplusplus
}
#endif
#endif
