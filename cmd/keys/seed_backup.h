/* A fresh seed, and the file that --save-seed keeps it in. */
#ifndef CMD_SEED_BACKUP_H
#define CMD_SEED_BACKUP_H

#include "cmd/keys/kdf.h"
#include "cmd/keys/seed.h"

bytes seed_draw(void);
/* The seed is encrypted if the cipher has a key. first is the fingerprint of the key `name`. */
void seed_save(const char *path, bytes value, key_name name, const fingerprint *first, const cipher *sealing);

#endif
