/* The complex roots of both FFTs. Entry m + j, for j < m and m a power of two, is the root of block j at
 * the level with m blocks: exp(i pi rev(2 m + j)/1024), where rev reverses ten bits. Entry 0 is unused. */
#ifndef NG_ROOTS_H
#define NG_ROOTS_H

#include <stdint.h>

#define NG_ROOT_COUNT 512

/* Times 2^31, rounded. */
extern const int32_t NG_NARROW_COSINES[NG_ROOT_COUNT], NG_NARROW_SINES[NG_ROOT_COUNT];
/* Cosines and sines times 2^63, rounded. */
extern const int64_t NG_ROOTS[2][NG_ROOT_COUNT];

#endif
