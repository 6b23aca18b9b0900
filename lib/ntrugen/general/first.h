/* Some solution of the equation, not yet reduced: F = round(t f) from the tower, and G = (q + g F)/f.
 *
 * G is as large as f is small at a root, and nothing in the bounds keeps that from 2^-50000. So G is never
 * held whole. Its digits come from the low end, a few at a time, by Dixon's lifting: f has an odd sum, so it
 * is a unit modulo 2^28, and the next digit is the remainder over f modulo that. The remainder stays small,
 * and is zero once G is complete. */
#ifndef NG_FIRST_H
#define NG_FIRST_H

#include "lib/ntrugen/general/plan.h"

/* F is within 2^sum_bits <= 2^34. */
#define NG_FIRST_F_ROWS 2

/* Sets F, for an f with an odd sum. If the coverage does not include this pair, F may be wrong, or the result
 * NTRUGEN_ERR_UNDECIDED. NTRUGEN_ERR_NOT_COPRIME is proved. */
ntrugen_status ng_first_F(ng_poly F, const ng_pair *pair, ng_coverage coverage, ng_arena scratch);

/* Invariant: after j digits of G, whose value is G_low, remainder 2^(28 j) = q + g F - f G_low. */
typedef struct {
    const ng_pair *pair;
    ng_poly inverse; /* of f, modulo 2^28 */
    ng_poly remainder;
} ng_lifting;

void ng_lifting_open(ng_lifting *lifting, const ng_pair *pair, ng_arena *arena);

/* Goes to the lowest digit of the G that belongs to this F. */
void ng_lifting_start(const ng_lifting *lifting, ng_poly F, ng_arena scratch);

/* Fills `digits` with the next rows of G. Returns a mask: whether any are left. For a wrong F some always
 * are. */
uint32_t ng_lifting_next(const ng_lifting *lifting, ng_poly digits, ng_arena scratch);

#endif
