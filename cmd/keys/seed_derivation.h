/* --from-passphrase: the seed that a passphrase and a salt give. */
#ifndef CMD_SEED_DERIVATION_H
#define CMD_SEED_DERIVATION_H

#include "cmd/keys/kdf.h"
#include "cmd/keys/seed.h"

/* From --salt. */
spelling salt_from_options(const arguments *args);

/* The seed of the normal forms; or that of the typed bytes, if its key `first` is the one of --expect. */
seed seed_derive(const arguments *args, spelling passphrase, spelling salt, key_name first);

/* Shows the command that derives the same keys again. */
void seed_show_restore_command(const arguments *args, key_name name, uint64_t count,
                               const fingerprint *first);

#endif
