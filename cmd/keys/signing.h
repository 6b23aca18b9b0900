/* The inputs that sign and verify share. */
#ifndef CMD_SIGNING_H
#define CMD_SIGNING_H

#include "cmd/keys/key_file.h"
#include "ntrugen/sign.h"

/* The file is read in pieces, so its size does not matter. */
ntrugen_message open_message(const char *path);

/* From --key. */
key_file read_falcon_key(const arguments *args);

#endif
