/* Where keygen's seed comes from, and the file that backs it up. */
#ifndef CMD_SEED_H
#define CMD_SEED_H

#include "cmd/keys/fingerprint.h"
#include "cmd/keys/passphrase.h"

/* With a seed, this names one key. */
typedef struct {
    const ntrugen_scheme *scheme;
    ntrugen_rng rng;
    uint64_t index;
} key_name;

/* The comment lines of a saved seed. What it lacks is zero. */
typedef struct {
    key_name name;
    bool has_rng;
    fingerprint fingerprint;
} seed_notes;

typedef struct {
    bytes value;        /* empty until there is one */
    const char *source; /* for messages */
    seed_notes notes;
} seed;

/* Refuses seed options that contradict each other or have no effect. */
void seed_check_options(const arguments *args);

/* From --seed, --seed-file or --raw-seed-file. Without those it is empty. */
seed seed_read(const arguments *args);
/* Refuses a seed that is probably something else. */
void seed_check_for(const seed *given, const arguments *args, const ntrugen_scheme *scheme);

void seed_derive(seed *out, const arguments *args, bytes passphrase);
/* Shows the command that derives the same keys again. */
void seed_show_restore_command(const arguments *args, key_name name, uint64_t count,
                               const fingerprint *first);

void seed_draw(seed *out);
void seed_save(const seed *drawn, const char *path, key_name name, const fingerprint *first);

#endif
