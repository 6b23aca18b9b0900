/* What the table of schemes and the arithmetic under it both need. */
#ifndef NG_LIMITS_H
#define NG_LIMITS_H

#include <stdint.h>

/* Of a key, of the NTT and of the FFTs. */
#define NG_MAX_LOGN 10
#define NG_MAX_DEGREE (1 << NG_MAX_LOGN)

/* A bound on a real number: mantissa / 2^exponent, with the mantissa in [2^61, 2^62). */
typedef struct {
    uint64_t mantissa;
    uint8_t exponent;
} ng_real;

#endif
