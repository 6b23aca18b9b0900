#include "lib/ntrugen/general/canonical.h"

#include "lib/ntrugen/general/first.h"
#include "lib/ntrugen/general/reduce.h"

/* The first G comes in chunks of this many rows. It is g t + q/f, and for a Gaussian f with |f|^2 n >= 16,
 * the second term passes 2^55 less than once in 2^31. So one chunk is nearly always all of it. */
#define CHUNK_ROWS 2

/* The first solution, with the top chunk of its G. */
typedef struct {
    ng_poly F, chunk;
    ng_lifting lifting;
    size_t chunks;
} first_solution;

/* A resultant is at least 1, so no value of f is below L^(-n/4). That bounds G = (q + g F)/f, as q + g F is
 * below 2^84 at every root. */
static size_t most_chunks(const ng_bounds *bounds)
{
    return ng_rows_for((((size_t)bounds->length_bits << bounds->logn) + 3) / 4 + 84) / CHUNK_ROWS + 1;
}

/* NTRUGEN_ERR_UNDECIDED if the coverage was not enough. A G that does not end shows that F is wrong; after
 * the first chunk that is the likelier cause, unless all pairs are covered. */
static ntrugen_status find_first(first_solution *first, const ng_pair *pair, ng_coverage coverage,
                                 ng_arena scratch)
{
    ntrugen_status status = ng_first_F(first->F, pair, coverage, scratch);
    if (status != NTRUGEN_OK)
        return status;
    size_t most = coverage == NG_ALL_PAIRS ? most_chunks(&pair->bounds) : 1;
    ng_lifting_start(&first->lifting, first->F, scratch);
    for (first->chunks = 1; first->chunks <= most; first->chunks++) {
        /* Public: it counts refinements. */
        if (!ct_reveal(ng_lifting_next(&first->lifting, first->chunk, scratch)))
            return NTRUGEN_OK;
    }
    return NTRUGEN_ERR_UNDECIDED;
}

/* Horner's rule on the chunks of G, from the top, with a reduction after each. F joins the last.
 *
 * The chunks taken so far are about G/2^(56 j). With a zero for F they have a determinant of about
 * (q + g F)/2^(56 j) - f, so they reduce to a vector no larger than the result or than 2^36. The lifting runs
 * the other way, so it starts again for each chunk, which keeps the memory small. */
static void reduce_first(const ng_poly solution[2], first_solution *first, const ng_gram *gram,
                         uint32_t *refinements, ng_arena scratch)
{
    size_t rows = CHUNK_ROWS + (first->chunks > 1 ? NG_REDUCED_ROWS : 0);
    for (size_t j = first->chunks; j-- > 0;) {
        ng_arena arena = scratch;
        if (j + 1 < first->chunks) {
            ++*refinements;
            ng_lifting_start(&first->lifting, first->F, arena);
            for (size_t i = 0; i <= j; i++)
                (void)ng_lifting_next(&first->lifting, first->chunk, arena);
        }
        ng_poly vector[2];
        for (size_t which = 0; which < 2; which++) {
            vector[which] = ng_big_take(&arena, first->F.logm, rows);
            ng_big_copy(ng_big_rows(vector[which], CHUNK_ROWS, rows - CHUNK_ROWS), solution[which]);
        }
        if (j == 0)
            ng_big_copy(ng_big_rows(vector[0], 0, CHUNK_ROWS), first->F);
        ng_big_copy(ng_big_rows(vector[1], 0, CHUNK_ROWS), first->chunk);
        ng_reduce(gram, solution, vector, refinements, arena);
    }
}

/* A mask: whether f G - g F = q over the integers. */
static uint32_t solves(const ng_poly solution[2], const ng_pair *pair, ng_arena scratch)
{
    const ng_bounds *bounds = &pair->bounds;
    size_t bits = NG_REDUCED_ROWS * NG_DIGIT_BITS - 1 + bounds->sum_bits;
    const ng_poly across[2] = {ng_big_take(&scratch, bounds->logn, 1), pair->basis[0]};
    ng_big_add(across[0], -1, pair->basis[1]);
    ng_poly difference = ng_big_take(&scratch, bounds->logn, ng_rows_for(bits));
    ng_poly q = ng_big_take(&scratch, bounds->logn, difference.rows);
    ng_big_dot(bounds->backend, difference, solution, across, 2, bits, scratch);
    ng_big_from_words(q, &(int64_t){(int64_t)bounds->q}, 1);
    ng_big_add(difference, -1, q);
    return ~ct_nonzero(ng_big_bits(difference));
}

ntrugen_status ng_canonical(ng_poly solution[2], const ng_pair *pair, ng_coverage coverage,
                            uint32_t *refinements, ng_arena *arena)
{
    unsigned logn = pair->bounds.logn;
    for (size_t which = 0; which < 2; which++)
        solution[which] = ng_big_take(arena, logn, NG_REDUCED_ROWS);
    ng_arena scratch = *arena;
    first_solution first;
    first.F = ng_big_take(&scratch, logn, NG_FIRST_F_ROWS);
    first.chunk = ng_big_take(&scratch, logn, CHUNK_ROWS);
    ng_lifting_open(&first.lifting, pair, &scratch);
    ntrugen_status status = find_first(&first, pair, coverage, scratch);
    if (status == NTRUGEN_ERR_UNDECIDED && coverage != NG_ALL_PAIRS) {
        ++*refinements;
        status = find_first(&first, pair, NG_ALL_PAIRS, scratch);
    }
    ng_gram gram;
    if (status == NTRUGEN_OK)
        status = ng_gram_open(&gram, pair, refinements, &scratch);
    if (status != NTRUGEN_OK)
        return status;
    reduce_first(solution, &first, &gram, refinements, scratch);
    /* A vector that did not fit its rows was cut short. If what is left solves the equation and fits 64 bits,
     * then the canonical solution is below 2^71, so none was. Public: it is the status. */
    return ct_reveal(solves(solution, pair, scratch)) ? NTRUGEN_OK : NTRUGEN_ERR_TOO_LARGE;
}
