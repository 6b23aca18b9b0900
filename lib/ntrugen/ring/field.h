/* Polynomials modulo x^n + 1 and one prime, in NTT form.
 *
 * A spectrum is n signed residues in Montgomery form, not fully reduced: entry i is the value at psi^(2
 * rev(i) + 1), where psi is root^(1024/n) and rev reverses log2(n) bits. For NG_PRIME_FALCON the root is 7.
 * Everything here is constant-time, and outputs may be the same arrays as inputs. */
#ifndef NG_FIELD_H
#define NG_FIELD_H

#include "lib/base/arena.h"
#include "lib/kernels/prime.h"
#include "ntrugen/ntrugen.h"

typedef struct ng_field {
    ng_prime prime;
    unsigned logn;
    const ntrugen_backend *backend;
    uint32_t *twiddles; /* they serve every smaller degree too: copy the field and lower logn */
} ng_field;

extern const ng_prime NG_PRIME_FALCON;

/* What ng_field_open takes from the arena. */
#define NG_FIELD_BYTES(logn) (NTRUGEN_SMALL ? (size_t)256 : NG_ALIGNED(((size_t)4 << (logn)) + 64))

/* backend may be NULL. */
void ng_field_open(ng_field *field, const ng_prime *prime, unsigned logn, const ntrugen_backend *backend,
                   ng_arena *arena);

NG_INLINE size_t ng_degree(const ng_field *field)
{
    return (size_t)1 << field->logn;
}

/* In place, from coefficients in Montgomery form to their spectrum. */
void ng_transform(const ng_field *field, uint32_t *a);
/* The spectrum of a polynomial. */
void ng_spectrum_of_small(const ng_field *field, uint32_t *out, const int8_t *a);
void ng_spectrum_of(const ng_field *field, uint32_t *out, const int32_t *a);
/* In place, back to coefficients in (-p/2, p/2). Returns a. */
int32_t *ng_coefficients(const ng_field *field, uint32_t *a);
/* The same, times a scale in Montgomery form. */
int32_t *ng_scaled_coefficients(const ng_field *field, uint32_t *a, uint32_t scale);

/* d = a b */
void ng_field_mul(const ng_field *field, uint32_t *d, const uint32_t *a, const uint32_t *b);
/* d = a b*, where b*(x) = b(1/x) */
void ng_field_mul_adjoint(const ng_field *field, uint32_t *d, const uint32_t *a, const uint32_t *b);
/* d = j a + k b + constant, for integers that are smaller than p in magnitude */
void ng_field_mix(const ng_field *field, uint32_t *d, int32_t j, const uint32_t *a, int32_t k,
                  const uint32_t *b, int32_t constant);
/* d(x^2) = a(x) a(-x), the field norm. Halves the field's degree. */
void ng_field_norm(ng_field *field, uint32_t *d, const uint32_t *a);
/* a = t(x^2) a(-x), where t has the field's degree and does not overlap a. Doubles that degree. */
void ng_field_lift(ng_field *field, uint32_t *a, const uint32_t *t);

/* A ladder is a spectrum and its norms, each stored after the one before, in twice the spectrum's room.
 * These move one rung, from the one that has the field's degree, and return the new one. */
NG_INLINE uint32_t *ng_ladder_down(ng_field *field, uint32_t *rung)
{
    uint32_t *below = rung + ng_degree(field);
    ng_field_norm(field, below, rung);
    return below;
}

NG_INLINE uint32_t *ng_ladder_up(ng_field *field, uint32_t *rung)
{
    uint32_t *above = rung - 2 * ng_degree(field);
    ng_field_lift(field, above, rung);
    return above;
}

/* a = 1/a, from degree 2. Takes 4 n bytes of scratch. Returns a mask: whether a was a unit. If not, it
 * becomes zero. */
uint32_t ng_field_invert(const ng_field *field, uint32_t *a, ng_arena scratch);
/* A mask: whether no entry is zero. */
uint32_t ng_field_is_unit(const ng_field *field, const uint32_t *a);

#endif
