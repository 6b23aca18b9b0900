/* Reading a key, for every command that takes one. */
#ifndef CMD_KEY_FILE_H
#define CMD_KEY_FILE_H

#include "cmd/keys/fingerprint.h"
#include "cmd/keys/kdf.h"

typedef struct {
    const char *name; /* for messages */
    ntrugen_status status;
    ntrugen_key key; /* zero while it is locked */
    ntrugen_file_info info;
    fingerprint fingerprint;
    bool locked;      /* then info and the fingerprint are the header's word, not yet authenticated */
    bytes passphrase; /* that unlocked it */

    bytes content;
    ntrugen_file_options options;
    void *work;
} key_file;

/* Reads and checks the command's key, under --input-dialect and --expect. An encrypted one stays locked. */
key_file key_file_read(const arguments *args, const char *path);
/* The same for --key, which must be a Falcon key. */
key_file key_file_read_falcon(const arguments *args);
/* Reads a second key, with no expectation. usual is the dialect where bytes and options cannot tell. */
key_file key_file_read_other(const arguments *args, const char *path, ntrugen_dialect usual);

/* The two halves of key_file_read, for a caller that also takes what is no key. */
key_file key_file_try(const arguments *args, const char *path);
void key_file_accept(const key_file *file, const arguments *args);

/* Asks for the passphrase if there is need. */
void key_file_unlock(key_file *file, const arguments *args);

bool key_file_is_private(const key_file *file);
/* "public", "private" or "compact private" */
const char *key_file_kind(const key_file *file);
/* "certificate" or "certificate request", or NULL if the key was in neither. */
const char *key_file_carrier(const key_file *file);

#endif
