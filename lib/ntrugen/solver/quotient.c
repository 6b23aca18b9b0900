/* Numbers here are 64-bit words with a binary point that all the words of an array share, and that depends on
 * the data. A "unit" is 1 in such a word. */
#include "lib/ntrugen/solver/quotient.h"

#include "lib/base/bytes.h"
#include "lib/ntrugen/solver/margins.h"
#include "lib/ntrugen/solver/reciprocal_word.h"

/* Words are scaled to below 2^WORD_BITS. A complex number is then below the 2^61.5 that `fft` takes. */
#define WORD_BITS 61
/* Below 2^LEAST_BITS, a word of D's transform has too few correct bits to divide by. */
#define LEAST_BITS 24
/* Such a word is off by NG_FFT_ERROR units, and by one more as it is made odd. With the second-order term of
 * dividing by it, that is below 2^ERROR_BITS: tests/proofs/reciprocal.py checks it. */
#define ERROR_BITS 5

/* The shift that brings the largest of some magnitudes, or-ed together, just below 2^WORD_BITS. It is
 * negative if they are beyond that, as a part of a transform can be: only its modulus is bounded, by 2^61.5.
 */
static int32_t headroom(uint64_t bits)
{
    return WORD_BITS - 1 - (int32_t)ng_log2(bits | 1);
}

/* From the 32-bit words in the second half of the memory to 64-bit ones in all of it, times 2^shift. Word i
 * is read before anything is written over it, since 2 i + 1 <= n + i. */
static int64_t *to_64_bits(uint32_t *memory, size_t n, unsigned shift)
{
    for (size_t i = 0; i < n; i++) {
        uint64_t x = ng_shift_left((uint64_t)(int64_t)(int32_t)memory[n + i], shift);
        ng_copy(memory + 2 * i, &x, sizeof x);
    }
    return (int64_t *)memory;
}

void ng_reciprocal_of(ng_reciprocal *reciprocal, uint32_t *memory, unsigned logn,
                      const ntrugen_backend *backend)
{
    size_t n = (size_t)1 << logn;
    const ntrugen_backend *kernels = ng_kernels(backend, n / 2);
    unsigned log_points = logn - 1;
    /* The constant term is the largest by far, and its transform is known, so it stays out of the FFT and
     * leaves more bits for the rest. */
    uint32_t constant = memory[n];
    memory[n] = 0;
    uint32_t other_bits = kernels->measure((const int32_t *)memory + n, n).bits;
    unsigned shift = (unsigned)headroom(other_bits | ((constant >> log_points) + 1));
    int64_t *values = to_64_bits(memory, n, shift);
    kernels->fft(values, logn);

    /* D is real at every root, and a word becomes D 2^shift/(n/2) there. The two parts are below 2^61.5 and
     * 2^61, so their sum fits. */
    uint64_t mean;
    unsigned floor_bits =
        ng_invert_values(values, log_points, ng_shift_left(constant, shift - log_points), &mean);
    *reciprocal = (ng_reciprocal){
        .kernels = kernels,
        .logn = logn,
        .values = values,
        .exponent = (int32_t)(63 + floor_bits + log_points - shift),
        .floor_bits = floor_bits,
        .mean = mean,
        .constant = constant,
        .other_bits = other_bits,
        .undecided = ct_less(floor_bits, LEAST_BITS),
    };
}

/* What the error in D's transform does to a quotient of this size at the worst root, where it is a share of
 * 2^(ERROR_BITS - floor_bits). */
static uint64_t error_from_divisor(const ng_reciprocal *reciprocal, uint64_t size)
{
    return ng_shift_right(size, ng_shift_count((int32_t)reciprocal->floor_bits - ERROR_BITS));
}

/* The constant term of a polynomial is the mean of its values. */
ntrugen_status ng_reciprocal_below(const ng_reciprocal *reciprocal, ng_real bound)
{
    /* A quarter of the mean is below 2^61, and the bound's mantissa is above. So where the limit would need a
     * shift to the left, the mantissa itself gives the same verdict. */
    uint64_t value = reciprocal->mean >> 2;
    uint64_t limit =
        ng_shift_right(bound.mantissa, ng_shift_count(bound.exponent + 2 - reciprocal->exponent));
    /* From D's transform; from the inversion, twice over; and n units, which cover the truncations of the n/2
     * terms of the mean, and those here. */
    uint64_t error = error_from_divisor(reciprocal, value) + (value >> (NG_RECIPROCAL_BITS - 1)) +
                     (1U << reciprocal->logn);
    NG_MARGIN(bound(value, limit, error));
    uint32_t below = ct_less64(value + error, limit) & ~reciprocal->undecided;
    uint32_t above = ct_less64(limit + error, value) & ~reciprocal->undecided;
    /* Public: a key is always below, and any other pair is thrown away. */
    if (ct_reveal(below))
        return NTRUGEN_OK;
    return ct_reveal(above) ? NTRUGEN_ERR_ORTHOGONAL_BOUND : NTRUGEN_ERR_UNDECIDED;
}

