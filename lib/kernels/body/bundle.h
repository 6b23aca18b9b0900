/* The kernels of lib/kernels/bundle.h. A transform is that of ntt.h with one lane, on whole vectors. */
#ifndef NG_BODY_BUNDLE_H
#define NG_BODY_BUNDLE_H

#include "lib/kernels/body/ntt.h"
#include "lib/kernels/bundle.h"

/* The coefficients that share each load of a weight. */
#define SHARING_COEFFICIENTS 4

NG_INLINE vec_prime primes_of(const ng_bundle *bundle)
{
    const ng_prime_group *group = bundle->group;
    return (vec_prime){vec_load(group->p + bundle->lane), vec_load(group->inverse + bundle->lane)};
}

NG_INLINE const int32_t *bundle_row(const ng_bundle *bundle, const int32_t *table, size_t row)
{
    return table + row * NG_GROUP_PRIMES + bundle->lane;
}

NG_INLINE transform bundle_transform(const ng_bundle *bundle, uint32_t *a, unsigned logm, bool inverse)
{
    const uint32_t *twiddles = (const uint32_t *)bundle_row(bundle, bundle->group->twiddles, 0);
    return (transform){primes_of(bundle), a, a + (VEC_LANES << logm), twiddles, inverse, false, true};
}

/* The sums are those of to_residues. Trimming brings their reductions within what the transform takes. */
static void bundle_spectrum(uint32_t *out, const int32_t *digits, unsigned logm, size_t rows,
                            const ng_bundle *bundle)
{
    const size_t m = (size_t)1 << logm;
    const int32_t *weights = bundle_row(bundle, bundle->group->weights, 0);
    transform t = bundle_transform(bundle, out, logm, false);
    for (size_t i = 0; i < m; i += SHARING_COEFFICIENTS) {
        vec64 sums[SHARING_COEFFICIENTS] = {0};
        for (size_t l = 0; l < rows; l++) {
            vec weight = vec_load(weights + l * NG_GROUP_PRIMES);
            NG_UNROLL
            for (size_t k = 0; k < SHARING_COEFFICIENTS; k++)
                sums[k] = vec64_add_multiple(sums[k], weight, vec_set((uint32_t)digits[l * m + i + k]));
        }
        NG_UNROLL
        for (size_t k = 0; k < SHARING_COEFFICIENTS; k++)
            vec_store(out + (i + k) * VEC_LANES, trim(t, vec64_reduce(sums[k], t.m.p, t.m.inverse)));
    }
    forward_levels(t, logm + VEC_LOG_LANES);
}

static void bundle_mul(uint32_t *d, const uint32_t *a, const uint32_t *b, size_t count,
                       const ng_bundle *bundle)
{
    vec_prime m = primes_of(bundle);
    for (size_t i = 0; i < count * VEC_LANES; i += VEC_LANES)
        vec_store(d + i, vec_mod_mul(vec_load(a + i), vec_load(b + i), m));
}

static void bundle_norm(uint32_t *d, const uint32_t *a, size_t count, const ng_bundle *bundle)
{
    vec_prime m = primes_of(bundle);
    for (size_t i = 0; i < count / 2 * VEC_LANES; i += VEC_LANES)
        vec_store(d + i, vec_mod_mul(vec_load(a + 2 * i), vec_load(a + 2 * i + VEC_LANES), m));
}

static void bundle_lift(uint32_t *a, const uint32_t *t, size_t count, const ng_bundle *bundle)
{
    vec_prime m = primes_of(bundle);
    for (size_t i = 0; i < count / 2 * VEC_LANES; i += VEC_LANES) {
        vec x[2];
        load_pair(x, a + 2 * i, VEC_LANES);
        vec factor = vec_load(t + i);
        store_pair(a + 2 * i, VEC_LANES,
                   (vec[2]){vec_mod_mul(x[1], factor, m), vec_mod_mul(x[0], factor, m)});
    }
}

