/* What a scheme wants to know of a pair besides F and G: its public key, and the length of its second
 * Gram-Schmidt vector. */
#include "lib/base/secret.h"
#include "lib/ntrugen/general/gram.h"
#include "lib/ntrugen/solver/reciprocal_word.h"

#define HALF_DIGIT_BITS (NG_DIGIT_BITS / 2)
/* A step of invert_integer takes a quarter off one of two numbers below 2^40, and log(2^80)/log(4/3) is
 * 192.8. Two more steps reach zero. */
#define EUCLID_STEPS 195

typedef struct {
    const ntrugen_backend *backend;
    uint64_t q;
    unsigned log_q;   /* rounded down */
    uint64_t inverse; /* just under 2^(63 + log_q)/q */
} modulus;

/* x modulo q, for an x below both 2^56 and 2^31 q. The quotient is then right or one short. */
static uint64_t reduce_word(uint64_t x, const modulus *m)
{
    x -= ng_mul_low(ng_shift_right(ng_umul_high(x << 8, m->inverse), 7 + m->log_q), m->q);
    return x - (m->q & ~ct_negative64(x - m->q));
}

/* Sets the words to a modulo q, in [0, q), by Horner's rule on half digits. */
static void reduce(int64_t *words, ng_poly a, const modulus *m)
{
    /* A multiple of q that makes any digit positive, and is below 2^29 unless it is q. */
    uint64_t offset = ng_shift_left(m->q, m->log_q < NG_DIGIT_BITS ? NG_DIGIT_BITS - m->log_q : 0);
    for (size_t i = 0; i < (size_t)1 << a.logm; i++) {
        uint64_t x = 0;
        for (size_t l = a.rows; l-- > 0;) {
            x = reduce_word(x << HALF_DIGIT_BITS, m);
            x = reduce_word((x << HALF_DIGIT_BITS) + offset + (uint64_t)a.digits[(l << a.logm) + i], m);
        }
        words[i] = (int64_t)x;
    }
}

/* out = a modulo q. */
static void reduce_digits(ng_poly out, ng_poly a, const modulus *m, ng_arena scratch)
{
    size_t n = (size_t)1 << a.logm;
    int64_t *words = NG_TAKE(&scratch, int64_t, n);
    reduce(words, a, m);
    ng_big_from_words(out, words, n);
}

/* Replaces *a, in [0, q), by an inverse in [-q, q], and returns a mask: whether there is one. q may be even
 * or composite, so this is Euclid's algorithm, with one bit of a quotient at each step. Invariant: r[i] =
 * s[i] a modulo q, and r[0] |s[1]| + r[1] |s[0]| = q. */
static uint32_t invert_integer(int64_t *a, uint64_t q)
{
    uint64_t r[2] = {q, (uint64_t)*a};
    uint64_t s[2] = {0, 1};
    for (int step = 0; step < EUCLID_STEPS; step++) {
        uint64_t swap = ct_negative64(r[0] - r[1]);
        uint64_t of_r = (r[0] ^ r[1]) & swap;
        uint64_t of_s = (s[0] ^ s[1]) & swap;
        for (size_t i = 0; i < 2; i++) {
            r[i] ^= of_r;
            s[i] ^= of_s;
        }
        unsigned shift = ng_shift_count((int32_t)(ng_log2(r[0] | 1) - ng_log2(r[1] | 1)) - 1);
        r[0] -= ng_shift_left(r[1], shift);
        s[0] -= ct_select64(ct_nonzero64(r[1]), ng_shift_left(s[1], shift), 0);
    }
    *a = (int64_t)ct_select64(ct_nonzero64(r[0]), s[0], s[1]);
    return ~ct_nonzero64((r[0] | r[1]) - 1);
}

/* Replaces a, which is in [0, q), by 1/a = (1/N(a))(x^2) a(-x) modulo q. Returns a mask: whether it is a
 * unit. */
static uint32_t invert(ng_poly a, const modulus *m, ng_arena scratch)
{
    if (a.logm == 0) {
        int64_t word;
        ng_big_to_words(&word, a);
        uint32_t unit = invert_integer(&word, m->q);
        ng_big_from_words(a, &word, 1);
        return unit;
    }
    size_t bits = 2 * (m->log_q + 1) + a.logm;
    ng_poly product = ng_big_take(&scratch, a.logm - 1, ng_rows_for(bits));
    ng_poly norm = ng_big_take(&scratch, a.logm - 1, a.rows);
    ng_big_norm(m->backend, product, a, bits, scratch);
    reduce_digits(norm, product, m, scratch);
    uint32_t unit = invert(norm, m, scratch);
    product = ng_big_take(&scratch, a.logm, product.rows);
    ng_big_lift(m->backend, product, norm, a, 0, bits, scratch);
    reduce_digits(a, product, m, scratch);
    return unit;
}

