/* A back end is a table of leaf kernels over whole arrays. Each kernel is written once, in body/, on the
 * vector operations of vec/, and every back end gives the same keys. All of them are constant-time in
 * the contents of their arrays and in the prime.
 *
 * A kernel needs its count, or its degree, to be a multiple of 2 lanes: ng_kernels finds a back end for
 * which it is. Unless a kernel says otherwise, an output may be the same array as an input.
 * body/contracts.h asserts these counts and ranges in a checking build. */
#ifndef NG_BACKEND_H
#define NG_BACKEND_H

#include "lib/kernels/prime.h"
#include "ntrugen/ntrugen.h"

/* A big integer is a sum of digits, each within 2^27 + 1 of zero, times powers of 2^28.
 * A polynomial of m big integers is stored in rows: digit l of coefficient i is at l m + i. */
#define NG_DIGIT_BITS 28
#define NG_DIGIT_MOST ((1 << (NG_DIGIT_BITS - 1)) + 1)
/* This many products of two digits fit a signed 64-bit sum, and 2^NG_MOST_SPLITS digits a signed word. */
#define NG_MOST_TERMS 511
#define NG_MOST_SPLITS 3
/* No back end's tile is larger. */
#define NG_TILE 32

/* For jump_product: the bits of a limb, the limbs of an entry, and the most columns in a vector. */
#define NG_JUMP_LIMB_BITS 60
#define NG_ENTRY_LIMBS ((size_t)5)
#define NG_JUMP_LANES ((size_t)(NG_X86 ? 8 : 1))

/* A level of fft or inverse_fft averages the errors that it is given and adds under 3.05 units in modulus,
 * so this bounds what either adds to any output. */
#define NG_FFT_ERROR(logn) (3 * ((logn)-1) + 1)

#define NG_CHACHA_GROUP 512
/* The fewest words that the portable falcon_sample takes. */
#define NG_LEAST_WORDS (NG_X86 ? 32 : 8)

typedef struct {
    uint64_t squares; /* their sum, modulo 2^64 */
    uint32_t bits;    /* the magnitudes, or-ed together */
    uint32_t odd;     /* the sum, modulo 2 */
} ng_extent;

/* One factor of a banded product, and the sums that it goes into. */
typedef struct {
    int64_t *sums;   /* in an order of the back end's own until band_carry */
    size_t first;    /* the position in the whole product of sums[0] */
    size_t count;    /* a multiple of the back end's tile */
    unsigned logm;   /* of the degree */
    int32_t *factor; /* with NG_TILE zeros on each side */
    size_t factor_size;
} ng_band;

struct ntrugen_backend {
    const char *name;
    size_t lanes;                    /* of 32 bits */
    const ntrugen_backend *narrower; /* takes the arrays that are too short for this one */

    /* Two groups of kernels have tables of their own, so that a small build, where both are NULL, links each
     * only if it uses it: those of modq.h, and the floating-point ones of lib/sign/kernels.h. */
    const struct ng_modq *modq;
    const struct ng_sign_kernels *signer;

    const struct ng_bundle_kernels *bundle; /* of bundle.h; NULL with one lane */

    /* ---- Hashes and samplers ---- */

    /* Keccak-f[1600] on little-endian words; and on four states, word i of state j being at 4 i + j. */
    void (*keccak)(uint64_t state[25]);
    void (*keccak_x4)(uint64_t states[100]);
    /* Four SHAKE256 states, each padded after absorbing the key, of 8 `words` bytes, and its own number. */
    void (*shake_x4_start)(uint64_t states[100], const uint8_t *key, size_t words);
    /* The eight ChaCha8 blocks from number 8 group, interleaved by words. Its count is 16. */
    void (*chacha8)(uint8_t out[NG_CHACHA_GROUP], const uint8_t key[32], uint32_t group);
    /* One coefficient from each 16-bit word. The table is the lower half of the distribution. The count is a
     * multiple of 8 lanes, and of NG_LEAST_WORDS. */
    void (*falcon_sample)(int8_t *out, const uint8_t *words, size_t count, const uint16_t *table,
                          size_t table_size);
    /* Each coefficient counts the ones in `width` bits, 4, 8 or 16, less half of them. From 256 of them. */
    void (*hawk_sample)(int8_t *out, const uint8_t *bits, size_t count, size_t width);
    /* Four coefficients from each of `blocks` blocks of BAT's BLAKE2s stream. The table is the lower half. */
    void (*bat_sample)(int8_t *out, uint32_t first_block, size_t blocks, const uint8_t key[32],
                       const uint64_t *table, size_t table_size);

