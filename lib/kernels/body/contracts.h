/* The contracts of lib/kernels/backend.h, as a wrapper around each kernel. A checking build puts the wrappers
 * into every back end's table, so a count or a value out of range, going in or coming out, ends the program.
 * Keccak and ChaCha take and give any bytes, so they have none. */
#ifndef NG_BODY_CONTRACTS_H
#define NG_BODY_CONTRACTS_H

#include "lib/kernels/ranges.h"

/* The count that most kernels need. */
static bool fills_lanes(size_t count)
{
    return count > 0 && (count % (2 * VEC_LANES) == 0 || VEC_LANES == 1);
}

static bool is_degree(unsigned logn)
{
    return logn <= TWIDDLE_BITS && fills_lanes((size_t)1 << logn);
}

/* ---- Hashes and samplers ---- */

static void checked_shake_x4_start(uint64_t states[100], const uint8_t *key, size_t words)
{
    NG_CHECK(words + 1 < NG_SHAKE_RATE / 8);
    shake_x4_start(states, key, words);
}

static void checked_falcon_sample(int8_t *out, const uint8_t *words, size_t count, const uint16_t *table,
                                  size_t table_size)
{
    NG_CHECK(count % (8 * VEC_LANES) == 0 && count % NG_LEAST_WORDS == 0 && table_size <= INT8_MAX);
    for (size_t k = 0; k < table_size; k++)
        NG_CHECK(table[k] <= INT16_MAX);
    falcon_sample(out, words, count, table, table_size);
    NG_CHECK(bytes_within(out, count, table_size));
}

static void checked_hawk_sample(int8_t *out, const uint8_t *bits, size_t count, size_t width)
{
    NG_CHECK(count % 256 == 0 && (width == 4 || width == 8 || width == 16));
    hawk_sample(out, bits, count, width);
    NG_CHECK(bytes_within(out, count, width / 2));
}

static void checked_bat_sample(int8_t *out, uint32_t first_block, size_t blocks, const uint8_t key[32],
                               const uint64_t *table, size_t table_size)
{
    NG_CHECK(blocks % (BLAKE_WAYS * BLAKE_LANES) == 0 && table_size <= INT8_MAX &&
             table[table_size - 1] <= INT64_MAX);
    bat_sample(out, first_block, blocks, key, table, table_size);
    NG_CHECK(bytes_within(out, 4 * blocks, table_size));
}

/* ---- Integer polynomials ---- */

static ng_extent checked_measure_small(const int8_t *a, size_t count)
{
    NG_CHECK(fills_lanes(count) && count <= 1U << 17);
    return measure_small(a, count);
}

static ng_extent checked_measure(const int32_t *a, size_t count)
{
    NG_CHECK(fills_lanes(count));
    return measure(a, count);
}

static void checked_shrink(int32_t *a, size_t count, int32_t q, int32_t reciprocal)
{
    int64_t error = (int64_t)q * reciprocal - (INT64_C(1) << 32);
    NG_CHECK(fills_lanes(count) && words_within(a, count, (1 << 30) - 1) && -q <= 2 * error &&
             2 * error <= q);
    shrink(a, count, q, reciprocal);
    NG_CHECK(words_within(a, count, 5 * q / 8 + 1));
}

/* ---- Residues ---- */

static void checked_make_twiddles(uint32_t *table, unsigned logn, const ng_prime *prime)
{
    NG_CHECK(is_degree(logn) && is_prime_entry(prime));
    make_twiddles(table, logn, prime);
    NG_CHECK(are_within(table, NTRUGEN_SMALL ? 2 * TWIDDLE_LOW_COUNT : (size_t)1 << logn, prime, 52));
}

static void checked_ntt(uint32_t *a, unsigned logn, const uint32_t *twiddles, const ng_prime *prime)
{
    NG_CHECK(is_degree(logn) && are_within(a, (size_t)1 << logn, prime, 10 * NG_TRANSFORM_TENTHS));
    ntt(a, logn, twiddles, prime);
    NG_CHECK(are_residues(a, (size_t)1 << logn, prime));
}