static NG_NOINLINE ntrugen_status public_key(uint64_t *h, const ng_pair *pair, ng_arena scratch)
{
    const ng_bounds *bounds = &pair->bounds;
    unsigned log_q = ng_log2(bounds->q);
    const modulus m = {bounds->backend, bounds->q, log_q, ng_invert_word(bounds->q, log_q)};
    ng_poly inverse = ng_big_take(&scratch, bounds->logn, ng_rows_for(log_q + 1));
    reduce_digits(inverse, pair->basis[0], &m, scratch);
    /* Public: it is the status. */
    if (!ct_reveal(invert(inverse, &m, scratch)))
        return NTRUGEN_ERR_NOT_INVERTIBLE;
    size_t bits = log_q + 1 + bounds->sum_bits;
    ng_poly product = ng_big_take(&scratch, bounds->logn, ng_rows_for(bits));
    ng_big_mul(m.backend, product, inverse, pair->basis[1], bits, scratch);
    reduce((int64_t *)h, product, &m);
    /* Public: this is the public key. */
    NG_DECLASSIFY(h, sizeof *h << bounds->logn);
    return NTRUGEN_OK;
}

ntrugen_status ntrugen_solve64_public(uint64_t *h, const int32_t *f, const int32_t *g, size_t degree,
                                      uint64_t q, uint64_t squared_length, const ntrugen_backend *backend,
                                      void *work, size_t work_size)
{
    NG_SECRET_SCOPE(NG_GENERAL_STACK);
    if (!h)
        return NTRUGEN_ERR_ARGUMENT;
    ng_pair pair;
    ng_arena arena;
    ntrugen_status status =
        ng_pair_open(&pair, &arena, f, g, degree, q, squared_length, backend, work, work_size);
    return status == NTRUGEN_OK ? ng_pair_close(&pair, arena, public_key(h, &pair, arena)) : status;
}

/* The vector is q (-g*, f*)/D, and its squared length is q^2 times the constant term of 1/D. That term is the
 * mean of positive values, each of which W has to 2^-NG_GRAM_BITS of itself. */
static NG_NOINLINE ntrugen_status orthogonal_length(uint64_t *mantissa, int32_t *exponent,
                                                    const ng_pair *pair, ng_arena scratch)
{
    const ntrugen_backend *backend = pair->bounds.backend;
    ng_gram gram;
    ntrugen_status status = ng_gram_open(&gram, pair, &(uint32_t){0}, &scratch);
    if (status != NTRUGEN_OK)
        return status;
    ng_poly q = ng_big_take(&scratch, 0, NG_Q_ROWS);
    ng_poly square = ng_big_take(&scratch, 0, gram.W.rows + 2 * q.rows);
    ng_big_from_words(q, &(int64_t){(int64_t)pair->bounds.q}, 1);
    for (size_t l = 0; l < gram.W.rows; l++)
        square.digits[l] = *ng_big_rows(gram.W, l, 1).digits;
    for (int times = 0; times < 2; times++)
        ng_poly_mul(backend, square, square, q, scratch);
    uint32_t bits = ng_big_top_bits(backend, (int64_t *)mantissa, square, scratch);
    *exponent = (int32_t)bits - NG_TOP_BITS - (int32_t)gram.point_rows * NG_DIGIT_BITS;
    return NTRUGEN_OK;
}

ntrugen_status ntrugen_solve64_orthogonal(uint64_t *mantissa, int32_t *exponent, const int32_t *f,
                                          const int32_t *g, size_t degree, uint64_t q,
                                          uint64_t squared_length, const ntrugen_backend *backend, void *work,
                                          size_t work_size)
{
    NG_SECRET_SCOPE(NG_GENERAL_STACK);
    if (!mantissa || !exponent)
        return NTRUGEN_ERR_ARGUMENT;
    ng_pair pair;
    ng_arena arena;
    ntrugen_status status =
        ng_pair_open(&pair, &arena, f, g, degree, q, squared_length, backend, work, work_size);
    if (status != NTRUGEN_OK)
        return status;
    return ng_pair_close(&pair, arena, orthogonal_length(mantissa, exponent, &pair, arena));
}
