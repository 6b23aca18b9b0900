/* A key as one line of JSON. */
#ifndef CMD_KEY_JSON_H
#define CMD_KEY_JSON_H

#include "cmd/io/process.h"
#include "ntrugen/formats.h"

/* More than it writes beside the hex of the two wire keys. */
#define JSON_FRAME_MAX 256

/* Writes at out->data and sets out->size. origin is NULL unless keygen made the key. */
ntrugen_status key_json_write(bytes *out, ntrugen_kind kind, const ntrugen_key *key,
                              const ntrugen_options *origin);

#endif