static void checked_inverse_ntt(uint32_t *a, unsigned logn, const uint32_t *twiddles, uint32_t scale,
                                const ng_prime *prime)
{
    NG_CHECK(is_degree(logn) && are_residues(a, (size_t)1 << logn, prime) && scale < prime->p);
    inverse_ntt(a, logn, twiddles, scale, prime);
    NG_CHECK(are_centred(a, (size_t)1 << logn, prime));
}

static void checked_from_small(uint32_t *d, const int8_t *a, size_t count, const ng_prime *prime)
{
    NG_CHECK(fills_lanes(count));
    from_small(d, a, count, prime);
    NG_CHECK(are_reduced(d, count, prime));
}

static void checked_mul(uint32_t *d, const uint32_t *a, const uint32_t *b, size_t count,
                        const ng_prime *prime)
{
    NG_CHECK(fills_lanes(count) && are_residues(a, count, prime) && are_residues(b, count, prime));
    mul(d, a, b, count, prime);
    NG_CHECK(are_residues(d, count, prime));
}

static void checked_mul_reversed(uint32_t *d, const uint32_t *a, const uint32_t *b, size_t count,
                                 const ng_prime *prime)
{
    NG_CHECK(fills_lanes(count) && are_residues(a, count, prime) && are_residues(b, count, prime));
    mul_reversed(d, a, b, count, prime);
    NG_CHECK(are_residues(d, count, prime));
}

static void checked_mix(uint32_t *d, const uint32_t *a, const uint32_t *b, size_t count, const uint32_t k[3],
                        const ng_prime *prime)
{
    NG_CHECK(fills_lanes(count) && are_residues(a, count, prime) && are_residues(b, count, prime) &&
             words_between(k, 3, 0, prime->p - 1));
    mix(d, a, b, count, k, prime);
    NG_CHECK(words_between(d, count, -(int64_t)prime->p, prime->p - 2));
}

static void checked_norm(uint32_t *d, const uint32_t *a, size_t count, const ng_prime *prime)
{
    NG_CHECK(count % (2 * VEC_LANES) == 0 && are_residues(a, count, prime));
    norm(d, a, count, prime);
    NG_CHECK(are_residues(d, count / 2, prime));
}

static void checked_lift(uint32_t *a, const uint32_t *t, size_t count, const ng_prime *prime)
{
    NG_CHECK(count % (2 * VEC_LANES) == 0 && are_residues(a, count, prime) &&
             are_residues(t, count / 2, prime) &&
             !ng_overlap(a, count * sizeof *a, t, count / 2 * sizeof *t));
    lift(a, t, count, prime);
    NG_CHECK(are_residues(a, count, prime));
}

static void checked_keep_if(uint32_t *a, const uint32_t *b, size_t count, uint32_t mask)
{
    NG_CHECK(fills_lanes(count) && (mask == 0 || mask == UINT32_MAX));
    keep_if(a, b, count, mask);
}

static uint32_t checked_any_zero(const uint32_t *a, size_t count, const ng_prime *prime)
{
    NG_CHECK(fills_lanes(count) && are_residues(a, count, prime));
    return any_zero(a, count, prime);
}

/* ---- Digits ---- */

static void checked_to_residues(uint32_t *d, const int32_t *digits, size_t count, size_t rows,
                                const int32_t *weights, const ng_prime *prime)
{
    NG_CHECK(fills_lanes(2 * count) && rows >= 1 && rows <= 400 && are_reduced(weights, 1, prime));
    NG_CHECK(rows == 1 ||
             (!prime->wide && are_digits(digits, rows * count, 1) && are_within(weights, rows, prime, 57)));
    to_residues(d, digits, count, rows, weights, prime);
    NG_CHECK(are_within(d, count, prime, rows <= 28 ? 100 : rows <= 33 ? 10 * NG_TRANSFORM_TENTHS : 800));
}

