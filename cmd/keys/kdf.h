/* Argon2id: its costs, and the seeds and cipher keys that it makes of passphrases. */
#ifndef CMD_KDF_H
#define CMD_KDF_H

#include "cmd/keys/passphrase.h"
#include "ntrugen/files.h"

typedef struct {
    uint32_t memory_mib, passes;
} argon2_costs;

/* These enter into derived keys, so they never change. */
#define DEFAULT_COSTS ((argon2_costs){.memory_mib = 256, .passes = 3})

/* From --argon2-memory and --argon2-passes. */
argon2_costs costs_from_options(const arguments *args, argon2_costs usual);
/* Each cost, raised to its default if it is lower. */
argon2_costs costs_at_least_default(argon2_costs costs);
argon2_costs costs_of(const ntrugen_kdf *kdf);

/* 32 bytes, in wiped memory. */
bytes kdf_derive(bytes passphrase, bytes salt, argon2_costs costs);

/* What encrypts all the keys of a run, and its seed. */
typedef struct {
    ntrugen_kdf kdf;
    const uint8_t *key; /* NULL if nothing is encrypted */
} cipher;

/* Under a fresh salt. */
cipher cipher_new(bytes passphrase, argon2_costs costs);

/* Tries to open a file. It may be called again after NTRUGEN_ERR_PASSPHRASE. */
typedef ntrugen_status cipher_opener(void *file, const uint8_t *cipher_key);

/* Gets the passphrase of an encrypted file, and gives opener the cipher key of each spelling that the file
 * may be under, until one is right. Returns its last status. *passphrase becomes the one to encrypt again
 * under. */
ntrugen_status cipher_unlock(bytes *passphrase, const arguments *args, const char *name, ntrugen_kdf kdf,
                             cipher_opener *opener, void *file);

#endif
