/* keygen's output options, for a command that comes by one new pair in another way. */
#ifndef CMD_PAIR_OUTPUT_H
#define CMD_PAIR_OUTPUT_H

#include "cmd/keys/destination.h"

typedef struct {
    const arguments *args;
    key_style style;
    argon2_costs costs;
    destination to;
} pair_output;

/* Refuses, before any work, what would fail later. Call it once the inputs have been read. `usual` are the
 * costs of an encryption unless the options give others. */
pair_output pair_output_open(const arguments *args, const ntrugen_scheme *scheme, argon2_costs usual);
/* Asks for a new passphrase if the options want one, and writes the pair. */
void pair_output_write(pair_output *out, const ntrugen_key *key);

#endif
