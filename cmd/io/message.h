/* A message to sign or verify, which is streamed from a file. */
#ifndef CMD_MESSAGE_H
#define CMD_MESSAGE_H

#include "ntrugen/sign.h"

/* A NULL path, or "-", is standard input. */
ntrugen_message open_message(const char *path);

#endif
