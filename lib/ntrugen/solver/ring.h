/* Exact arithmetic on a basis (f, g, F, G), modulo one prime: at first NG_PRIMES[0], and after
 * ng_ring_choose_prime one for which f is a unit.
 *
 * A fast build keeps the spectra of the four polynomials and the reciprocals of the Gram polynomial. A
 * small build recomputes them in a temporary array whenever they are asked for. The code that uses a ring is
 * the same in both. */
#ifndef NG_RING_H
#define NG_RING_H

#include "lib/kernels/backend.h"
#include "lib/ntrugen/ring/field.h"
#include "lib/ntrugen/solver/quotient.h"

typedef enum {
    NG_SMALL_F,
    NG_SMALL_G,
    NG_BIG_F,
    NG_BIG_G,
    NG_MEMBERS
} ng_member;

/* Until the prime is chosen, F and G do not exist. Their places keep f and g modulo a second prime. */
#define NG_RING_PRIMES (NG_MEMBERS / 2)

typedef struct {
    ng_field field;
    const int8_t *members[NG_MEMBERS]; /* the owner sets the last two */
    uint32_t length;                   /* |f|^2 + |g|^2 */
    ng_arena store;                    /* what a fast build has left for keeping things */
    uint32_t *spectra[NG_MEMBERS];
    unsigned known;                                   /* a bit for each of those */
    ng_reciprocal reciprocals[NTRUGEN_SMALL ? 1 : 2]; /* for weight 1, and for the scheme's own */
#if !NTRUGEN_SMALL
    int32_t *quotient; /* see ng_ring_keep_quotient */
#endif
} ng_ring;

/* What a ring takes for as long as it is in use: its field, and the spectra and two reciprocals if it keeps
 * them. */
#define NG_RING_BYTES(logn)                                                                                  \
    (NG_FIELD_BYTES(logn) + (NTRUGEN_SMALL ? 0 : (NG_MEMBERS + 2) * NG_ALIGNED((size_t)4 << (logn))))

/* A `temp` is a temporary array of n words, and `temps` are several in a row: this takes three. */
#define NG_TAKE_TEMPS(arena, n) NG_TAKE(arena, uint32_t, 3 * (n))

/* f and g have |f|^2 + |g|^2 <= 2^17, and stay where they are. */
void ng_ring_open(ng_ring *ring, const int8_t *f, const int8_t *g, unsigned logn,
                  const ntrugen_backend *backend, ng_arena store);

/* Before the prime is chosen: the spectrum of f or g in a field of the full degree, modulo NG_PRIMES[i].
 * It is either one that is kept, or `temp`. */
const uint32_t *ng_ring_spectrum_modulo(ng_ring *ring, const ng_field *field, size_t i, ng_member member,
                                        uint32_t *temp);

/* Moves to a prime for which f is a unit: one near 2^31 if `wide`, and otherwise near 2^28. Call it once,
 * before anything that involves F or G. It takes n words of scratch. */
void ng_ring_choose_prime(ng_ring *ring, bool wide, ng_arena scratch);

/* Asks the solver to leave (F f* + G g*)/(f f* + g g*), times 2^32. That takes the place of the second
 * reciprocal, so call it at most once for a ring, and only if no weight but 1 is used. ng_ring_quotient has
 * the result, or NULL if nobody asked or the build is small. */
void ng_ring_keep_quotient(ng_ring *ring);

NG_INLINE int32_t *ng_ring_quotient(const ng_ring *ring)
{
#if NTRUGEN_SMALL
    (void)ring;
    return NULL;
#else
    return ring->quotient;
#endif
}

NG_INLINE ng_extent ng_ring_measure(const ng_ring *ring, const int32_t *a)
{
    size_t n = ng_degree(&ring->field);
    return ng_kernels(ring->field.backend, n)->measure(a, n);
}

/* Either the spectrum that is kept, or `temp` with the spectrum in it. */
const uint32_t *ng_ring_spectrum(ng_ring *ring, ng_member member, uint32_t *temp);

/* out = weight a b* + c d*, where c and d are the members after a and b. Takes two temps in a row, or one if
 * a is b. */
void ng_ring_inner(ng_ring *ring, uint32_t *out, ng_member a, ng_member b, int32_t weight, uint32_t *temps);

/* Of weight f f* + g g*. It uses the first two temps, and may live in the first. The coefficients of that
 * polynomial are at most its constant term, which is far below p/2, so they are exact. */
const ng_reciprocal *ng_ring_reciprocal(ng_ring *ring, int32_t weight, uint32_t *temps);

/* The spectrum of G = (q + g F)/f, from that of F, for |q| < p. */
void ng_ring_complete(ng_ring *ring, uint32_t *G, const uint32_t *F, int32_t q, uint32_t *temp);

/* A mask: whether f G - g F = q over the integers, and |(F, G)| |(f, g)| is below 2^27, or 2^30
 * for a wide prime. It is set if the equation holds and that product is below half as much. |q| is at most
 * 2^20, so the two sides then differ by less than p. Destroys F and G, whose spectra the ring may keep, and
 * leaves their magnitudes, or-ed together, in *bits. */
uint32_t ng_ring_check(ng_ring *ring, int32_t *F, int32_t *G, int32_t q, uint32_t *bits, uint32_t *temp);

#endif
