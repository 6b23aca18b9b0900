/* A seed that the user gives, and the other things that are given by mistake. */
#ifndef CMD_SEED_INPUT_H
#define CMD_SEED_INPUT_H

#include "cmd/keys/seed.h"

/* Refuses two options that each give a seed. Returns whether there is one. */
bool seed_is_given(const arguments *args);

/* From --seed, --seed-file or --raw-seed-file, and unlocked. Without those it is empty. */
seed seed_read(const arguments *args);
/* Asks for the passphrase if there is need. */
void seed_unlock(seed *given, const arguments *args);

/* Refuses a size outside the range, and what may be two seeds or words, unless a fingerprint is going to
 * tell. */
void seed_check(const seed *given, const arguments *args, size_t least, size_t most);
/* The same for keygen, which also refuses what is probably a key of the scheme, and a file that may have
 * meant another first key than `name`. */
void seed_check_for(const seed *given, const arguments *args, key_name name);

#endif
