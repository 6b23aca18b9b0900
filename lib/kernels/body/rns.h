/* Conversions between digits and residues. */
#ifndef NG_BODY_RNS_H
#define NG_BODY_RNS_H

#define SPARE_BITS (32 - NG_DIGIT_BITS)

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
        wide sum = wide_mul(vec_load(digits + i), vec_set((uint32_t)weights[0]));
        for (size_t l = 1; l < rows; l++)
            sum = wide_add_multiple(sum, vec_load(digits + l * count + i), vec_set((uint32_t)weights[l]));
        vec_store(d + i, wide_reduce(sum, m.p, m.inverse));
    }
}

/* The nearest integer to B y/p is (B y - r)/p, which is -r/p modulo B. So its digits come from the low
 * end, by Hensel's division. The remainder stays below p/2 + 8 in magnitude. */
static void add_fraction(int32_t *t, const int32_t *r, size_t count, size_t rows, const ng_prime *prime)
{
    vec p = vec_set(prime->p);
    vec inverse = vec_set(prime->inverse << SPARE_BITS);
    for (size_t i = 0; i < count; i += VEC_LANES) {
        vec remainder = vec_load(r + i);
        vec carry = vec_set(0);
        for (size_t l = 0; l < rows; l++) {
            vec digit = remainder * inverse; /* in the top 28 bits */
            remainder = vec_shift_signed(remainder, NG_DIGIT_BITS) - wide_high(wide_mul(digit, p));
            vec sum = vec_load(t + l * count + i) - vec_shift_signed(digit, SPARE_BITS) + carry;
            carry = vec_shift_signed(sum + (1U << (NG_DIGIT_BITS - 1)), NG_DIGIT_BITS);
            vec_store(t + l * count + i, sum - (carry << NG_DIGIT_BITS));
        }
    }
}

#endif