typedef struct {
    int32_t point;  /* a number is its word over 2^point, and the point is at most WORD_BITS */
    uint64_t error; /* in units, at most 2^WORD_BITS + NG_FFT_ERROR */
} precision;

/* No words are scaled up by more, which keeps the shift in error_from_dividend from being negative. */
#define MOST_GAIN (64 - (ERROR_BITS + 1))

/* The largest shift to the left, up to MOST_GAIN, that keeps words with these magnitudes below
 * 2^(WORD_BITS - margin), and their binary point within WORD_BITS. It is 0 if they are not below that now. */
static unsigned gain_for(uint64_t bits, int32_t margin, int32_t point)
{
    unsigned gain = ng_shift_count(headroom(bits) - margin);
    unsigned limit = ng_shift_count(WORD_BITS - point);
    limit = ct_select(ct_less(MOST_GAIN, limit), MOST_GAIN, limit);
    return ct_select(ct_less(limit, gain), limit, gain);
}

/* The mean error that N's transform leaves in the quotients: NG_FFT_ERROR units, times 2^gain, times the mean
 * reciprocal over 2^64. The mean first drops ERROR_BITS + 1 bits, so that the product fits, and n/2 makes up
 * for all that it has lost. */
static uint64_t error_from_dividend(const ng_reciprocal *reciprocal, unsigned gain)
{
    const int32_t dropped = ERROR_BITS + 1;
    uint64_t mean = (reciprocal->mean >> dropped) + (1U << (reciprocal->logn - 1));
    return ng_shift_right(ng_mul_low(mean, NG_FFT_ERROR(reciprocal->logn)),
                          ng_shift_count(64 - dropped - (int32_t)gain));
}

/* Truncating a complex quotient costs under 1.5 units, and the reciprocal's last unit under 0.2. Each of the
 * three other terms of the error is rounded down, by under 1. */
#define TRUNCATION_ERROR 5

/* From the transform of N, with that binary point, to that of N/D. A reciprocal is below 2^63, so its high
 * product at least halves a modulus, to the 2^60.5 that inverse_fft takes. Before and after, the words are
 * scaled up as far as they can be. The error bounds the mean over the roots. */
static precision divide_values(int64_t *a, const ng_reciprocal *reciprocal, int32_t point)
{
    unsigned log_points = reciprocal->logn - 1;
    size_t points = (size_t)1 << log_points;
    uint64_t bits = 0;
    for (size_t i = 0; i < 2 * points; i++)
        bits |= ng_rough_magnitude(a[i]);
    point += reciprocal->exponent - 64; /* a high product divides by 2^64 */
    unsigned gain = gain_for(bits, 0, point);
    point += (int32_t)gain;

    /* A root where D is large suffers less from D's error, so each quotient is weighted by 2^floor_bits over
     * D's word. This is half the mean of those, too small by less than points + 1. */
    uint64_t weighted = 0;
    bits = 0;
    for (size_t j = 0; j < points; j++) {
        int64_t inverse = reciprocal->values[j];
        a[j] = ng_mul_high((int64_t)ng_shift_left((uint64_t)a[j], gain), inverse);
        a[points + j] = ng_mul_high((int64_t)ng_shift_left((uint64_t)a[points + j], gain), inverse);
        /* At least the modulus: a rough magnitude may be one short. */
        uint64_t size = ng_rough_magnitude(a[j]) + ng_rough_magnitude(a[points + j]) + 2;
        bits |= size;
        weighted += ng_umul_high(size, (uint64_t)inverse) >> log_points;
    }
    uint64_t error = error_from_dividend(reciprocal, gain) +
                     error_from_divisor(reciprocal, 2 * (weighted + points + 1)) +
                     (bits >> NG_RECIPROCAL_BITS) + TRUNCATION_ERROR;

    gain = gain_for(bits, 1, point); /* inverse_fft takes one bit less */
    for (size_t i = 0; i < 2 * points; i++)
        a[i] = (int64_t)ng_shift_left((uint64_t)a[i], gain);
    /* An error that would overflow is larger than any value. */
    error = ct_select64(ct_less(WORD_BITS - 1, ng_log2(error) + gain), UINT64_C(1) << WORD_BITS,
                        ng_shift_left(error, gain));
    return (precision){point + (int32_t)gain, error};
}

