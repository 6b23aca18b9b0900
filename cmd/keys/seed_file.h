/* The text of a saved seed. Every later release must read what this one writes. */
#ifndef CMD_SEED_FILE_H
#define CMD_SEED_FILE_H

#include "cmd/keys/seed.h"

bytes seed_file_write(bytes value, key_name name, const fingerprint *first);

/* Reads the comment lines and overwrites them with spaces, so that the hex is left on its own lines. */
seed_notes seed_file_take_notes(bytes text, const char *file_name);

#endif
