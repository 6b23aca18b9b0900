/* A polynomial of big integers modulo x^m + 1, in the rows of digits that lib/kernels/backend.h defines. */
#ifndef NG_POLY_H
#define NG_POLY_H

#include "lib/base/arena.h"
#include "lib/kernels/backend.h"

typedef struct {
    int32_t *digits;
    unsigned logm;
    size_t rows;
} ng_poly;

NG_INLINE size_t ng_poly_size(ng_poly a)
{
    return a.rows << a.logm;
}

#endif
