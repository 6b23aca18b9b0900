/* The ranges that lib/kernels/backend.h states, as tests on arrays. They branch on secrets, so only
 * body/contracts.h uses them, in a checking build. */
#ifndef NG_RANGES_H
#define NG_RANGES_H

#include "lib/base/fixed.h"
#include "lib/kernels/backend.h"

/* Whether every signed word is from least to most. */
static inline bool words_between(const void *words, size_t count, int64_t least, int64_t most)
{
    for (const int32_t *a = words; count-- > 0; a++) {
        if (*a < least || *a > most)
            return false;
    }
    return true;
}

static inline bool words_within(const void *words, size_t count, int64_t most)
{
    return words_between(words, count, -most, most);
}

static inline bool bytes_within(const int8_t *a, size_t count, size_t most)
{
    for (; count-- > 0; a++) {
        if ((size_t)(*a < 0 ? -*a : *a) > most)
            return false;
    }
    return true;
}

/* That many hundredths of p. */
static inline int64_t share_of(const ng_prime *prime, int64_t hundredths)
{
    return prime->p * hundredths / 100;
}

static inline bool is_prime_entry(const ng_prime *prime)
{
    uint32_t p = prime->p;
    return p * prime->inverse == 1 && prime->wide == (p >> NG_PRIME_BITS != 0) && p >> 31 == 0 &&
           words_within(&prime->one, 1, p / 2) && words_within(&prime->root, 1, p / 2) &&
           (!prime->small_one || words_within(&prime->one, 1, (p - 1) / 128));
}

/* In (-p, p). */
static inline bool are_reduced(const void *a, size_t count, const ng_prime *prime)
{
    return is_prime_entry(prime) && words_within(a, count, prime->p - 1);
}

static inline bool are_centred(const void *a, size_t count, const ng_prime *prime)
{
    return is_prime_entry(prime) && words_within(a, count, prime->p / 2);
}

/* In (-p, p) if the prime is wide, and otherwise within that many hundredths of it. */
static inline bool are_within(const void *a, size_t count, const ng_prime *prime, int64_t hundredths)
{
    return prime->wide ? are_reduced(a, count, prime)
                       : is_prime_entry(prime) && words_within(a, count, share_of(prime, hundredths) - 1);
}

static inline bool are_residues(const void *a, size_t count, const ng_prime *prime)
{
    return prime->wide ? is_prime_entry(prime) && words_between(a, count, -(int64_t)prime->p, prime->p - 1)
                       : are_within(a, count, prime, 100 * NG_RESIDUE_PRIMES);
}

/* Digits, or their negatives, or sums of up to `terms` of those. */
static inline bool are_digits(const int32_t *a, size_t count, int64_t terms)
{
    return words_within(a, count, terms * NG_DIGIT_MOST);
}

/* Whether all are within 2^60 of zero, and all but that many in [0, 2^60). */
static inline bool are_limbs(const int64_t *a, size_t count, size_t signed_ones)
{
    const int64_t most = INT64_C(1) << NG_JUMP_LIMB_BITS;
    for (; count-- > 0; a++) {
        if (*a < -most || *a > most || ((*a < 0 || *a == most) && signed_ones-- == 0))
            return false;
    }
    return true;
}

/* Whether each of the n/2 complex numbers has a squared modulus below 2^bits, up to the last 64 bits. */
static inline bool moduli_below(const int64_t *a, unsigned logn, unsigned bits)
{
    size_t points = (size_t)1 << (logn - 1);
    for (size_t i = 0; i < points; i++) {
        uint64_t square =
            (uint64_t)ng_mul_high(a[i], a[i]) + (uint64_t)ng_mul_high(a[points + i], a[points + i]);
        if (square >> (bits - 64) != 0)
            return false;
    }
    return true;
}

#endif