static void checked_add_fraction(int32_t *t, const int32_t *r, size_t count, size_t rows,
                                 const ng_prime *prime)
{
    NG_CHECK(fills_lanes(2 * count) && are_digits(t, rows * count, 1) && are_centred(r, count, prime));
    add_fraction(t, r, count, rows, prime);
    NG_CHECK(are_digits(t, rows * count, 1));
}

#if VEC_LOG_LANES > 0
static void checked_band_add(const ng_band *band, const int32_t *integer, size_t stride, size_t rows)
{
    const int64_t terms = 1 << NG_MOST_SPLITS;
    NG_CHECK(band->count % TILE == 0 && stride > 0 && are_digits(band->factor, band->factor_size, terms));
    NG_CHECK(are_digits(band->factor - NG_TILE, NG_TILE, 0) &&
             are_digits(band->factor + band->factor_size, NG_TILE, 0));
    for (size_t j = 0; j < rows; j++)
        NG_CHECK(are_digits(integer + j * stride, 1, terms));
    band_add(band, integer, stride, rows);
}

static void checked_band_carry(const ng_band *band, int32_t *out, size_t stride, int32_t sign, size_t skip,
                               size_t size)
{
    NG_CHECK(band->count % TILE == 0 && skip + size <= band->count && (sign == 1 || sign == -1));
    band_carry(band, out, stride, sign, skip, size);
    for (size_t i = 0; i < size; i++)
        NG_CHECK(are_digits(out + i * stride, 1, 1));
}

static void checked_add_sums(int64_t *d, const int64_t *a, size_t count, bool subtract)
{
    NG_CHECK(count % TILE == 0);
    add_sums(d, a, count, subtract);
}

static void checked_pair_sums(int32_t *d, const int32_t *a, size_t count, int32_t j, int32_t k)
{
    NG_CHECK(j * j <= 1 && k * k <= 1 && are_digits(a, 2 * count, 1 << (NG_MOST_SPLITS - 1)) &&
             !ng_overlap(d, count * sizeof *d, a, 2 * count * sizeof *a));
    pair_sums(d, a, count, j, k);
}

/* ---- Bundles ---- */

/* Whether `count` residues are each within that many hundredths of their lane's prime. */
static bool lanes_within(const uint32_t *a, size_t count, const ng_bundle *bundle, int64_t hundredths)
{
    const uint32_t *p = bundle->group->p + bundle->lane;
    bool within = bundle->lane % VEC_LANES == 0 && bundle->lane < NG_GROUP_PRIMES;
    for (size_t i = 0; within && i < count * VEC_LANES; i++)
        within = words_within(a + i, 1, p[i % VEC_LANES] * hundredths / 100 - 1);
    return within;
}

static bool are_bundled_residues(const uint32_t *a, size_t count, const ng_bundle *bundle)
{
    return lanes_within(a, count, bundle, (int64_t)100 * NG_RESIDUE_PRIMES);
}

static bool has_tables_for(const ng_bundle *bundle, unsigned logm, size_t rows)
{
    return logm >= 2 && logm <= bundle->group->most_logm && rows >= 1 && rows <= bundle->group->most_rows;
}

static void checked_bundle_spectrum(uint32_t *out, const int32_t *digits, unsigned logm, size_t rows,
                                    const ng_bundle *bundle)
{
    NG_CHECK(has_tables_for(bundle, logm, rows) && are_digits(digits, rows << logm, 1));
    bundle_spectrum(out, digits, logm, rows, bundle);
    NG_CHECK(are_bundled_residues(out, (size_t)1 << logm, bundle));
}

static void checked_bundle_mul(uint32_t *d, const uint32_t *a, const uint32_t *b, size_t count,
                               const ng_bundle *bundle)
{
    NG_CHECK(are_bundled_residues(a, count, bundle) && are_bundled_residues(b, count, bundle));
    bundle_mul(d, a, b, count, bundle);
    NG_CHECK(are_bundled_residues(d, count, bundle));
}

