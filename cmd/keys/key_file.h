/* Reading a key, for every command that takes one. */
#ifndef CMD_KEY_FILE_H
#define CMD_KEY_FILE_H

#include "cmd/keys/fingerprint.h"
#include "cmd/keys/passphrase.h"
#include "formats/containers/sealed.h"

typedef struct {
    const char *name; /* for messages */
    ntrugen_key key;  /* zero while it is locked */
    ntrugen_key_info info;
    fingerprint fingerprint;
    bool locked; /* then info and the fingerprint are the header's word, not yet authenticated */
    argon2_costs costs;
    bytes passphrase; /* that unlocked it */

    bytes content;
    ntrugen_decode_options options;
    ng_sealed_header header;
    void *work;
} key_file;

/* Reads and checks the command's key, under --input-dialect and --expect. An encrypted one stays locked. */
key_file key_file_read(const arguments *args, const char *path);
/* Reads a second key, with no expectation. like settles a dialect that the bytes and the options leave open.
 */
key_file key_file_read_other(const arguments *args, const char *path, const key_file *like);
/* Asks for the passphrase if there is need. */
void key_file_unlock(key_file *file, const arguments *args);

bool key_file_is_private(const key_file *file);
/* "public", "private" or "compact private" */
const char *key_file_kind(const key_file *file);

#endif
