/* The encrypted private key, which docs/formats.md describes byte by byte.
 *
 * The caller runs Argon2id (version 0x13, NG_SEALED_LANES lanes, 32 bytes out) with the costs and the salt
 * of an ng_sealed_kdf, and passes the result as cipher_key. */
#ifndef NG_SEALED_H
#define NG_SEALED_H

#include "ntrugen/formats.h"

#define NG_SEALED_KEY_SIZE 32
#define NG_SEALED_SALT_SIZE 16
#define NG_SEALED_LANES 4
#define NG_SEALED_MAX_MEMORY_MIB 4096
#define NG_SEALED_MAX_PASSES 32

typedef struct {
    uint32_t memory_mib, passes; /* from 1 to the limits above */
    uint8_t salt[NG_SEALED_SALT_SIZE];
} ng_sealed_kdf;

/* What can be read without the passphrase. None of it is authenticated until the key has been opened. */
typedef struct {
    const ntrugen_scheme *scheme;
    ntrugen_format format; /* what the key would be without encryption; the container is PEM */
    ng_sealed_kdf kdf;
    uint8_t fingerprint[NTRUGEN_FINGERPRINT_SIZE];
} ng_sealed_header;

/* Writes the PEM block, which is shorter than NTRUGEN_ENCODED_MAX. format is a private or compact PEM format
 * of the key's scheme; its dialect is only remembered.
 *
 * serial is the nonce. Draw a fresh salt for each run, and give each key of the run another serial, such as
 * its index. *size is 0 on error. */
NTRUGEN_MUST_USE ntrugen_status ng_encode_sealed(void *out, size_t capacity, size_t *size,
                                                 const ntrugen_key *key, ntrugen_format format,
                                                 const ng_sealed_kdf *kdf,
                                                 const uint8_t cipher_key[NG_SEALED_KEY_SIZE],
                                                 uint64_t serial);

/* ntrugen_decode, for files that may be encrypted. With a NULL cipher_key such a file gives
 * NTRUGEN_ERR_ENCRYPTED and fills in *header, whose costs are within the limits; call again with the derived
 * key. A wrong one, or a changed byte, gives NTRUGEN_ERR_PASSPHRASE. info and header may be NULL. */
NTRUGEN_MUST_USE ntrugen_status ng_decode_sealed(ntrugen_key *key, ntrugen_key_info *info,
                                                 ng_sealed_header *header, const uint8_t *cipher_key,
                                                 const void *data, size_t size,
                                                 const ntrugen_decode_options *options, void *work,
                                                 size_t work_size);

/* ---- For the reader: the bytes inside the PEM block ---- */

#define NG_SEALED_HEADER_SIZE 88
#define NG_SEALED_MAX (NG_SEALED_HEADER_SIZE + NTRUGEN_WIRE_MAX + 16)

/* Checks the header, and that the size agrees with it. */
NTRUGEN_MUST_USE ntrugen_status ng_sealed_read_header(ng_sealed_header *header, const uint8_t *bytes,
                                                      size_t size);
/* Decrypts the wire key, in bytes that passed that check. It writes nothing unless they are authentic. */
NTRUGEN_MUST_USE ntrugen_status ng_sealed_open(uint8_t *wire, const uint8_t *bytes, size_t size,
                                               const uint8_t cipher_key[NG_SEALED_KEY_SIZE]);

#endif
