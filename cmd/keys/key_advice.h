/* The way out, for a file that was given as a key and cannot be read as one. */
#ifndef CMD_KEY_ADVICE_H
#define CMD_KEY_ADVICE_H

#include "cmd/io/process.h"
#include "ntrugen/files.h"

/* The end of a message, from its semicolon on. Empty if there is nothing to add to the status. */
const char *key_advice(ntrugen_status status, const ntrugen_file_info *info, bytes content, const char *name);

#endif
