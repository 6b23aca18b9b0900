#include "lib/ntrugen/solver/ring.h"

#include "lib/base/bytes.h"
#include "lib/base/fixed.h"
#include "lib/ntrugen/ring/primes.h"

void ng_ring_open(ng_ring *ring, const int8_t *f, const int8_t *g, unsigned logn,
                  const ntrugen_backend *backend, ng_arena store)
{
    size_t n = (size_t)1 << logn;
    const ntrugen_backend *kernels = ng_kernels(backend, n);
    *ring = (ng_ring){.members = {f, g}, .store = store};
    ring->length = (uint32_t)(kernels->measure_small(f, n).squares + kernels->measure_small(g, n).squares);
    ng_field_open(&ring->field, NG_PRIMES, logn, backend, &ring->store);
    for (size_t i = 0; !NTRUGEN_SMALL && i < NG_MEMBERS; i++)
        ring->spectra[i] = NG_TAKE(&ring->store, uint32_t, n);
}

/* Where a spectrum that is about to be computed belongs: in that entry of ring->spectra, if the ring keeps
 * it. */
static uint32_t *place_for(ng_ring *ring, size_t place, uint32_t *temp)
{
    if (NTRUGEN_SMALL || place >= NG_MEMBERS)
        return temp;
    ring->known |= 1U << place;
    return ring->spectra[place];
}

static const uint32_t *spectrum_in(ng_ring *ring, size_t place, const ng_field *field, ng_member member,
                                   uint32_t *temp)
{
    if (place < NG_MEMBERS && ring->known >> place & 1)
        return ring->spectra[place];
    uint32_t *spectrum = place_for(ring, place, temp);
    ng_spectrum_of_small(field, spectrum, ring->members[member]);
    return spectrum;
}

const uint32_t *ng_ring_spectrum(ng_ring *ring, ng_member member, uint32_t *temp)
{
    return spectrum_in(ring, member, &ring->field, member, temp);
}

const uint32_t *ng_ring_spectrum_modulo(ng_ring *ring, const ng_field *field, size_t i, ng_member member,
                                        uint32_t *temp)
{
    return spectrum_in(ring, 2 * i + member, field, member, temp);
}

/* Opens the field again, over the same memory. */
static void change_prime(ng_ring *ring, const ng_prime *prime)
{
    ng_field *field = &ring->field;
    ng_arena twiddles = {(uint8_t *)field->twiddles, ring->store.end};
    ng_field_open(field, prime, field->logn, field->backend, &twiddles);
}

/* The first prime p divides R_f for about n/p of pairs, and then the second serves. The choice is secret.
 * If both divide it, G comes out wrong and the exact check gives an error. */
void ng_ring_choose_prime(ng_ring *ring, bool wide, ng_arena scratch)
{
    const ng_prime *p = wide ? NG_WIDE_PRIMES : NG_PRIMES;
    const ng_field *field = &ring->field;
    size_t n = ng_degree(field);
    if (wide) {
        change_prime(ring, p);
        ring->known = 0;
    }
    uint32_t unit =
        ng_field_is_unit(field, ng_ring_spectrum(ring, NG_SMALL_F, NG_TAKE(&scratch, uint32_t, n)));
    bool knows_both_primes = ring->known == (1U << NG_MEMBERS) - 1;
    ring->known = 0;
    for (ng_member small = NG_SMALL_F; knows_both_primes && small <= NG_SMALL_G; small++)
        ng_kernels(field->backend, n)
            ->keep_if(place_for(ring, small, NULL), ring->spectra[small + 2], n, unit);
    change_prime(ring, &(ng_prime){
                           .p = ct_select(unit, p[0].p, p[1].p),
                           .inverse = ct_select(unit, p[0].inverse, p[1].inverse),
                           .r2 = ct_select(unit, p[0].r2, p[1].r2),
                           .one = (int32_t)ct_select(unit, (uint32_t)p[0].one, (uint32_t)p[1].one),
                           .root = (int32_t)ct_select(unit, (uint32_t)p[0].root, (uint32_t)p[1].root),
                           .wide = wide,
                           .small_one = p[0].small_one && p[1].small_one,
                       });
}

