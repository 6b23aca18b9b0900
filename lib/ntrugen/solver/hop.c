/* A hop between neighbouring depths is a schoolbook product. A longer one goes through the NTT, one prime
 * at a time, where each depth that it passes costs one product for each entry. */
#include "lib/ntrugen/solver/hop.h"

#include <stdbool.h>

#include "lib/base/bytes.h"
#include "lib/base/wipe.h"
#include "lib/ntrugen/ring/primes.h"
#include "lib/ntrugen/ring/rns.h"
#include "lib/ntrugen/solver/margins.h"

static const ng_depth_sizes *sizes_at(const ng_problem *problem, unsigned depth)
{
    return &problem->schedule->depths[depth];
}

size_t ng_level_size(const ng_problem *problem, unsigned depth)
{
    const ng_depth_sizes *sizes = sizes_at(problem, depth);
    size_t rows = sizes->product_rows > 2U * sizes->rows ? sizes->product_rows : 2U * sizes->rows;
    return rows << (problem->logn - depth);
}

ng_poly ng_level_poly(const ng_problem *problem, ng_level level, size_t which)
{
    ng_poly a = {level.memory, problem->logn - level.depth, sizes_at(problem, level.depth)->rows};
    a.digits += which * ng_poly_size(a);
    return a;
}

ng_poly ng_fraction_at(const ng_problem *problem, unsigned depth, int32_t *digits)
{
    return (ng_poly){digits, problem->logn - depth, sizes_at(problem, depth)->fraction_rows};
}

static bool uses_ntt(unsigned upper, unsigned lower)
{
    return upper == 0 || lower > upper + 1;
}

/* One prime's view of a level. */
typedef struct {
    ng_field field;
    size_t index; /* in NG_PRIMES */
    const int32_t *weights;
} channel;

/* The weights cover the level, and `rows` if that is more. */
static channel open_channel(const ng_problem *problem, size_t index, ng_level level, size_t rows,
                            ng_arena *arena)
{
    channel c = {.index = index};
    const ng_prime *prime = &NG_PRIMES[index];
    size_t own_rows = sizes_at(problem, level.depth)->rows;
    ng_field_open(&c.field, prime, problem->logn - level.depth, problem->options->backend, arena);
    c.weights = ng_digit_weights(prime, rows > own_rows ? rows : own_rows, arena);
    return c;
}

static void transform_poly(const channel *c, uint32_t *out, ng_poly a)
{
    ng_to_residues(c->field.backend, out, a, c->weights, &c->field.prime);
    ng_transform(&c->field, out);
}

/* The spectrum of f or g: in `spare`, unless the ring has it. */
static const uint32_t *transform_level(const ng_problem *problem, const channel *c, uint32_t *spare,
                                       ng_level level, size_t which)
{
    if (level.depth == 0)
        return ng_ring_spectrum_modulo(problem->ring, &c->field, c->index, (ng_member)which, spare);
    transform_poly(c, spare, ng_level_poly(problem, level, which));
    return spare;
}

/* Adds the channel's term, given as a spectrum that this destroys, to a fraction. */
static void add_term(const channel *c, ng_poly t, uint32_t *spectrum, const ng_basis *basis)
{
    size_t m = ng_degree(&c->field);
    uint32_t scale = ng_fraction_scale(basis, c->index, c->weights, t.rows);
    const int32_t *terms = ng_scaled_coefficients(&c->field, spectrum, scale);
    ng_kernels(c->field.backend, 2 * m)->add_fraction(t.digits, terms, m, t.rows, &c->field.prime);
}

/* The spectrum of f or g at a greater depth, and a channel of its degree. */
static channel deep_spectrum(const ng_problem *problem, channel c, uint32_t *out, ng_level from, size_t which,
                             unsigned depth)
{
    const uint32_t *spectrum = transform_level(problem, &c, out, from, which);
    for (; c.field.logn > problem->logn - depth; spectrum = out)
        ng_field_norm(&c.field, out, spectrum);
    return c;
}

/* The work for one prime is kept out of line, so that its frame is not under that of a product. */
static NG_NOINLINE void descend_modulo(const ng_problem *problem, const ng_poly fractions[2], ng_level from,
                                       const ng_basis *basis, size_t i, ng_arena scratch)
{
    channel c = open_channel(problem, i, from, fractions->rows, &scratch);
    uint32_t *spectrum = NG_TAKE(&scratch, uint32_t, ng_degree(&c.field));
    for (size_t which = 0; which < 2; which++) {
        channel deep = deep_spectrum(problem, c, spectrum, from, which, problem->logn - fractions->logm);
        add_term(&deep, fractions[which], spectrum, basis);
    }
}

static void descend_by_ntt(const ng_problem *problem, ng_level to, ng_level from, ng_arena scratch)
{
    ng_basis basis = ng_basis_of(sizes_at(problem, to.depth)->down_primes);
    ng_poly fractions[2];
    for (size_t which = 0; which < 2; which++) {
        ng_poly *t = &fractions[which];
        *t = (ng_poly){NULL, problem->logn - to.depth, ng_basis_rows(&basis)};
        t->digits = NG_TAKE(&scratch, int32_t, ng_poly_size(*t));
        ng_zero(t->digits, ng_poly_size(*t) * sizeof *t->digits);
    }
    for (size_t i = 0; i < basis.count; i++)
        descend_modulo(problem, fractions, from, &basis, i, scratch);
    for (size_t which = 0; which < 2; which++)
        ng_times_modulus(problem->options->backend, ng_level_poly(problem, to, which), fractions[which],
                         &basis, scratch);
}

