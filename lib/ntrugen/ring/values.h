/* Between the coefficients of a public polynomial modulo Falcon's q and its values at the roots of x^n + 1.
 * Value i is at r^(2 rev(i) + 1), where r = 7^(1024/n) and rev reverses logn bits. */
#ifndef NG_VALUES_H
#define NG_VALUES_H

#include <stdint.h>

/* Both take and give entries in [0, q), and out may be in. */
void ng_values_of(uint16_t *out, const uint16_t *in, unsigned logn);
void ng_values_to_coefficients(uint16_t *out, const uint16_t *in, unsigned logn);

#endif
