/* Bech32m (BIP 350) under the prefix of our seeds, as it is copied from paper. A symbol is a value of five
 * bits. The time that a call takes depends on the layout of the text and on the place of a typo, and not on
 * the symbols. */
#ifndef NG_BECH32_H
#define NG_BECH32_H

#include "formats/containers/text.h"

/* With the separator. */
#define NG_BECH32_PREFIX "ntrugenseed1"
#define NG_BECH32_PREFIX_SIZE (sizeof NG_BECH32_PREFIX - 1)
#define NG_BECH32_CHECKSUM_SIZE 6
/* More than any line that we write has, so that a later version's is told from a damaged one. The code finds
 * any three wrong characters in a line of up to 1023. */
#define NG_BECH32_MAX_SYMBOLS 256

/* Writes the prefix, the symbols and their checksum, and returns the end. */
uint8_t *ng_bech32_write(uint8_t *out, const uint8_t *symbols, size_t count);

/* NTRUGEN_OK if the text is meant as one seed line, however many typos it has. Otherwise
 * NTRUGEN_ERR_NOT_A_SEED, NTRUGEN_ERR_SEED_IN_COMMENT or NTRUGEN_ERR_SEVERAL_SEEDS. */
NTRUGEN_MUST_USE ntrugen_status ng_bech32_recognise(ntrugen_span text);

typedef struct {
    uint8_t symbols[NG_BECH32_MAX_SYMBOLS];
    size_t count;         /* without the checksum; 0 if it did not get as far as the checksum */
    const uint8_t *fault; /* the wrong character, in the text; NULL if there is none or it is not known */
} ng_bech32;

/* Reads text that is meant as a seed line. The errors are NTRUGEN_ERR_SEED_TYPO, _CASE and _LENGTH. */
NTRUGEN_MUST_USE ntrugen_status ng_bech32_read(ng_bech32 *out, ntrugen_span text);

#endif
