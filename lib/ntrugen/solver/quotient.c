#include "lib/ntrugen/solver/quotient.h"

#include "lib/base/bytes.h"
#include "lib/base/fixed.h"
#include "lib/ntrugen/solver/margins.h"

/* Below 2^LEAST_BITS, a value of D has too few correct bits to divide by. */
#define LEAST_BITS 24
/* NG_FFT_ERROR, with room for the second-order terms, is below 2^ERROR_BITS. */
#define ERROR_BITS 5

/* The shift that brings the largest of some magnitudes, or-ed together, just below 2^61. */
static unsigned headroom(uint64_t bits)
{
    return 60 - ng_log2(bits | 1);
}

/* From the 32-bit words in the second half of the memory to 64-bit ones in all of it, times 2^shift. */
static int64_t *widen(uint32_t *memory, size_t n, unsigned shift)
{
    for (size_t i = 0; i < n; i++) {
        uint64_t x = ng_shift_left((uint64_t)(int64_t)(int32_t)memory[n + i], shift);
        ng_copy(memory + 2 * i, &x, sizeof x);
    }
    return (int64_t *)memory;
}

/* 2^126/x for x from 2^63, too small by under 2^-53 of itself. A line within 1/17 and three Newton steps
 * give 28 bits, and a fourth the rest. */
NG_INLINE uint64_t invert_normalised(uint64_t x)
{
    uint32_t top = (uint32_t)(x >> 32);
    uint32_t y = 3031741621U - (uint32_t)(ng_umul32(top, 2021161080U) >> 32);
    for (int step = 0; step < 3; step++)
        y = (uint32_t)(ng_umul32(y, 0x80000000U - (uint32_t)(ng_umul32(top, y) >> 32)) >> 30);
    int64_t residual = (int64_t)((UINT64_C(1) << 62) - ng_umul_high(x, (uint64_t)y << 32));
    return ((uint64_t)y << 32) + (uint64_t)((int64_t)ng_mul_low((uint64_t)(residual >> 4), y) >> 26) - 64;
}

