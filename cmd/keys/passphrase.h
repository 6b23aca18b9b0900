/* Passphrases, from a file or from the terminal. */
#ifndef CMD_PASSPHRASE_H
#define CMD_PASSPHRASE_H

#include "cmd/cli/options.h"
#include "cmd/io/process.h"

#define PASSPHRASE_MAX 1024

/* A passphrase or a salt. Systems give different bytes for the same typing, so the normal form is the one
 * that is used. Version 0.1.0 used the typed bytes, and what it stored must still open. */
typedef struct {
    bytes typed;
    bytes normal; /* NFC */
    bool stable;  /* it has no character that Unicode has yet to assign, so its NFC will never change */
} spelling;

/* Needs UTF-8. */
spelling spelling_of(bytes typed);
bool spelling_is_normal(spelling text);
/* Whether version 0.1.0 took the typed bytes. If not, nothing is stored under them. */
bool spelling_was_accepted(spelling text);

/* To follow "the salt", if a spelling is not stable. */
#define UNSTABLE_SPELLING                                                                                    \
    "has a character that Unicode has yet to assign, so a later release may read it otherwise"

typedef enum {
    PASSPHRASE_TO_DERIVE,
    PASSPHRASE_TO_UNLOCK,
    PASSPHRASE_TO_PROTECT
} passphrase_use;

/* Reads the files of both passphrase options, so that they are known as inputs before outputs are checked. */
void passphrase_read_files(const arguments *args);
/* From the file that the use's option names, or else from the terminal. */
spelling passphrase_read(const arguments *args, passphrase_use use);

#endif
