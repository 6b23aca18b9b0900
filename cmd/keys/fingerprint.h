/* Fingerprints as users see and type them. */
#ifndef CMD_FINGERPRINT_H
#define CMD_FINGERPRINT_H

#include "cmd/cli/options.h"
#include "ntrugen/text.h"

typedef struct {
    uint8_t digest[NTRUGEN_FINGERPRINT_SIZE];
    char hex[2 * NTRUGEN_FINGERPRINT_SIZE + 1]; /* lower case; empty for none */
} fingerprint;

fingerprint fingerprint_from_bytes(const uint8_t digest[NTRUGEN_FINGERPRINT_SIZE]);
fingerprint fingerprint_of(const ntrugen_key *key);
/* From hex or base64. */
bool fingerprint_parse(fingerprint *out, ntrugen_span text);
bool fingerprint_is_known(const fingerprint *print);
bool fingerprint_equal(const fingerprint *a, const fingerprint *b);

/* From --expect, or none. */
fingerprint fingerprint_from_options(const arguments *args);
/* Ends the run if there is an expected one and the key has another. source is where the key came from. */
void fingerprint_expect(const fingerprint *expected, const fingerprint *actual, const char *source);

#endif
