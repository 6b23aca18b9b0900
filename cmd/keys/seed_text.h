/* Text to a seed: a seed line, an encrypted seed, or hex or base64 with comments. */
#ifndef CMD_SEED_TEXT_H
#define CMD_SEED_TEXT_H

#include "cmd/io/report.h"
#include "cmd/keys/seed.h"

/* No command takes a longer seed. value.size tells of one, and value.data then holds nothing. */
#define SEED_CAPACITY 1024

/* The text has a zero byte after it, and is changed. An encrypted seed stays locked.
 * is_argument: the text is from the command line, so bad text is a usage error. */
seed seed_from_text(bytes text, const char *source, bool is_argument);

/* Opens a locked seed, as a cipher_opener. */
ntrugen_status seed_open(void *locked, const uint8_t *cipher_key);

#endif