static void checked_bundle_norm(uint32_t *d, const uint32_t *a, size_t count, const ng_bundle *bundle)
{
    NG_CHECK(count % 2 == 0 && are_bundled_residues(a, count, bundle));
    bundle_norm(d, a, count, bundle);
    NG_CHECK(are_bundled_residues(d, count / 2, bundle));
}

static void checked_bundle_lift(uint32_t *a, const uint32_t *t, size_t count, const ng_bundle *bundle)
{
    NG_CHECK(count % 2 == 0 && are_bundled_residues(a, count, bundle) &&
             are_bundled_residues(t, count / 2, bundle) &&
             !ng_overlap(a, count * sizeof(vec), t, count / 2 * sizeof(vec)));
    bundle_lift(a, t, count, bundle);
    NG_CHECK(are_bundled_residues(a, count, bundle));
}

/* It leaves the terms' numerators in the spectrum's place, where their range shows. */
static void checked_bundle_add_terms(int32_t *t, uint32_t *spectrum, unsigned logm, size_t rows,
                                     const uint32_t *factors, const ng_bundle *bundle)
{
    size_t m = (size_t)1 << logm;
    NG_CHECK(has_tables_for(bundle, logm, rows) && rows <= bundle->group->most_fraction_rows &&
             m >= VEC_LANES);
    NG_CHECK(are_digits(t, rows * m, 1) && are_bundled_residues(spectrum, m, bundle) &&
             lanes_within(factors, 1, bundle, 100));
    bundle_add_terms(t, spectrum, logm, rows, factors, bundle);
    NG_CHECK(are_digits(t, rows * m, 1) && lanes_within(spectrum, m, bundle, 60));
}
#endif

/* ---- Limbs ---- */

#if LONG_LOG_LANES > 0
/* An entry's top limb may be any: one that is too large gives wrong numbers, and no other harm. */
static void checked_jump_product(int64_t *const out[2], size_t columns, const int64_t *const in[2],
                                 const int64_t *const matrix[4], int64_t first)
{
    NG_CHECK(first >= 0 && first <= WHOLE_MASK / 2 + 1);
    for (size_t e = 0; e < 4; e++)
        NG_CHECK(are_limbs(matrix[e], NG_ENTRY_LIMBS - 1, 0));
    for (size_t k = 0; k < 2; k++)
        NG_CHECK(!ng_overlap(out[k], sizeof *out[k], in[k] + 1, columns * sizeof *in[k]) &&
                 are_limbs(in[k], columns + NG_ENTRY_LIMBS - 1, 1));
    jump_product(out, columns, in, matrix, first);
    NG_CHECK(are_limbs(out[0], columns, 0) && are_limbs(out[1], columns, 0));
}
#endif

/* ---- FFTs ---- */

static void checked_fft(int64_t *a, unsigned logn)
{
    NG_CHECK(logn >= 1 && is_degree(logn) && moduli_below(a, logn, 123));
    fft(a, logn);
    NG_CHECK(moduli_below(a, logn, 124));
}

static void checked_inverse_fft(int64_t *a, unsigned logn)
{
    NG_CHECK(logn >= 1 && is_degree(logn) && moduli_below(a, logn, 121));
    inverse_fft(a, logn);
    NG_CHECK(moduli_below(a, logn, 122));
}

static void checked_narrow_power(uint32_t *power, const int8_t *a, unsigned logn, unsigned shift,
                                 uint32_t weight, uint32_t *room)
{
    size_t points = (size_t)1 << (logn - 1);
    NG_CHECK(logn >= 2 && logn <= TWIDDLE_BITS && fills_lanes(points) && shift >= 2 && shift <= 32);
    narrow_power(power, a, logn, shift, weight, room);
    NG_CHECK(words_between(power, points, 0, INT32_MAX));
}

static uint32_t checked_narrow_inverse_sum(const uint32_t *power, size_t count)
{
    NG_CHECK(fills_lanes(count) && count <= 512 && words_between(power, count, 0, INT32_MAX));
    return narrow_inverse_sum(power, count);
}

#endif
