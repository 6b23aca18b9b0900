/* Passphrases, and the keys and seeds that Argon2id makes of them. */
#ifndef CMD_PASSPHRASE_H
#define CMD_PASSPHRASE_H

#include "cmd/cli/options.h"
#include "cmd/io/process.h"

#define PASSPHRASE_MAX 1024
#define DERIVED_SIZE 32

typedef enum {
    PASSPHRASE_TO_DERIVE,
    PASSPHRASE_TO_UNLOCK,
    PASSPHRASE_TO_PROTECT
} passphrase_use;

typedef struct {
    uint32_t memory_mib, passes;
} argon2_costs;

/* These enter into derived keys, so they never change. */
#define DEFAULT_COSTS ((argon2_costs){.memory_mib = 256, .passes = 3})

/* Reads the files of both passphrase options, so that they are known as inputs before outputs are checked. */
void passphrase_read_files(const arguments *args);
/* From the file that the use's option names, or else from the terminal. */
bytes passphrase_read(const arguments *args, passphrase_use use);

/* From --argon2-memory and --argon2-passes. */
argon2_costs costs_from_options(const arguments *args, argon2_costs usual);

/* Returns DERIVED_SIZE bytes in wiped memory. */
uint8_t *passphrase_derive(bytes passphrase, const void *salt, size_t salt_size, argon2_costs costs);

#endif
