/* Key files as people keep them: encrypted, inside a certificate, or beside other things. See ntrugen(3), and
 * ntrugen-formats(5) for the bytes.
 *
 * The library does not hash passphrases. The caller runs Argon2id, version 0x13, on NTRUGEN_KDF_LANES lanes,
 * with the costs and the salt of an ntrugen_kdf, and passes its 32 bytes as the cipher key. */
#ifndef NTRUGEN_FILES_H
#define NTRUGEN_FILES_H

#include "formats.h"

#ifdef __cplusplus
extern "C" {
#endif

#define NTRUGEN_CIPHER_KEY_SIZE 32
#define NTRUGEN_KDF_SALT_SIZE 16
#define NTRUGEN_KDF_LANES 4
#define NTRUGEN_KDF_MAX_MEMORY_MIB 4096
#define NTRUGEN_KDF_MAX_PASSES 32

typedef struct {
    uint32_t memory_mib, passes;         /* from 1 to the limits above; otherwise NTRUGEN_ERR_COST */
    uint8_t salt[NTRUGEN_KDF_SALT_SIZE]; /* random */
} ntrugen_kdf;

/* The part of an encrypted file that is in the clear. Nothing vouches for it until the file has been opened.
 */
typedef struct {
    const ntrugen_scheme *scheme;
    ntrugen_kdf kdf;
    uint8_t fingerprint[NTRUGEN_FINGERPRINT_SIZE];
} ntrugen_sealed_header;

/* Writes an encrypted private key, as a PEM block that is shorter than NTRUGEN_ENCODED_MAX. format is a
 * private or compact PEM format of the key's scheme; its dialect is only remembered. One cipher key may seal
 * any number of keys and seeds. *size, unless size is NULL, becomes the length, or 0 on error. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status
ntrugen_encode_sealed(void *out, size_t capacity, size_t *size, const ntrugen_key *key, ntrugen_format format,
                      const ntrugen_kdf *kdf, const uint8_t cipher_key[NTRUGEN_CIPHER_KEY_SIZE]);

/* What a public key was taken out of. Its signature, its dates and its names are not checked. */
typedef enum {
    NTRUGEN_CARRIER_NONE,
    NTRUGEN_CARRIER_CERTIFICATE,
    NTRUGEN_CARRIER_REQUEST
} ntrugen_carrier;

/* What ntrugen_decode_file found. After an error it holds as much as had been learned. */
typedef struct {
    ntrugen_key_info key;
    ntrugen_container container; /* the file's own; the key's is NTRUGEN_DER for DER inside hex or base64 */
    ntrugen_carrier carrier;
    /* The file holds more than the key and its public key, so writing the key over it would lose something:
     * another PEM block, text around the key, the rest of a certificate, or PKCS#8 attributes. */
    bool with_more;
    ntrugen_sealed_header sealed; /* if key.encrypted; otherwise zero */
} ntrugen_file_info;

/* All zero, or a NULL pointer, gives the defaults. */
typedef struct {
    ntrugen_decode_options decode;
    const uint8_t *cipher_key; /* NTRUGEN_CIPHER_KEY_SIZE bytes, or NULL */
    bool recompute_w;          /* BAT: disregard the w that is stored, and compute it from f, g, F and G */
} ntrugen_file_options;

/* ntrugen_decode, with more options and more to tell, in ntrugen_decode_work_size bytes. info may be NULL.
 *
 * NTRUGEN_ERR_ENCRYPTED: there is no cipher key, and the file needs one. info->sealed has the salt, and costs
 *   that are within the limits. Derive the key and call again.
 * NTRUGEN_ERR_PASSPHRASE: the cipher key is wrong, or a byte was changed. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_decode_file(ntrugen_key *key, ntrugen_file_info *info,
                                                                const void *data, size_t size,
                                                                const ntrugen_file_options *options,
                                                                void *work, size_t work_size);

#ifdef __cplusplus
}
#endif
#endif
