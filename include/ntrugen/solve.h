/* The NTRU solver for a caller's own f and g, of any size that schemes on NTRU trapdoors use. See ntrugen(3).
 *
 * Polynomials are modulo x^degree + 1, constant term first. The three calls take the same last arguments:
 *
 * - degree is a power of two from 2 to NTRUGEN_SOLVE64_MAX_DEGREE.
 * - q is from 1 to NTRUGEN_SOLVE64_MAX_Q.
 * - squared_length is a public bound on |f|^2 + |g|^2, or UINT64_MAX for none. Time grows with the square of
 *   its logarithm, so give the one that the scheme enforces.
 * - backend may be NULL, for the fastest.
 * - work has ntrugen_solve64_work_size bytes, with any alignment. On return they hold no secret.
 *
 * If the degree, q, a coefficient or the length is beyond its limit, they give NTRUGEN_ERR_LIMITS at once. */
#ifndef NTRUGEN_SOLVE_H
#define NTRUGEN_SOLVE_H

#include "ntrugen.h"

#ifdef __cplusplus
extern "C" {
#endif

#define NTRUGEN_SOLVE64_MAX_DEGREE 4096
#define NTRUGEN_SOLVE64_MAX_COEFFICIENT 1048575 /* in magnitude: 2^20 - 1 */
#define NTRUGEN_SOLVE64_MAX_Q 1099511627775     /* 2^40 - 1 */

/* 0 if the degree or q is beyond its limit. */
NTRUGEN_API size_t ntrugen_solve64_work_size(size_t degree, uint64_t q, uint64_t squared_length);

/* Finds the one (F, G) with f G - g F = q for which every coefficient of (F f* + G g*)/(f f* + g g*) is in
 * [-1/2, 1/2).
 *
 * Its time depends only on the public arguments, the status, and the refinements that the pair needs: near a
 * tie, where f is nearly zero at a root, or where f and g differ much in size. Unless it is NULL,
 * *refinements counts them. It is 0 for all but about 2^-30 of Gaussian pairs near the bound.
 *
 * NTRUGEN_ERR_NOT_COPRIME: the resultants of f and g have a common factor.
 * NTRUGEN_ERR_TOO_LARGE: a coefficient of F or G does not fit 64 bits.
 * On error F and G hold no part of a result. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_solve64(int64_t *F, int64_t *G, uint32_t *refinements,
                                                            const int32_t *f, const int32_t *g, size_t degree,
                                                            uint64_t q, uint64_t squared_length,
                                                            const ntrugen_backend *backend, void *work,
                                                            size_t work_size);

/* h = g/f modulo q, in [0, q), or NTRUGEN_ERR_NOT_INVERTIBLE. q need not be prime. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_solve64_public(uint64_t *h, const int32_t *f,
                                                                   const int32_t *g, size_t degree,
                                                                   uint64_t q, uint64_t squared_length,
                                                                   const ntrugen_backend *backend, void *work,
                                                                   size_t work_size);

/* The squared length of (F, G) made orthogonal to all the multiples of (f, g), as *mantissa 2^*exponent, to
 * 50 bits. Its root and |(f, g)| are the two Gram-Schmidt lengths. It needs no solution, so a sampler can
 * test it first. NTRUGEN_ERR_TOO_LARGE if f and g are so near zero at one root that no solution would fit 64
 * bits. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_solve64_orthogonal(
    uint64_t *mantissa, int32_t *exponent, const int32_t *f, const int32_t *g, size_t degree, uint64_t q,
    uint64_t squared_length, const ntrugen_backend *backend, void *work, size_t work_size);

#ifdef __cplusplus
}
#endif
#endif