/* From the coefficients of N to those of N/D, in 64-bit words. A coefficient is a mean of values times roots,
 * so its error is at most their mean error, and what the inverse FFT adds. */
static precision divide(uint32_t *memory, const ng_reciprocal *reciprocal)
{
    unsigned logn = reciprocal->logn;
    size_t n = (size_t)1 << logn;
    NG_MARGIN(numerator((const int32_t *)memory + n, n));
    /* N is scaled as if D's constant term were among its coefficients. So a tiny N is scaled no further than
     * D was, and the binary point of N/D starts within the word. */
    unsigned shift = (unsigned)headroom(reciprocal->kernels->measure((const int32_t *)memory + n, n).bits |
                                        reciprocal->constant);
    int64_t *a = to_64_bits(memory, n, shift);
    reciprocal->kernels->fft(a, logn);
    precision result = divide_values(a, reciprocal, (int32_t)(shift - (logn - 1)));
    reciprocal->kernels->inverse_fft(a, logn);
    result.error += NG_FFT_ERROR(logn);
    return result;
}

/* From n 64-bit words x to n 32-bit ones, floor((x + error)/2^point + 1/2). Adding the error sends an exact
 * tie upwards, however it was computed. Returns a mask: whether any x was within the error of a half.
 * Needs a point from 32 to WORD_BITS; the three terms of the sum are then at most about 2^61 each. */
static uint32_t round_words(uint32_t *memory, size_t n, unsigned point, uint64_t error)
{
    uint64_t one = ng_shift_left(1, point);
    uint64_t near = 0;
    for (size_t i = 0; i < n; i++) {
        uint64_t x;
        ng_copy(&x, memory + 2 * i, sizeof x);
        x += one / 2 + error;
        near |= (x & (one - 1)) - (2 * error + 1);
        memory[i] = (uint32_t)((int32_t)ct_barrier((uint32_t)(x >> 32)) >> (point - 32));
    }
    return ct_negative((int32_t)(near >> 32));
}

/* A mask: whether the error is so small that a value within it of a half is exactly a half. The denominators
 * of N/D divide the product of D over n/2 roots, which is at most constant^(n/2) by the inequality of the
 * means. So any other value is half the inverse of that away, which has to be over twice the error. */
static uint32_t ties_are_exact(const ng_reciprocal *reciprocal, uint64_t error, unsigned point)
{
    uint32_t denominator_bits = (ng_log2(reciprocal->constant | 1) + 1) << (reciprocal->logn - 1);
    return ct_less(denominator_bits + ng_log2(error | 1) + 2, point);
}

uint32_t ng_round_quotient(uint32_t *memory, const ng_reciprocal *reciprocal, int32_t *rest)
{
    size_t n = (size_t)1 << reciprocal->logn;
    precision result = divide(memory, reciprocal);
    /* With fewer than 32 bits after the point, the quotient might not fit 32 bits. */
    uint32_t undecided = reciprocal->undecided | ct_negative(result.point - 32);
    unsigned point = ct_select(undecided, 32, (uint32_t)result.point);
    /* An error of 1/16 is hopeless anyway, and leaving it out keeps the test for ties simple. */
    undecided |= ct_less64(ng_shift_left(1, point - 4), result.error);
    NG_MARGIN(rounding((const int64_t *)memory, n, point, result.error));
    for (size_t i = 0; !NTRUGEN_SMALL && rest && i < n; i++)
        rest[i] = (int32_t)ng_shift_right(((const uint64_t *)memory)[i], point - 32);
    uint32_t near = round_words(memory, n, point, result.error);
    return undecided | (near & ~ties_are_exact(reciprocal, result.error, point));
}

void ng_estimate_quotient(uint32_t *memory, const ng_reciprocal *reciprocal, int32_t multiplier)
{
    size_t n = (size_t)1 << reciprocal->logn;
    int32_t point = divide(memory, reciprocal).point - 16;
    int64_t *a = (int64_t *)memory;
    for (size_t i = 0; i < n; i++)
        a[i] = (int64_t)ng_mul_low((uint64_t)(a[i] >> 16), (uint64_t)multiplier);
    (void)round_words(memory, n, ct_select(ct_negative(point - 32), 32, (uint32_t)point), 0);
}