void ng_ring_keep_quotient(ng_ring *ring)
{
#if NTRUGEN_SMALL
    (void)ring;
#else
    ring->quotient = NG_TAKE(&ring->store, int32_t, ng_degree(&ring->field));
#endif
}

/* out = a b* */
static void hermitian_term(ng_ring *ring, uint32_t *out, ng_member a, ng_member b, uint32_t *temp)
{
    const uint32_t *left = ng_ring_spectrum(ring, a, out);
    ng_field_mul_adjoint(&ring->field, out, left, a == b ? left : ng_ring_spectrum(ring, b, temp));
}

void ng_ring_inner(ng_ring *ring, uint32_t *out, ng_member a, ng_member b, int32_t weight, uint32_t *temps)
{
    hermitian_term(ring, out, a, b, temps);
    hermitian_term(ring, temps, a + 1, b + 1, temps + ng_degree(&ring->field));
    ng_field_mix(&ring->field, out, weight, out, 1, temps, 0);
}

const ng_reciprocal *ng_ring_reciprocal(ng_ring *ring, int32_t weight, uint32_t *temps)
{
    size_t n = ng_degree(&ring->field);
    ng_reciprocal *reciprocal = &ring->reciprocals[!NTRUGEN_SMALL && weight != 1];
    if (!NTRUGEN_SMALL && reciprocal->values)
        return reciprocal;
    ng_ring_inner(ring, temps + n, NG_SMALL_F, NG_SMALL_F, weight, temps);
    ng_coefficients(&ring->field, temps + n);
    ng_reciprocal_of(reciprocal, temps, ring->field.logn, ring->field.backend);
    if (!NTRUGEN_SMALL)
        reciprocal->values = ng_copy(NG_TAKE(&ring->store, uint32_t, n), temps, n * sizeof *temps);
    return reciprocal;
}

void ng_ring_complete(ng_ring *ring, uint32_t *G, const uint32_t *F, int32_t q, uint32_t *temp)
{
    const ng_field *field = &ring->field;
    size_t bytes = ng_degree(field) * sizeof *G;
    ng_move(G, ng_ring_spectrum(ring, NG_SMALL_F, G), bytes);
    (void)ng_field_invert(field, G, (ng_arena){(uint8_t *)temp, (uint8_t *)temp + NG_ALIGNED(bytes)});
    ng_field_mul(field, temp, F, ng_ring_spectrum(ring, NG_SMALL_G, temp));
    ng_field_mix(field, temp, 1, temp, 0, temp, q);
    ng_field_mul(field, G, G, temp);
}

/* Multiplies the polynomial in `big`, which is that member, by a small one, in place and as a spectrum. */
static uint32_t *cross_term(ng_ring *ring, int32_t *big, ng_member member, ng_member small, uint32_t *temp)
{
    uint32_t *out = (uint32_t *)big;
    uint32_t *spectrum = place_for(ring, member, out);
    ng_spectrum_of(&ring->field, spectrum, big);
    ng_field_mul(&ring->field, out, spectrum, ng_ring_spectrum(ring, small, temp));
    return out;
}

uint32_t ng_ring_check(ng_ring *ring, int32_t *F, int32_t *G, int32_t q, uint32_t *bits, uint32_t *temp)
{
    /* No coefficient of f G - g F exceeds the product of the lengths, so it is q if it is so modulo p. Below
     * 2^26, 2048 squares fit 63 bits. Each logarithm is short by under 1, so a sum of at most 52 puts the
     * product of the squared lengths below 2^54, and one of 58 below 2^60. */
    ng_extent of_F = ng_ring_measure(ring, F);
    ng_extent of_G = ng_ring_measure(ring, G);
    *bits = of_F.bits | of_G.bits;
    uint32_t fits = ~ct_nonzero(*bits >> 26);
    fits &= ct_less(ng_log2((of_F.squares + of_G.squares) | 1) + ng_log2(ring->length | 1),
                    ring->field.prime.wide ? 2 * 30 - 1 : 2 * 27 - 1);

    uint32_t *difference = cross_term(ring, G, NG_BIG_G, NG_SMALL_F, temp);
    ng_field_mix(&ring->field, difference, 1, difference, -1, cross_term(ring, F, NG_BIG_F, NG_SMALL_G, temp),
                 -q);
    return fits & ~ct_nonzero(ng_ring_measure(ring, (const int32_t *)difference).bits);
}
