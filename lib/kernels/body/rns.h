/* Conversions between digits and residues. */
#ifndef NG_BODY_RNS_H
#define NG_BODY_RNS_H

#define SPARE_BITS (32 - NG_DIGIT_BITS)

/* The sum is reduced once, to within p/2 + |sum|/2^32. A digit is at most 2^27 + 1 and a weight 0.57 p, so
 * each row adds under 0.0179 p to the result, and under 2^54.2 to the sum. The most rows, 400, keep that
 * below 2^63 - p 2^31, as the reduction needs. */
static void to_residues(uint32_t *d, const int32_t *digits, size_t count, size_t rows, const int32_t *weights,
                        const ng_prime *prime)
{
    vec_prime m = vec_prime_of(prime);
    if (rows == 1) {
        vec weight = vec_set((uint32_t)weights[0]);
        NG_UNROLL_4
        for (size_t i = 0; i < count; i += VEC_LANES)
            vec_store(d + i, vec_mod_mul(vec_load(digits + i), weight, m));
        return;
    }
    for (size_t i = 0; i < count; i += VEC_LANES) {
        vec64 sum = vec64_mul(vec_load(digits + i), vec_set((uint32_t)weights[0]));
        for (size_t l = 1; l < rows; l++)
            sum = vec64_add_multiple(sum, vec_load(digits + l * count + i), vec_set((uint32_t)weights[l]));
        vec_store(d + i, vec64_reduce(sum, m.p, m.inverse));
    }
}

/* The nearest integer to B y/p is (B y - r)/p, which is -r/p modulo B. So its digits come from the low
 * end, by Hensel's division: each is the centred d for which d p has the low 28 bits of the remainder, and
 * the next remainder is (remainder - d p)/2^28. The low bits of the two terms are equal, so each can be
 * shifted alone. As |d| <= 2^27, the remainder stays below p/2 + 8 in magnitude.
 *
 * A digit of t less d, with a carry, is within 2^28 + 3. So the next carry is -1, 0 or 1, and leaves a digit
 * in
 * [-2^27, 2^27). The last carry is dropped, which is the reduction modulo B. */
static void add_fraction(int32_t *t, const int32_t *r, size_t count, size_t rows, const ng_prime *prime)
{
    vec p = vec_set(prime->p);
    vec inverse = vec_set(prime->inverse << SPARE_BITS);
    for (size_t i = 0; i < count; i += VEC_LANES) {
        vec remainder = vec_load(r + i);
        vec carry = vec_set(0);
        for (size_t l = 0; l < rows; l++) {
            vec digit = remainder * inverse; /* in the top 28 bits */
            remainder = vec_shift_signed(remainder, NG_DIGIT_BITS) - vec64_high(vec64_mul(digit, p));
            vec sum = vec_load(t + l * count + i) - vec_shift_signed(digit, SPARE_BITS) + carry;
            carry = vec_shift_signed(sum + (1U << (NG_DIGIT_BITS - 1)), NG_DIGIT_BITS);
            vec_store(t + l * count + i, sum - (carry << NG_DIGIT_BITS));
        }
    }
}

#endif
