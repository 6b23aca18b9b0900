/* A hop between deep neighbours is a product of digits. Any other goes through the NTT, one prime or one
 * bundle at a time, where each depth that it passes costs one product for each entry. The residues come back
 * to digits as lib/ntrugen/ring/rns.h describes. */
#include "lib/ntrugen/solver/hop.h"

#include <stdbool.h>

#include "lib/base/bytes.h"
#include "lib/base/wipe.h"
#include "lib/ntrugen/ring/primes.h"
#include "lib/ntrugen/ring/rns.h"
#include "lib/ntrugen/solver/margins.h"

#define PRODUCT(problem, name) ((problem)->large ? (problem)->large->name : ng_poly_##name)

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

/* Whether the hops between this depth and the stop before it go through the NTT. */
static bool uses_ntt(const ng_problem *problem, unsigned lower)
{
    return sizes_at(problem, lower)->down_primes != 0;
}

/* The primes of a hop through the NTT, and the kernels that take them in bundles, if any do. */
typedef struct {
    ng_basis basis;
    const ng_bundle_kernels *bundle;
} hop_primes;

/* For a hop between that depth and a greater one, whose result has that degree. */
static hop_primes primes_for(const ng_problem *problem, unsigned upper, size_t count, unsigned result_logm)
{
#if NG_LANES
    if (problem->schedule->bundled && upper > 0)
        return (hop_primes){NG_BUNDLE_BASES[count],
                            ng_kernels(problem->options->backend, (size_t)2 << result_logm)->bundle};
#endif
    (void)problem, (void)upper, (void)result_logm;
    return (hop_primes){ng_basis_of(count), NULL};
}

/* How many of them go at a time. */
static size_t width_of(const hop_primes *primes)
{
    return NG_LANES && primes->bundle ? primes->bundle->lanes : 1;
}

/* Opens a prime or a bundle at the degree of a level, for the level's own rows or for `rows` if that is more.
 */
static void open_prime(ng_rns_prime *c, const ng_problem *problem, const ng_bundle_kernels *bundle,
                       size_t index, ng_level level, size_t rows, ng_arena *arena)
{
    unsigned logm = problem->logn - level.depth;
    if (NG_LANES && bundle)
        ng_rns_open_bundle(c, index, logm, bundle);
    else
        ng_rns_open(c, index, logm, ng_larger(rows, sizes_at(problem, level.depth)->rows),
                    problem->options->backend, arena);
}

/* The spectrum of f_d or g_d: in `temp`, unless the ring keeps it. */
static const uint32_t *transform_level(const ng_problem *problem, const ng_rns_prime *c, uint32_t *temp,
                                       ng_level level, size_t which)
{
    if (level.depth == 0 && problem->ring)
        return ng_ring_spectrum_modulo(problem->ring, &c->field, c->index, (ng_member)which, temp);
    ng_rns_spectrum(c, temp, ng_level_poly(problem, level, which));
    return temp;
}

/* Leaves in `out` the spectrum of f_d or g_d at a greater depth. Returns the prime, at that degree. */
static ng_rns_prime deep_spectrum(const ng_problem *problem, ng_rns_prime c, uint32_t *out, ng_level from,
                                  size_t which, unsigned depth)
{
    const uint32_t *spectrum = transform_level(problem, &c, out, from, which);
    for (; c.field.logn > problem->logn - depth; spectrum = out)
        ng_field_norm(&c.field, out, spectrum);
    return c;
}

/* Adds the terms of prime i to f_d/M and g_d/M. It is kept out of line, so that its frame is not under that
 * of a product. */
static NG_NOINLINE void descend_modulo(const ng_problem *problem, const ng_poly fractions[2], ng_level from,
                                       const hop_primes *primes, size_t i, ng_arena scratch)
{
    ng_rns_prime c;
    open_prime(&c, problem, primes->bundle, i, from, fractions->rows, &scratch);
    uint32_t *spectrum = NG_TAKE(&scratch, uint32_t, ng_spectrum_size(&c.field));
    for (size_t which = 0; which < 2; which++) {
        ng_rns_prime deep = deep_spectrum(problem, c, spectrum, from, which, problem->logn - fractions->logm);
        ng_rns_add_term(&deep, fractions[which], spectrum, &primes->basis);
    }
}

/* The schedule makes M over twice any coefficient, so f_d/M is its own value modulo 1. */
static void descend_by_ntt(const ng_problem *problem, ng_level to, ng_level from, ng_arena scratch)
{
    hop_primes primes =
        primes_for(problem, from.depth, sizes_at(problem, to.depth)->down_primes, problem->logn - to.depth);
    ng_poly fractions[2];
    for (size_t which = 0; which < 2; which++) {
        ng_poly *t = &fractions[which];
        *t = (ng_poly){NULL, problem->logn - to.depth, ng_basis_rows(&primes.basis)};
        t->digits = NG_TAKE(&scratch, int32_t, ng_poly_size(*t));
        ng_zero(t->digits, ng_poly_size(*t) * sizeof *t->digits);
    }
    for (size_t i = 0; i < primes.basis.count; i += width_of(&primes))
        descend_modulo(problem, fractions, from, &primes, i, scratch);
    for (size_t which = 0; which < 2; which++)
        ng_times_modulus(problem->options->backend, ng_level_poly(problem, to, which), fractions[which],
                         &primes.basis, scratch);
}

