/* The kernels for polynomials modulo Falcon's q = 12289 and x^n + 1, in 16-bit lanes.
 *
 * An entry is any int16_t, and stands for its residue; it is centred if it is within 6144 of zero. The
 * spectrum of a polynomial is its values at the roots of x^n + 1. Their order is the table's own, so a
 * spectrum goes back only to the table that made it.
 *
 * Each kernel is written once, in body/modq*.h, on the operations of vec/shorts*.h. All are constant-time but
 * those whose names end in _var. Unless a kernel says otherwise, an output may be the same array as an input.
 */
#ifndef NG_MODQ_H
#define NG_MODQ_H

#include "lib/kernels/backend.h"

#define NG_MODQ 12289
#define NG_MODQ_MAX_LOGN 10
/* The greatest magnitude that a transform takes: 5q/4. */
#define NG_MODQ_ROOMY 15361

typedef struct ng_modq {
    size_t lanes; /* of 16 bits. n must be at least four times as much: ng_modq_for sees to that. */

    /* In place, from entries up to NG_MODQ_ROOMY to a spectrum. */
    void (*ntt)(int16_t *a, unsigned logn);
    /* In place, from a spectrum with entries up to NG_MODQ_ROOMY to centred coefficients. */
    void (*inverse_ntt)(int16_t *a, unsigned logn);
    /* d[i] = a[i] b[i], below q in magnitude. */
    void (*mul)(int16_t *d, const int16_t *a, const int16_t *b, size_t n);
    /* d[i] = a[i]/b[i], below q in magnitude. d is neither a nor b. Returns a mask: whether no b[i] is zero
     * modulo q. If one is, d means nothing. */
    uint32_t (*divide)(int16_t *d, const int16_t *a, const int16_t *b, size_t n);
    /* d[i] = a[i] - b[i], centred, for entries up to q in magnitude. */
    void (*subtract)(int16_t *d, const int16_t *a, const int16_t *b, size_t n);
    /* The sum of the squares of centred entries or, if that is 2^31 or more, some number from 2^31 to 2^36.
     */
    uint64_t (*squares)(const int16_t *a, size_t n);

    /* Reads n values of 14 bits, high bit first, from 14 n/8 bytes. Returns a mask: whether all are below q.
     */
    uint32_t (*unpack)(int16_t *a, const uint8_t *bytes, size_t n);
    /* Of `count` big-endian 16-bit words, copies those below 5q to a, and returns how many they are. It may
     * write `count` entries. */
    size_t (*keep_words_var)(uint16_t *a, const uint8_t *words, size_t count);
    /* In place, from unsigned words to entries that are at most 6145 in magnitude. */
    void (*reduce_words)(int16_t *a, size_t n);
} ng_modq;

/* The table to use at this degree. backend may be NULL. A small build has only one, and so it links no other
 * kernel for this. */
NG_INLINE const ng_modq *ng_modq_for(const ntrugen_backend *backend, unsigned logn)
{
    const ng_modq *modq = NTRUGEN_SMALL ? &ng_modq_scalar : ng_backend(backend)->modq;
    return NTRUGEN_SMALL || (size_t)1 << logn < 4 * modq->lanes ? &ng_modq_scalar : modq;
}

/* Root k is 2^16 psi^j, centred, where psi has the order 2048 and j is k with its 10 bits reversed. Row 1 has
 * 1/psi in place of psi. A small build keeps only the roots k < 32 and then the roots 32 k. */
extern const int16_t NG_MODQ_ROOTS[2][NTRUGEN_SMALL ? 64 : 1 << NG_MODQ_MAX_LOGN];

#endif
