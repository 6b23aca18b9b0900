/* Long division of N by D. W only proposes each piece of the quotient, and the residue is kept exactly, so no
 * error builds up. Below, z is the residue over D, and W gets z right to 2^-60 of its largest coefficient. */
#include "lib/ntrugen/general/reduce.h"

#include "lib/base/bytes.h"

/* A piece of the fraction has two rows. It is then proposed to within 1/2 + 2^-4. */
#define PIECE_ROWS 2
#define PIECE_BITS (PIECE_ROWS * NG_DIGIT_BITS)
_Static_assert(PIECE_BITS + 4 <= NG_GRAM_BITS, "W is precise enough for a piece");

/* Once z is within 1, the residue is within the sum of the magnitudes in D. */
static size_t small_residue_bits(const ng_bounds *bounds)
{
    return bounds->length_bits + bounds->logn;
}

/* A new round(2^(28 extra_rows) z), or near it, given that z is within 2^bits. */
static ng_poly propose(const ng_gram *gram, ng_poly residue, size_t bits, size_t extra_rows, ng_arena *arena)
{
    size_t product_bits = gram->point_rows * NG_DIGIT_BITS + bits + 1;
    size_t dropped = gram->point_rows - extra_rows;
    ng_poly product = ng_big_take(arena, residue.logm, ng_rows_for(product_bits));
    ng_big_mul(gram->pair->bounds.backend, product, residue, gram->W, product_bits, *arena);
    return ng_big_rows(product, dropped, product.rows - dropped);
}

/* out -= a b, for a product within 2^bits. */
static void subtract_product(const ntrugen_backend *backend, ng_poly out, ng_poly a, ng_poly b, size_t bits,
                             ng_arena scratch)
{
    ng_poly product = ng_big_take(&scratch, out.logm, out.rows);
    ng_big_mul(backend, product, a, b, bits, scratch);
    ng_big_add(out, -1, product);
}

/* Moves integers from z to k until z is within 0.57, which it is after a proposal within 2^56. Each pass
 * takes 60 bits off z. The residue is within 2^residue_bits, and z within 2^quotient_bits. */
static void divide_integers(const ng_gram *gram, ng_poly k, ng_poly residue, size_t residue_bits,
                            size_t quotient_bits, uint32_t *refinements, ng_arena scratch)
{
    for (;; ++*refinements) {
        ng_arena arena = scratch;
        ng_poly piece = propose(gram, residue, quotient_bits, 0, &arena);
        ng_big_add(k, 1, piece);
        subtract_product(gram->pair->bounds.backend, residue, piece, gram->D, residue_bits + 2, arena);
        /* Public: it counts refinements. */
        if (!ct_reveal(ct_less(PIECE_BITS, ng_big_bits(piece))))
            return;
    }
}

/* For z within 0.57, sets last[i] to floor(z_i + 1/2).
 *
 * A pass splits 2^56 z into an integer piece and a new z within 0.57. The first piece decides, unless it is
 * exactly on a half. Then the sign of the new z decides, which is that of the first later piece that is not
 * zero.
 *
 * The denominators of z divide the product of D over n/2 roots, which is at most L^(n/2). So after that many
 * bits of zeros, and one more, the tie is exact. It is also exact once the residue is zero. */
static void divide_fraction(const ng_gram *gram, int64_t *last, ng_poly residue, uint32_t *refinements,
                            ng_arena scratch)
{
    const ng_bounds *bounds = &gram->pair->bounds;
    const uint64_t one = UINT64_C(1) << PIECE_BITS;
    size_t n = (size_t)1 << bounds->logn;
    size_t enough_bits = n / 2 * bounds->length_bits + 1;
    int64_t *words = NG_TAKE(&scratch, int64_t, n);
    uint32_t *open = NG_TAKE(&scratch, uint32_t, n); /* masks: the coefficient is on a half so far */
    ng_poly next = ng_big_take(&scratch, residue.logm, PIECE_ROWS + residue.rows);
    for (size_t known_bits = PIECE_BITS;; known_bits += PIECE_BITS, ++*refinements) {
        ng_arena arena = scratch;
        ng_poly piece = propose(gram, residue, 0, PIECE_ROWS, &arena);
        ng_big_to_words(words, piece);
        uint32_t any_open = 0;
        for (size_t i = 0; i < n; i++) {
            if (known_bits == PIECE_BITS) {
                uint64_t x = (uint64_t)words[i] + one / 2;
                last[i] = (int64_t)x >> PIECE_BITS;
                open[i] = ~ct_nonzero64(x & (one - 1));
            } else {
                last[i] -= open[i] & (uint32_t)((uint64_t)words[i] >> 63);
                open[i] &= ~ct_nonzero64((uint64_t)words[i]);
            }
            any_open |= open[i];
        }
        /* Public: it counts refinements. */
        if (known_bits >= enough_bits || !ct_reveal(any_open & ct_nonzero(ng_big_bits(residue))))
            return;
        ng_zero(next.digits, ng_poly_size(next) * sizeof *next.digits);
        ng_big_copy(ng_big_rows(next, PIECE_ROWS, residue.rows), residue);
        subtract_product(bounds->backend, next, piece, gram->D, PIECE_BITS + small_residue_bits(bounds),
                         arena);
        ng_big_copy(residue, next);
    }
}

void ng_reduce(const ng_gram *gram, const ng_poly out[2], const ng_poly vector[2], uint32_t *refinements,
               ng_arena scratch)
{
    const ng_bounds *bounds = &gram->pair->bounds;
    unsigned logn = bounds->logn;
    size_t vector_bits = vector->rows * NG_DIGIT_BITS;
    size_t residue_bits = ng_larger(vector_bits + bounds->sum_bits, small_residue_bits(bounds));
    /* At a root, |N/D| is at most |(F, G)|/sqrt(D), and 1/D is just over n times W's largest coefficient at
     * most. The mean square over the roots is the squared length, which is at most 2 n times the largest
     * square. */
    size_t quotient_bits =
        vector_bits + (2 * logn + 2 + (gram->W.rows - gram->point_rows) * NG_DIGIT_BITS) / 2;

    ng_poly k = ng_big_take(&scratch, logn, NG_REDUCED_ROWS);
    ng_poly residue = ng_big_take(&scratch, logn, ng_rows_for(residue_bits));
    ng_big_dot(bounds->backend, residue, vector, gram->adjoints, 2, residue_bits, scratch);
    divide_integers(gram, k, residue, residue_bits, quotient_bits, refinements, scratch);

    int64_t *last = NG_TAKE(&scratch, int64_t, (size_t)1 << logn);
    residue.rows = ng_rows_for(small_residue_bits(bounds));
    divide_fraction(gram, last, residue, refinements, scratch);
    residue.rows = 1;
    ng_big_from_words(residue, last, (size_t)1 << logn);
    ng_big_add(k, 1, residue);

    for (size_t which = 0; which < 2; which++) {
        ng_big_copy(out[which], vector[which]);
        subtract_product(bounds->backend, out[which], k, gram->pair->basis[which],
                         k.rows * NG_DIGIT_BITS - 1 + bounds->sum_bits, scratch);
    }
}