void ng_hop_down(const ng_problem *problem, ng_level to, ng_level from, ng_arena scratch)
{
    bool by_ntt = uses_ntt(problem, to.depth);
    if (by_ntt)
        descend_by_ntt(problem, to, from, scratch);
    for (size_t which = 0; which < 2; which++) {
        ng_poly out = ng_level_poly(problem, to, which);
        if (!by_ntt)
            PRODUCT(problem, norm)
        (problem->options->backend, out, ng_level_poly(problem, from, which), scratch);
        NG_MARGIN(level(out, sizes_at(problem, to.depth)->down_primes));
    }
}

/* A hop up through the NTT. */
typedef struct {
    ng_level to;
    hop_primes primes;
    ng_poly numerator;      /* round(t M), at the lower depth */
    ng_poly result;         /* t at the upper depth, as the sum of the terms so far */
    const int32_t *product; /* f g at depth 0, or NULL */
} ascent;

/* With many primes it pays to find f g once: one transform then serves for two. Only for a fast build, whose
 * ring has both spectra. One prime is enough: no coefficient exceeds |f| |g|, which is at most 2^16. */
static const int32_t *product_at_top(ng_ring *ring, ng_arena *arena)
{
    uint32_t *product = NG_TAKE(arena, uint32_t, ng_degree(&ring->field));
    ng_field_mul(&ring->field, product, ng_ring_spectrum(ring, NG_SMALL_F, product),
                 ng_ring_spectrum(ring, NG_SMALL_G, product));
    return ng_coefficients(&ring->field, product);
}

/* Adds the term of prime i to the result. The way up needs f_d g_d at each depth that it passes, and the norm
 * of a product is the product of the norms. So it first stacks those, puts the numerator on top, and then
 * lifts it through them. */
static NG_NOINLINE void ascend_modulo(const ng_problem *problem, const ascent *hop, size_t i,
                                      ng_arena scratch)
{
    ng_rns_prime c;
    open_prime(&c, problem, hop->primes.bundle, i, hop->to, hop->numerator.rows, &scratch);
    uint32_t *at = NG_TAKE(&scratch, uint32_t, 2 * ng_spectrum_size(&c.field));
    if (hop->product && i >= NG_RING_PRIMES)
        ng_spectrum_of(&c.field, at, hop->product);
    else
        ng_field_mul(&c.field, at, transform_level(problem, &c, at, hop->to, 0),
                     transform_level(problem, &c, at + ng_spectrum_size(&c.field), hop->to, 1));
    ng_norm_stack stack = {&c.field, at};
    while (c.field.logn > hop->numerator.logm + 1)
        ng_push_norm(&stack);
    ng_push_blank(&stack);
    ng_rns_spectrum(&c, stack.top, hop->numerator);
    while (c.field.logn < hop->result.logm)
        ng_pop_lift(&stack);
    ng_rns_add_term(&c, hop->result, stack.top, &hop->primes.basis);
}

/* As a fraction over M, t needs no primes for its integer part: the products modulo M drop it. Making it one
 * moves t by 0.51/M at most, and each prime's term is within 0.6 of the result's last place. */
static void ascend_by_ntt(const ng_problem *problem, int32_t *t, ng_level to, unsigned from, ng_arena scratch)
{
    ascent hop = {.to = to,
                  .primes = primes_for(problem, to.depth, sizes_at(problem, from)->up_primes,
                                       problem->logn - to.depth)};
    hop.result = ng_fraction_at(problem, to.depth, t);
    hop.numerator = (ng_poly){NULL, problem->logn - from, ng_basis_rows(&hop.primes.basis)};
    hop.numerator.digits = NG_TAKE(&scratch, int32_t, ng_poly_size(hop.numerator));
    ng_times_modulus(problem->options->backend, hop.numerator, ng_fraction_at(problem, from, t),
                     &hop.primes.basis, scratch);
    ng_zero(t, ng_poly_size(hop.result) * sizeof *t);
    if (!NTRUGEN_SMALL && to.depth == 0 && problem->ring && hop.primes.basis.count > NG_RING_PRIMES + 1)
        hop.product = product_at_top(problem->ring, &scratch);
    for (size_t i = 0; i < hop.primes.basis.count; i += width_of(&hop.primes))
        ascend_modulo(problem, &hop, i, scratch);
}

void ng_hop_up(const ng_problem *problem, int32_t *t, ng_level to, unsigned from, ng_arena scratch)
{
    if (uses_ntt(problem, from)) {
        ascend_by_ntt(problem, t, to, from, scratch);
        return;
    }
    const ntrugen_backend *backend = problem->options->backend;
    ng_poly product = {to.memory, problem->logn - to.depth, sizes_at(problem, to.depth)->product_rows};
    PRODUCT(problem, mul)
    (backend, product, ng_level_poly(problem, to, 0), ng_level_poly(problem, to, 1), scratch);
    NG_MARGIN(product(product));
    PRODUCT(problem, lift)
    (backend, ng_fraction_at(problem, to.depth, t), ng_fraction_at(problem, from, t), product, scratch);
}

uint32_t ng_resultants_agree(const ng_problem *problem, ng_level last, uint32_t *spectrum, ng_arena scratch)
{
    const ng_level top = {0, NULL};
    ng_rns_prime c;
    open_prime(&c, problem, NULL, NG_RNS_PRIMES, top, sizes_at(problem, last.depth)->rows, &scratch);
    uint32_t difference = 0;
    for (size_t which = 0; which < 2; which++) {
        uint32_t residue; /* of the resultant that the tower found; spectrum[0] is that of the true one */
        (void)deep_spectrum(problem, c, spectrum, top, which, last.depth);
        ng_to_residues(c.field.backend, &residue, ng_level_poly(problem, last, which), c.weights,
                       &c.field.prime);
        difference |= ng_mod_from(spectrum[0], &c.field.prime) ^ ng_mod_from(residue, &c.field.prime);
    }
    return ~ct_nonzero(difference);
}
