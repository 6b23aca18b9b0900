/* The inputs that sign and verify share. */
#ifndef CMD_SIGNING_H
#define CMD_SIGNING_H

#include "cmd/io/message.h"
#include "cmd/keys/key_file.h"

/* From --key. */
key_file read_falcon_key(const arguments *args);

#endif
