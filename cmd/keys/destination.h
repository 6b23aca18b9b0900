/* Where keygen's keys go: standard output or files, in groups. */
#ifndef CMD_DESTINATION_H
#define CMD_DESTINATION_H

#include "cmd/keys/fingerprint.h"
#include "cmd/keys/style.h"

/* A key as it is written. Either part may be empty; the public one follows the private one in memory. */
typedef struct {
    bytes private_part, public_part;
    fingerprint fingerprint; /* if the destination reports it */
} written_key;

typedef struct {
    bool takes_private, takes_public, reports_each;

    const char *pattern; /* NULL for standard output */
    unsigned flags;
    uint64_t first_index, count, taken, delivered;
    char *private_path, *public_path;
    fingerprint *fingerprints;
    bytes buffer;
    bool shows_progress;
} destination;

/* Refuses, before any work, what would fail later. */
destination destination_open(const arguments *args, const key_style *style, uint64_t first_index,
                             uint64_t count);

/* Takes the next key. The last of the count delivers all that are held back. */
void destination_take(destination *to, const written_key *key);
/* Delivers what is held back. */
void destination_flush(destination *to);

#endif
