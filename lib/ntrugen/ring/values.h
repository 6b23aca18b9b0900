/* Between the coefficients of a public polynomial modulo Falcon's q and its values at the roots of x^n + 1.
 * Value i is at r^(2 rev(i) + 1), where r = 7^(1024/n) and rev reverses logn bits. */
#ifndef NG_VALUES_H
#define NG_VALUES_H

#include "lib/ntrugen/ring/field.h"
#include "lib/ntrugen/ring/limits.h"

/* The size of the array that they keep on the stack. */
#define NG_VALUES_STACK (NG_ALIGNMENT + NG_FIELD_BYTES(NG_MAX_LOGN) + sizeof(uint32_t) * NG_MAX_DEGREE)

/* Both take and give entries in [0, q), and out may be in. */
void ng_values_of(uint16_t *out, const uint16_t *in, unsigned logn);
void ng_values_to_coefficients(uint16_t *out, const uint16_t *in, unsigned logn);

#endif
