/* Whoever finds NAME.pub beside NAME takes them for a pair. A public key that is written alone keeps that
 * true. */
#ifndef CMD_NEIGHBOUR_H
#define CMD_NEIGHBOUR_H

#include "cmd/keys/fingerprint.h"

typedef enum {
    NEIGHBOUR_ABSENT,
    NEIGHBOUR_SAME_KEY,
    NEIGHBOUR_OTHER_KEY,
    NEIGHBOUR_UNKNOWN /* a file, but no key that can be read here */
} neighbour;

/* What the file at path is to the key with this fingerprint. Memory does not grow with the calls. */
neighbour neighbour_of(const char *path, const fingerprint *print);
_Noreturn void neighbour_refuse(const char *path, neighbour found);

/* Refuses an output that is named NAME.pub, if NAME holds another key. out may be NULL. */
void neighbour_check(const char *out, const fingerprint *print);
/* Whether out.pub holds another key. */
bool neighbour_has_other_public(const char *out, const fingerprint *print);

#endif
