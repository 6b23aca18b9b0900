/* Unicode's Normalization Form C (UAX #15), in which the same typing is the same text on every system. */
#ifndef CMD_NFC_H
#define CMD_NFC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A character falls into at most this many. */
#define NFC_PARTS_MAX 4

bool nfc_is_assigned(uint32_t c);

/* Writes the normal form of count characters, and returns its length. out has room for NFC_PARTS_MAX * count.
 * An unassigned character combines with nothing. A run of n accents takes up to n^2 steps. */
size_t nfc_normalize(uint32_t *out, const uint32_t *text, size_t count);

#endif
