/* A seed, and what came with it. */
#ifndef CMD_SEED_H
#define CMD_SEED_H

#include "cmd/io/process.h"
#include "cmd/keys/fingerprint.h"
#include "ntrugen/files.h"

/* With a seed, this names one key. */
typedef struct {
    const ntrugen_scheme *scheme;
    ntrugen_rng rng;
    uint64_t index;
} key_name;

/* What a saved seed says of its first key. What it lacks is zero. */
typedef struct {
    key_name name;
    bool has_rng;
    fingerprint fingerprint;

    /* The lines of comments that look like notes with a typo in the label, and what those would say. */
    size_t doubtful_scheme, doubtful_rng, doubtful_index;
    key_name doubtful;
} seed_notes;

typedef struct {
    bytes value;          /* empty until there is one */
    const char *source;   /* for messages; NULL if the user gave none */
    const char *encoding; /* "bech32m", "pem", "hex", "base64" or "raw" */
    seed_notes notes;
    bool has_checksum;
    bool may_be_two;   /* it is laid out as two seeds of 32 bytes would be */
    bool may_be_words; /* it is base64 of letters alone, as a passphrase in CamelCase is */
    bool as_typed;     /* it is derived as version 0.1.0 did, because --expect asked for that key */

    bool encrypted, locked; /* while it is locked, notes has only the header's word */
    ntrugen_kdf kdf;        /* zero unless it is encrypted */
    bytes text;
} seed;

/* Makes the key in work, which has ntrugen_work_size bytes. Safe on any thread. */
ntrugen_status seed_make_key(ntrugen_key *key, bytes value, key_name name, const ntrugen_backend *backend,
                             void *work);
_Noreturn void seed_fail_at(ntrugen_status status, uint64_t index);
fingerprint seed_fingerprint(bytes value, key_name name, const ntrugen_backend *backend);

/* A saved fingerprint guards every key of its seed. This ends the run unless the seed gives it. made is the
 * fingerprint of the key `name`, which saves making it again, and name stands in for what the notes lack. */
void seed_check_notes(const seed *given, key_name name, const fingerprint *made,
                      const ntrugen_backend *backend);

#endif