    /* ---- Integer polynomials ---- */

    ng_extent (*measure_small)(const int8_t *a, size_t count);
    ng_extent (*measure)(const int32_t *a, size_t count);
    /* Reduces modulo q to at most 5 q/8 + 1 in magnitude, for |a[i]| < 2^30. reciprocal is round(2^32/q). */
    void (*shrink)(int32_t *a, size_t count, int32_t q, int32_t reciprocal);

    /* ---- Residues ----
     * They are in Montgomery form, and in (-8 p, 8 p), or [-p, p) if p is wide. The transform, which
     * lib/ntrugen/ring/field.h defines, takes at most 1.1 p. */

    void (*twiddles)(uint32_t *table, unsigned logn, const ng_prime *prime);
    void (*ntt)(uint32_t *a, unsigned logn, const uint32_t *twiddles, const ng_prime *prime);
    /* Gives n scale/2^32 times the coefficients' residues, as integers in (-p/2, p/2). */
    void (*inverse_ntt)(uint32_t *a, unsigned logn, const uint32_t *twiddles, uint32_t scale,
                        const ng_prime *prime);
    void (*from_small)(uint32_t *d, const int8_t *a, size_t count, const ng_prime *prime);
    void (*mul)(uint32_t *d, const uint32_t *a, const uint32_t *b, size_t count, const ng_prime *prime);
    /* d[i] = a[i] b[count - 1 - i] */
    void (*mul_reversed)(uint32_t *d, const uint32_t *a, const uint32_t *b, size_t count,
                         const ng_prime *prime);
    /* d[i] = k[0] a[i] + k[1] b[i] + k[2], in [-p, p), for k in [0, p) */
    void (*mix)(uint32_t *d, const uint32_t *a, const uint32_t *b, size_t count, const uint32_t k[3],
                const ng_prime *prime);
    /* d[i] = a[2 i] a[2 i + 1], where a has count entries: the field norm. */
    void (*norm)(uint32_t *d, const uint32_t *a, size_t count, const ng_prime *prime);
    /* a[i] = t[i/2] a[i xor 1]: t(x^2) a(-x). t does not overlap a. */
    void (*lift)(uint32_t *a, const uint32_t *t, size_t count, const ng_prime *prime);
    /* Keeps a if the mask is set, and otherwise copies b into it. */
    void (*keep_if)(uint32_t *a, const uint32_t *b, size_t count, uint32_t mask);
    /* A mask: whether any entry is zero modulo p. */
    uint32_t (*any_zero)(const uint32_t *a, size_t count, const ng_prime *prime);

    /* ---- Digits ---- */

    /* d[i] = the sum of digits[l count + i] weights[l] / 2^32. It takes one row of any integers with a
     * weight below p, and gives (-p, p); or, unless p is wide, weights within 0.57 p. Then 28 rows give
     * (-p, p), the 33 that a transform may get give 1.1 p, and 400 give 8 p. */
    void (*to_residues)(uint32_t *d, const int32_t *digits, size_t count, size_t rows, const int32_t *weights,
                        const ng_prime *prime);
    /* With B = 2^(28 rows), adds to each integer of t the one nearest to B y/p, modulo B.
     * r[i] is y B modulo p, in (-p/2, p/2). */
    void (*add_fraction)(int32_t *t, const int32_t *r, size_t count, size_t rows, const ng_prime *prime);

    /* ---- Banded products, which only a back end with lanes has ---- */