/* The inverse transform, times a scale within 0.54 p. What the last level multiplies is within 2.8 p, so its
 * products are within 0.6 p. */
NG_INLINE void scaled_coefficients(transform t, unsigned logm, vec scale)
{
    const size_t half = (VEC_LANES << logm) / 2;
    vec for_difference = vec_mod_mul(scale, twiddle_at(t, 1), t.m);
    inverse_levels(t, logm + VEC_LOG_LANES);
    for (uint32_t *at = t.a; at < t.a + half; at += VEC_LANES) {
        vec x[2];
        load_pair(x, at, half);
        vec_store(at, vec_mod_mul(x[0] + x[1], scale, t.m));
        vec_store(at + half, vec_mod_mul(x[1] - x[0], for_difference, t.m));
    }
}

/* Lane j of vector i becomes lane i of vector j. */
NG_INLINE void transpose(vec x[VEC_LANES])
{
    NG_UNROLL
    for (int log_block = 0; log_block < VEC_LOG_LANES; log_block++) {
        size_t block = (size_t)1 << log_block;
        NG_UNROLL
        for (size_t i = 0; i < VEC_LANES; i++) {
            if (i & block)
                continue;
            vec pair[2] = {x[i], x[i + block]};
            vec_exchange(pair, log_block);
            x[i] = pair[0];
            x[i + block] = pair[1];
        }
    }
}

/* The next digit of t, from the old one and a sum of up to 16 products of a digit and a residue within 0.6 p.
 * The sum is below 2^58.3, so the carry stays below 2^30.3, and what the row holds below 2^30.8.
 * tests/proofs/fraction_digits.py checks this. */
NG_INLINE vec add_to_digit(vec digit, vec64 sum, vec *carry)
{
    vec low = vec64_low(sum);
    vec held = digit + *carry + (low & ((1U << NG_DIGIT_BITS) - 1));
    vec over = vec_shift_signed(held + (1U << (NG_DIGIT_BITS - 1)), NG_DIGIT_BITS);
    *carry = over + (low >> NG_DIGIT_BITS | vec64_high(sum) << (32 - NG_DIGIT_BITS));
    return held - (over << NG_DIGIT_BITS);
}

/* As in add_fraction, with B = 2^(28 rows) and r = c x B modulo p, a prime's term is -r/p modulo B, and errs
 * by r/p last places. Here it is r times the digits of -1/p. Adding over the primes needs the coefficients in
 * the lanes, hence the transposition. */
static void bundle_add_terms(int32_t *t, uint32_t *spectrum, unsigned logm, size_t rows,
                             const uint32_t *factors, const ng_bundle *bundle)
{
    const size_t m = (size_t)1 << logm;
    const int32_t *reciprocal = bundle_row(bundle, bundle->group->reciprocal, 0);
    transform inverse = bundle_transform(bundle, spectrum, logm, true);
    vec_prime primes = inverse.m;
    vec scale =
        vec_mod_mul(vec_load(factors), vec_load(bundle_row(bundle, bundle->group->weights, rows)), primes);
    vec over_m = 0 - ((primes.p - 1) >> logm); /* m (p - 1)/m is -1 */
    scaled_coefficients(inverse, logm, vec_mod_mul(scale, over_m, primes));

    for (size_t i = 0; i < m; i += VEC_LANES) {
        vec r[VEC_LANES];
        NG_UNROLL
        for (size_t k = 0; k < VEC_LANES; k++)
            r[k] = vec_load(spectrum + (i + k) * VEC_LANES);
        transpose(r);
        vec carry = vec_set(0);
        for (size_t l = 0; l < rows; l++) {
            vec64 sum = {0};
            NG_UNROLL
            for (size_t k = 0; k < VEC_LANES; k++)
                sum = vec64_add_multiple(sum, r[k], vec_set((uint32_t)reciprocal[l * NG_GROUP_PRIMES + k]));
            vec_store(t + l * m + i, add_to_digit(vec_load(t + l * m + i), sum, &carry));
        }
    }
}

#endif
