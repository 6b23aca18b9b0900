/* The seed line: a whole backup of a key that survives being copied by hand. See ntrugen(3), and
 * ntrugen-formats(5) for the characters. It is written and read in constant time. */
#ifndef NTRUGEN_SEED_H
#define NTRUGEN_SEED_H

#include "files.h"

#ifdef __cplusplus
extern "C" {
#endif

/* No seed line with its newline, and no encrypted seed, is longer. */
#define NTRUGEN_SEED_LINE_MAX 142
#define NTRUGEN_SEED_SEALED_MAX 416

/* All that ntrugen_keygen needs. Wipe it with ntrugen_wipe. */
typedef struct {
    const ntrugen_scheme *scheme;
    ntrugen_rng rng;
    uint64_t index; /* of the first key */
    size_t size;    /* from NTRUGEN_SEED_MIN to NTRUGEN_SEED_MAX */
    uint8_t bytes[NTRUGEN_SEED_MAX];
} ntrugen_seed;

/* Writes the line in lower case, and a newline but no NUL. *size, unless size is NULL, becomes the length, or
 * 0 on error. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_seed_encode(void *out, size_t capacity, size_t *size,
                                                                const ntrugen_seed *seed);

/* The same, encrypted as a PEM block. fingerprint is that of the seed's first key, and stays in the clear. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status
ntrugen_seed_encode_sealed(void *out, size_t capacity, size_t *size, const ntrugen_seed *seed,
                           const uint8_t fingerprint[NTRUGEN_FINGERPRINT_SIZE], const ntrugen_kdf *kdf,
                           const uint8_t cipher_key[NTRUGEN_CIPHER_KEY_SIZE]);

typedef struct {
    bool encrypted;
    ntrugen_sealed_header sealed; /* if encrypted; otherwise zero */
    size_t line, column;          /* where the error is, from 1; 0 if that is not known */
} ntrugen_seed_info;

/* Reads a seed line, in either case, or an encrypted seed. It skips a byte order mark, white space and
 * hyphens anywhere, and comments from # to the end of a line. info and cipher_key may be NULL. On error *seed
 * is zero.
 *
 * NTRUGEN_ERR_NOT_A_SEED: the text is not meant as either. It may be a bare seed, for ntrugen_text_decode.
 *   After any other error, do not try that.
 * NTRUGEN_ERR_SEED_TYPO: info says where, if one wrong character explains it.
 * NTRUGEN_ERR_SEED_LENGTH, _SEED_CASE, _SEED_VERSION, _SEED_IN_COMMENT, _SEVERAL_SEEDS: as their texts say.
 * NTRUGEN_ERR_ENCRYPTED, NTRUGEN_ERR_PASSPHRASE: as for ntrugen_decode_file. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_seed_decode(ntrugen_seed *seed, ntrugen_seed_info *info,
                                                                const void *text, size_t size,
                                                                const uint8_t *cipher_key);

#ifdef __cplusplus
}
#endif
#endif