void ng_reciprocal_of(ng_reciprocal *reciprocal, uint32_t *memory, unsigned logn,
                      const ntrugen_backend *backend)
{
    size_t n = (size_t)1 << logn;
    const ntrugen_backend *kernels = ng_kernels(backend, n / 2);
    unsigned log_points = logn - 1;
    /* The constant term is the largest by far, and its transform is known, so it stays out of the FFT. */
    uint32_t constant = memory[n];
    memory[n] = 0;
    uint32_t other_bits = kernels->measure((const int32_t *)memory + n, n).bits;
    unsigned shift = headroom(other_bits | ((constant >> log_points) + 1));
    int64_t *values = widen(memory, n, shift);
    kernels->fft(values, logn);

    uint64_t offset = ng_shift_left(constant, shift - log_points);
    uint64_t least = INT64_MAX;
    for (size_t j = 0; j < n / 2; j++) {
        uint64_t value = (uint64_t)values[j] + offset;
        value = (value & ~ct_negative64(value)) | 1;
        values[j] = (int64_t)value;
        least += (value - least) & ct_negative64(value - least);
    }
    unsigned floor_bits = ng_log2(least);

    uint64_t mean = 0;
    for (size_t j = 0; j < n / 2; j++) {
        unsigned bits = ng_log2((uint64_t)values[j]);
        uint64_t inverse = invert_normalised(ng_shift_left((uint64_t)values[j], 63 - bits));
        inverse = ng_shift_right(inverse, bits - floor_bits);
        values[j] = (int64_t)inverse;
        mean += inverse >> log_points;
    }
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

/* The error that the FFT of D and the inversion leave in a term of this size, at the worst root. */
static uint64_t relative_error(const ng_reciprocal *reciprocal, uint64_t size)
{
    return ng_shift_right(size, ng_shift_count((int32_t)reciprocal->floor_bits - ERROR_BITS));
}

ntrugen_status ng_reciprocal_below(const ng_reciprocal *reciprocal, ng_real bound)
{
    /* A quarter of the mean is below 2^61, so a limit that would be larger than the mantissa is as good. */
    uint64_t value = reciprocal->mean >> 2;
    uint64_t limit =
        ng_shift_right(bound.mantissa, ng_shift_count(bound.exponent + 2 - reciprocal->exponent));
    uint64_t error = relative_error(reciprocal, value) + (value >> 52) + ((uint64_t)1 << reciprocal->logn);
    NG_MARGIN(bound(value, limit, error));
    uint32_t below = ct_less64(value + error, limit) & ~reciprocal->undecided;
    uint32_t above = ct_less64(limit + error, value) & ~reciprocal->undecided;
    /* Public: a key is always below, and any other pair is thrown away. */
    if (ct_reveal(below))
        return NTRUGEN_OK;
    return ct_reveal(above) ? NTRUGEN_ERR_ORTHOGONAL_BOUND : NTRUGEN_ERR_UNDECIDED;
}

typedef struct {
    int32_t point;  /* a value is its word over 2^point */
    uint64_t error; /* bounds the mean error of the words, and so that of any coefficient */
} precision;

/* The largest shift, up to a limit, that keeps words with these magnitudes below 2^(61 - spare). */
static unsigned gain_for(uint64_t bits, int32_t spare, int32_t limit)
{
    unsigned gain = ng_shift_count((int32_t)headroom(bits) - spare);
    return ct_select(ct_less(ng_shift_count(limit), gain), ng_shift_count(limit), gain);
}

/* From the transform of N, with that binary point, to that of N/D. Before and after, the words are scaled
 * up as far as they can be, while the point stays within them. */
static precision divide_values(int64_t *a, const ng_reciprocal *reciprocal, int32_t point)
{
    unsigned log_points = reciprocal->logn - 1;
    size_t points = (size_t)1 << log_points;
    uint64_t bits = 0;
    for (size_t i = 0; i < 2 * points; i++)
        bits |= ng_rough_magnitude(a[i]);
    point += reciprocal->exponent - 64;
    unsigned gain = gain_for(bits, 0, 61 - point);
    point += (int32_t)gain;

    uint64_t weighted = 0; /* the mean of |quotient| 2^floor_bits/D, halved */
    bits = 0;
    for (size_t j = 0; j < points; j++) {
        int64_t inverse = reciprocal->values[j];
        a[j] = ng_mul_high((int64_t)ng_shift_left((uint64_t)a[j], gain), inverse);
        a[points + j] = ng_mul_high((int64_t)ng_shift_left((uint64_t)a[points + j], gain), inverse);
        uint64_t size = ng_rough_magnitude(a[j]) + ng_rough_magnitude(a[points + j]) + 2;
        bits |= size;
        weighted += ng_umul_high(size, (uint64_t)inverse) >> log_points;
    }
    /* From the FFT of N, from that of D, from the inversion, and from the truncations here. */
    uint64_t error =
        ng_shift_right(ng_mul_low((reciprocal->mean >> 6) + points, NG_FFT_ERROR(reciprocal->logn)),
                       ng_shift_count(58 - (int32_t)gain));
    error += relative_error(reciprocal, 2 * (weighted + points + 1)) + (bits >> 53) + 5;

    gain = gain_for(bits, 1, 61 - point);
    for (size_t i = 0; i < 2 * points; i++)
        a[i] = (int64_t)ng_shift_left((uint64_t)a[i], gain);
    /* An error that would overflow is larger than any value. */
    error = ct_select64(ct_less(60, ng_log2(error) + gain), UINT64_C(1) << 61, ng_shift_left(error, gain));
    return (precision){point + (int32_t)gain, error};
}

/* A mask: whether the error is so small that a value within it of a half is exactly a half. The
 * denominators divide the product of D over n/2 roots, which is at most constant^(n/2). */
static uint32_t ties_are_exact(const ng_reciprocal *reciprocal, uint64_t error, unsigned point)
{
    uint32_t denominator_bits = (ng_log2(reciprocal->constant | 1) + 1) << (reciprocal->logn - 1);
    return ct_less(denominator_bits + ng_log2(error | 1) + 2, point);
}

uint32_t ng_round_quotient(uint32_t *memory, const ng_reciprocal *reciprocal, int32_t multiplier)
{
    unsigned logn = reciprocal->logn;
    size_t n = (size_t)1 << logn;
    NG_MARGIN(numerator((const int32_t *)memory + n, n));
    /* Counting D's constant term as a coefficient keeps the binary point within the word. */
    unsigned shift =
        headroom(reciprocal->kernels->measure((const int32_t *)memory + n, n).bits | reciprocal->constant);
    int64_t *a = widen(memory, n, shift);
    reciprocal->kernels->fft(a, logn);
    precision result = divide_values(a, reciprocal, (int32_t)(shift - (logn - 1)));
    reciprocal->kernels->inverse_fft(a, logn);
    if (multiplier != 1) {
        for (size_t i = 0; i < n; i++)
            a[i] = (int64_t)ng_mul_low((uint64_t)(a[i] >> 16), (uint64_t)multiplier);
        result = (precision){result.point - 16, 0};
    }

    /* With fewer than 32 bits after the point, the quotient might not fit its word. */
    uint32_t undecided = reciprocal->undecided | ct_negative(result.point - 32);
    unsigned places = ct_select(undecided, 32, (uint32_t)result.point);
    uint64_t one = ng_shift_left(1, places);
    uint64_t error = result.error + NG_FFT_ERROR(logn);
    undecided |= ct_less64(one >> 4, error) | (multiplier == 1 ? 0 : UINT32_MAX);
    if (multiplier == 1)
        NG_MARGIN(rounding(a, n, places, error));
    uint64_t near = 0; /* negative if any value is within the error of a half */
    for (size_t i = 0; i < n; i++) {
        uint64_t x;
        ng_copy(&x, memory + 2 * i, sizeof x);
        x += one / 2 + error;
        near |= (x & (one - 1)) - (2 * error + 1);
        memory[i] = (uint32_t)((int32_t)ct_barrier((uint32_t)(x >> 32)) >> (places - 32));
    }
    return undecided | (ct_negative((int32_t)(near >> 32)) & ~ties_are_exact(reciprocal, error, places));
}
