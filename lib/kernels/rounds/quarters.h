/* ChaCha and BLAKE2 both mix a state of 4 x 4 words, four words at a time. */
#ifndef NG_QUARTERS_H
#define NG_QUARTERS_H

#include "lib/base/config.h"

#define NG_QUARTERS 8

typedef struct {
    int a, b, c, d;
} ng_quarter;

/* The four columns, and then the four diagonals. */
NG_INLINE ng_quarter ng_quarter_at(int i)
{
    int slant = i >> 2;
    return (ng_quarter){i & 3, 4 + ((i + slant) & 3), 8 + ((i + 2 * slant) & 3), 12 + ((i + 3 * slant) & 3)};
}

#endif
