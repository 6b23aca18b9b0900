/* Polynomials modulo x^n + 1 and one prime, in NTT form.
 *
 * A spectrum is n signed residues in Montgomery form, not fully reduced: entry i is the value at psi^(2
 * rev(i) + 1), where psi is root^(1024/n) and rev reverses log2(n) bits. For NG_PRIME_FALCON the root is 7.
 * The ranges of the residues are those of lib/kernels/backend.h: whatever a call here gives, any other takes.
 * Everything here is constant-time, and outputs may be the same arrays as inputs. */
#ifndef NG_FIELD_H
#define NG_FIELD_H

#include "lib/base/arena.h"
#include "lib/kernels/bundle.h"
#include "ntrugen/ntrugen.h"

typedef struct ng_field {
    ng_prime prime;
    unsigned logn;
    const ntrugen_backend *backend;
    uint32_t *twiddles; /* they serve every smaller degree too: copy the field and lower logn */
#if NG_LANES
    /* If it has kernels, it stands in for the prime, the back end and the twiddles. Only ng_field_mul,
     * ng_field_norm, ng_field_lift and the stack of norms then take the field. */
    ng_bundle bundle;
#endif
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

/* NULL if the field has one prime. */
NG_INLINE const ng_bundle *ng_bundle_of(const ng_field *field)
{
#if NG_LANES
    if (field->bundle.kernels)
        return &field->bundle;
#endif
    (void)field;
    return NULL;
}

/* The words in a spectrum. */
NG_INLINE size_t ng_spectrum_size(const ng_field *field)
{
    const ng_bundle *bundle = ng_bundle_of(field);
    return (bundle ? bundle->kernels->lanes : 1) << field->logn;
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

/* A stack of spectra, each of half the degree of the one before and stored right after it, so that all of
 * them fit twice the room of the first. Invariant: `top` is the last one, and the field has its degree. */
typedef struct {
    ng_field *field;
    uint32_t *top;
} ng_norm_stack;

/* Pushes a spectrum that the caller will fill in. */
NG_INLINE void ng_push_blank(ng_norm_stack *stack)
{
    stack->top += ng_spectrum_size(stack->field);
    stack->field->logn--;
}

/* Pushes the field norm of the top. */
NG_INLINE void ng_push_norm(ng_norm_stack *stack)
{
    const uint32_t *a = stack->top;
    stack->top += ng_spectrum_size(stack->field);
    ng_field_norm(stack->field, stack->top, a);
}

/* Pops t, and replaces the a under it by t(x^2) a(-x). */
NG_INLINE void ng_pop_lift(ng_norm_stack *stack)
{
    const uint32_t *t = stack->top;
    stack->top -= 2 * ng_spectrum_size(stack->field);
    ng_field_lift(stack->field, stack->top, t);
}

/* a = 1/a, from degree 2. Takes 4 n bytes of scratch. Returns a mask: whether a was a unit. If not, it
 * becomes zero. */
uint32_t ng_field_invert(const ng_field *field, uint32_t *a, ng_arena scratch);
/* A mask: whether no entry is zero. */
uint32_t ng_field_is_unit(const ng_field *field, const uint32_t *a);

#endif
