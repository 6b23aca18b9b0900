/* Where new keys go: standard output or files, in groups. */
#ifndef CMD_DESTINATION_H
#define CMD_DESTINATION_H

#include "cmd/io/files.h"
#include "cmd/keys/fingerprint.h"
#include "cmd/keys/key_style.h"

#define PAIRS_PER_GROUP (FILES_GROUP_MAX / 2)

/* A key as it is written. Either part may be empty; the public one follows the private one in memory. */
typedef struct {
    bytes private_part, public_part;
    fingerprint fingerprint; /* if the destination has a use for it */
} written_key;

typedef struct {
    bool takes_private, takes_public, reports_each;
    bool keeps_public; /* NAME.pub is the file of --public, so it is there already */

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

/* Enough for both parts of a key. */
size_t destination_key_capacity(const ntrugen_scheme *scheme);
/* Writes the parts that the destination takes at text, for destination_take. origin is as for style_write.
 * Safe on any thread. */
ntrugen_status destination_encode(written_key *out, uint8_t *text, const destination *to,
                                  const key_style *style, const ntrugen_key *key,
                                  const ntrugen_options *origin);

/* Takes the next key. The last of the count delivers all that are held back. */
void destination_take(destination *to, const written_key *key);
/* Encodes and takes a key that keygen did not make. */
void destination_write(destination *to, const key_style *style, const ntrugen_key *key);
/* Delivers what is held back. */
void destination_flush(destination *to);
/* The same, where no more keys come after all. */
void destination_finish(destination *to);

#endif