void ng_hop_down(const ng_problem *problem, ng_level to, ng_level from, ng_arena scratch)
{
    bool by_ntt = uses_ntt(from.depth, to.depth);
    if (by_ntt)
        descend_by_ntt(problem, to, from, scratch);
    for (size_t which = 0; which < 2; which++) {
        ng_poly out = ng_level_poly(problem, to, which);
        if (!by_ntt)
            ng_poly_norm(problem->options->backend, out, ng_level_poly(problem, from, which), scratch);
        NG_MARGIN(level(out, sizes_at(problem, to.depth)->down_primes));
    }
}

/* A hop up through the NTT. */
typedef struct {
    ng_level to;
    ng_basis basis;
    ng_poly numerator, result;
    const int32_t *product; /* f g at depth 0, or NULL */
} ascent;

/* With many primes it pays to find f g once: one transform then serves for two. Only for a fast build, whose
 * ring has both spectra. */
static const int32_t *product_at_top(ng_ring *ring, ng_arena *arena)
{
    uint32_t *product = NG_TAKE(arena, uint32_t, ng_degree(&ring->field));
    ng_field_mul(&ring->field, product, ng_ring_spectrum(ring, NG_SMALL_F, product),
                 ng_ring_spectrum(ring, NG_SMALL_G, product));
    return ng_coefficients(&ring->field, product);
}

static NG_NOINLINE void ascend_modulo(const ng_problem *problem, const ascent *hop, size_t i,
                                      ng_arena scratch)
{
    channel c = open_channel(problem, i, hop->to, hop->numerator.rows, &scratch);
    /* A ladder of f g, whose last rung is the numerator. */
    uint32_t *at = NG_TAKE(&scratch, uint32_t, 2 * ng_degree(&c.field));
    if (hop->product && i >= NG_RING_PRIMES)
        ng_spectrum_of(&c.field, at, hop->product);
    else
        ng_field_mul(&c.field, at, transform_level(problem, &c, at, hop->to, 0),
                     transform_level(problem, &c, at + ng_degree(&c.field), hop->to, 1));
    while (c.field.logn > hop->numerator.logm + 1)
        at = ng_ladder_down(&c.field, at);
    at += ng_degree(&c.field);
    c.field.logn--;
    transform_poly(&c, at, hop->numerator);
    while (c.field.logn < hop->result.logm)
        at = ng_ladder_up(&c.field, at);
    add_term(&c, hop->result, at, &hop->basis);
}

/* As a fraction over M, t needs no primes for its integer part: the products modulo M drop it. */
static void ascend_by_ntt(const ng_problem *problem, int32_t *t, ng_level to, unsigned from, ng_arena scratch)
{
    ascent hop = {.to = to, .basis = ng_basis_of(sizes_at(problem, from)->up_primes)};
    hop.result = ng_fraction_at(problem, to.depth, t);
    hop.numerator = (ng_poly){NULL, problem->logn - from, ng_basis_rows(&hop.basis)};
    hop.numerator.digits = NG_TAKE(&scratch, int32_t, ng_poly_size(hop.numerator));
    ng_times_modulus(problem->options->backend, hop.numerator, ng_fraction_at(problem, from, t), &hop.basis,
                     scratch);
    ng_zero(t, ng_poly_size(hop.result) * sizeof *t);
    if (!NTRUGEN_SMALL && to.depth == 0 && hop.basis.count > NG_RING_PRIMES + 1)
        hop.product = product_at_top(problem->ring, &scratch);
    for (size_t i = 0; i < hop.basis.count; i++)
        ascend_modulo(problem, &hop, i, scratch);
}

void ng_hop_up(const ng_problem *problem, int32_t *t, ng_level to, unsigned from, ng_arena scratch)
{
    if (uses_ntt(to.depth, from)) {
        ascend_by_ntt(problem, t, to, from, scratch);
        return;
    }
    const ntrugen_backend *backend = problem->options->backend;
    ng_poly product = {to.memory, problem->logn - to.depth, sizes_at(problem, to.depth)->product_rows};
    ng_poly_mul(backend, product, ng_level_poly(problem, to, 0), ng_level_poly(problem, to, 1), scratch);
    NG_MARGIN(product(product));
    ng_poly_lift(backend, ng_fraction_at(problem, to.depth, t), ng_fraction_at(problem, from, t), product,
                 scratch);
}

uint32_t ng_resultants_agree(const ng_problem *problem, ng_level last, ng_arena scratch)
{
    const ng_level top = {0, NULL};
    channel c = open_channel(problem, NG_RNS_PRIMES, top, sizes_at(problem, last.depth)->rows, &scratch);
    uint32_t *spectrum = NG_TAKE(&scratch, uint32_t, ng_degree(&c.field));
    uint32_t difference = 0;
    for (size_t which = 0; which < 2; which++) {
        uint32_t residue;
        (void)deep_spectrum(problem, c, spectrum, top, which, last.depth);
        ng_to_residues(c.field.backend, &residue, ng_level_poly(problem, last, which), c.weights,
                       &c.field.prime);
        difference |= ng_mod_from(spectrum[0], &c.field.prime) ^ ng_mod_from(residue, &c.field.prime);
    }
    return ~ct_nonzero(difference);
}
