/* The comments of a seed in hex. Version 0.1.0 saved the scheme, the generator, the index and the fingerprint
 * in them, as in "# index: 7", and every later release must read those. */
#ifndef CMD_SEED_COMMENTS_H
#define CMD_SEED_COMMENTS_H

#include "cmd/keys/seed.h"

/* Reads the comment lines and overwrites them with spaces, so that the seed is left on its own lines. */
seed_notes seed_take_comments(bytes text, const char *file_name);

#endif