    /* The sums that band_add works on at a time. */
    size_t tile;
    /* The digits below which a schoolbook product is faster than three of half the size. */
    size_t least_split;
    /* Adds the factor times one integer, whose digits are `stride` apart. In both, each may be a sum of up to
     * 2^NG_MOST_SPLITS digits. This and band_carry take any degree. */
    void (*band_add)(const ng_band *band, const int32_t *integer, size_t stride, size_t rows);
    /* Carries the sums into digits. It skips `skip` of them, and stores the next `size` times the sign, 1 or
     * -1, `stride` apart. */
    void (*band_carry)(const ng_band *band, int32_t *out, size_t stride, int32_t sign, size_t skip,
                       size_t size);
    /* d[i] += a[i] or d[i] -= a[i], modulo 2^64, for whole tiles of sums. */
    void (*add_sums)(int64_t *d, const int64_t *a, size_t count, bool subtract);
    /* d[i] = j a[2 i] + k a[2 i + 1], for j and k from -1 to 1 and sums of up to 2^(NG_MOST_SPLITS - 1)
     * digits. The count is any, and d does not overlap a. */
    void (*pair_sums)(int32_t *d, const int32_t *a, size_t count, int32_t j, int32_t k);

    /* ---- Limbs ---- */

    /* What apply_jump of lib/ntrugen/solver/divsteps.c does, for 60-bit limbs, and with `first` in units of
     * 2^60. NULL where the CPU's own products are as fast. The matrix is in rows, and an output starts at its
     * input, before it, or apart from it. All limbs are in [0, 2^60), but that one of each number may be any
     * within 2^60 of zero: for an entry, the top one. It may read up to NG_JUMP_LANES - 1 limbs more than it
     * needs. */
    void (*jump_product)(int64_t *const out[2], size_t columns, const int64_t *const in[2],
                         const int64_t *const matrix[4], int64_t first);

    /* ---- FFTs ----
     * The n coefficients are read as n/2 complex numbers, real parts first, and become the values at the
     * roots of x^(n/2) - i. The order and the rounding are the back end's own, within the stated errors. */

    /* In 64-bit fixed point, in place. Gives the values divided by n/2; needs every modulus below 2^61.5. */
    void (*fft)(int64_t *a, unsigned logn);
    /* From the values themselves to the coefficients; needs every modulus below 2^60.5. */
    void (*inverse_fft)(int64_t *a, unsigned logn);

    /* Adds to power[j] weight (r^2 + s^2), where r and s bound from above the real and the imaginary part
     * of a value of a, times 2^(23 - shift)/(n/2). `room` has n entries. */
    void (*narrow_power)(uint32_t *power, const int8_t *a, unsigned logn, unsigned shift, uint32_t weight,
                         uint32_t *room);
    /* A lower bound on the sum of 2^32/power[j], within 1 % of it for entries from 2^17 to 2^22. */
    uint32_t (*narrow_inverse_sum)(const uint32_t *power, size_t count);
};

/* Those that another back end names. */
extern const ntrugen_backend ng_backend_portable, ng_backend_avx2;

extern const struct ng_modq ng_modq_scalar, ng_modq_sse2, ng_modq_avx2, ng_modq_neon;
extern const struct ng_sign_kernels ng_sign_portable, ng_sign_avx2, ng_sign_avx512;
#if NTRUGEN_WITH_SIGNER && !NTRUGEN_SMALL
#define NG_SIGNER(kernels) (&(kernels))
#else
#define NG_SIGNER(kernels) NULL
#endif

/* Itself, or the fastest one for NULL. */
NG_INLINE const ntrugen_backend *ng_backend(const ntrugen_backend *backend)
{
    return backend ? backend : ntrugen_backend_at(0);
}

NG_INLINE bool ng_has_lanes(const ntrugen_backend *backend)
{
    return NG_LANES && backend->lanes > 1;
}

/* The back end to use for `count` entries, a power of two. The portable one takes a count of 1 too. */
NG_INLINE const ntrugen_backend *ng_kernels(const ntrugen_backend *backend, size_t count)
{
    while (backend->narrower && count < 2 * backend->lanes)
        backend = backend->narrower;
    return backend;
}

#endif
