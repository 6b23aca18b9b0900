/* The products of big.h: by digits at low degrees, and otherwise through the NTT, one prime at a time.
 *
 * The NTT stops at degree 1024. Above that, with s = n/1024 and y = x^s, a polynomial is the sum of s parts
 * x^j a_j(y), each of degree 1024. Part k of a product is the sum of a_i b_j over i + j = k, and of y a_i b_j
 * over i + j = k + s. */
#include "lib/base/bytes.h"
#include "lib/ntrugen/ring/big.h"
#include "lib/ntrugen/ring/limits.h"
#include "lib/ntrugen/ring/rns.h"

#define MOST_PARTS (1 << (NG_BIG_MAX_LOGN - NG_MAX_LOGN))
/* Up to this degree, a product of digits costs less than opening the primes. */
#define DIGITS_MAX_LOGN 5

typedef struct {
    ng_poly part[MOST_PARTS];
} parts;

/* a as the sum of x^j part[j](x^count), where each part has a degree that the NTT takes. */
static parts split(ng_poly a, size_t count, ng_arena *arena)
{
    parts of_a = {{a}};
    for (size_t j = 0; count > 1 && j < count; j++) {
        of_a.part[j] = ng_big_take(arena, NG_MAX_LOGN, a.rows);
        ng_big_get_part(of_a.part[j], a, j);
    }
    return of_a;
}

/* A sum of products on its way through the primes. */
typedef struct {
    const ntrugen_backend *backend;
    ng_basis basis;
    size_t terms, parts;
    size_t rows; /* the most that any polynomial here has */
    parts a[2], b[2];
    parts fraction; /* the result over M, as the sum of the primes' terms so far */
} dot_product;

/* Adds the term of prime i to the fraction. */
static void dot_modulo(const dot_product *dot, size_t i, ng_arena scratch)
{
    ng_rns_prime prime;
    ng_rns_open(&prime, i, dot->fraction.part->logm, dot->rows, dot->backend, &scratch);
    const ng_field *field = &prime.field;
    size_t m = ng_degree(field);
    size_t s = dot->parts;
    size_t pairs = dot->terms * s;
    uint32_t *a = NG_TAKE(&scratch, uint32_t, pairs * m);
    uint32_t *b = NG_TAKE(&scratch, uint32_t, pairs * m);
    uint32_t *sum = NG_TAKE(&scratch, uint32_t, m);
    uint32_t *product = NG_TAKE(&scratch, uint32_t, m);
    uint32_t *y = NG_TAKE(&scratch, uint32_t, m);
    for (size_t term = 0; term < dot->terms; term++) {
        for (size_t j = 0; j < s; j++) {
            ng_rns_spectrum(&prime, a + (term * s + j) * m, dot->a[term].part[j]);
            ng_rns_spectrum(&prime, b + (term * s + j) * m, dot->b[term].part[j]);
        }
    }
    if (s > 1) {
        ng_zero(y, m * sizeof *y);
        y[1] = 1;
        ng_spectrum_of(field, y, (const int32_t *)y);
    }
    /* From the last part down. By the time of part k, each b_j with j > k has been multiplied by y. */
    for (size_t k = s; k-- > 0;) {
        for (size_t at = 0; at < pairs; at++) {
            size_t partner = (at & ~(s - 1)) + ((k - at) & (s - 1));
            ng_field_mul(field, at == 0 ? sum : product, a + at * m, b + partner * m);
            if (at > 0)
                ng_field_mix(field, sum, 1, sum, 1, product, 0);
        }
        ng_rns_add_term(&prime, dot->fraction.part[k], sum, &dot->basis);
        for (size_t at = k; k > 0 && at < pairs; at += s)
            ng_field_mul(field, b + at * m, b + at * m, y);
    }
}

/* out = the sum of a[i] b[i], modulo that many primes. It is exact if every coefficient is below half their
 * product. */
static void dot_by_ntt(const ntrugen_backend *backend, ng_poly out, const ng_poly *a, const ng_poly *b,
                       size_t count, size_t primes, ng_arena scratch)
{
    unsigned logm = out.logm < NG_MAX_LOGN ? out.logm : NG_MAX_LOGN;
    dot_product dot = {.backend = backend, .basis = ng_basis_of(primes), .terms = count};
    dot.parts = (size_t)1 << (out.logm - logm);
    dot.rows = ng_basis_rows(&dot.basis);
    for (size_t k = 0; k < dot.parts; k++)
        dot.fraction.part[k] = ng_big_take(&scratch, logm, dot.rows);
    ng_arena operands = scratch;
    for (size_t term = 0; term < count; term++) {
        dot.a[term] = split(a[term], dot.parts, &operands);
        dot.b[term] = split(b[term], dot.parts, &operands);
        dot.rows = ng_larger(dot.rows, ng_larger(a[term].rows, b[term].rows));
    }
    for (size_t i = 0; i < primes; i++)
        dot_modulo(&dot, i, operands);
    ng_poly result = dot.parts > 1 ? ng_big_take(&scratch, logm, out.rows) : out;
    for (size_t k = 0; k < dot.parts; k++) {
        ng_times_modulus(backend, result, dot.fraction.part[k], &dot.basis, scratch);
        if (dot.parts > 1)
            ng_big_set_part(out, k, result);
    }
}

void ng_big_dot(const ntrugen_backend *backend, ng_poly out, const ng_poly *a, const ng_poly *b, size_t count,
                size_t bits, ng_arena scratch)
{
    if (out.logm > DIGITS_MAX_LOGN) {
        /* r rows hold little over 2^(28 r - 1), so one more prime holds a sum of 2^13 products. */
        size_t enough = ng_larger(a[0].rows + b[0].rows, a[count - 1].rows + b[count - 1].rows) + 1;
        size_t primes = ng_rows_for(bits);
        dot_by_ntt(backend, out, a, b, count, primes < enough ? primes : enough, scratch);
        return;
    }
    ng_poly second = ng_big_take(&scratch, out.logm, out.rows);
    if (count > 1)
        ng_poly_mul(backend, second, a[1], b[1], scratch);
    ng_poly_mul(backend, out, a[0], b[0], scratch);
    if (count > 1)
        ng_big_add(out, 1, second);
}

/* A new a(-x). */
static ng_poly conjugate(ng_poly a, ng_arena *arena)
{
    ng_poly out = ng_big_take(arena, a.logm, a.rows);
    for (size_t i = 0, size = ng_poly_size(a); i < size; i += 2) {
        out.digits[i] = a.digits[i];
        out.digits[i + 1] = -a.digits[i + 1];
    }
    return out;
}

void ng_big_norm(const ntrugen_backend *backend, ng_poly out, ng_poly a, size_t bits, ng_arena scratch)
{
    ng_poly product = ng_big_take(&scratch, a.logm, out.rows);
    ng_poly other = conjugate(a, &scratch);
    ng_big_mul(backend, product, a, other, bits, scratch);
    ng_big_get_part(out, product, 0);
}

void ng_big_lift(const ntrugen_backend *backend, ng_poly out, ng_poly t, ng_poly a, size_t dropped,
                 size_t bits, ng_arena scratch)
{
    ng_poly product = ng_big_take(&scratch, a.logm, dropped + out.rows);
    ng_poly spread = ng_big_take(&scratch, a.logm, t.rows);
    ng_poly other = conjugate(a, &scratch);
    ng_big_set_part(spread, 0, t);
    ng_big_mul(backend, product, spread, other, bits, scratch);
    ng_big_copy(out, ng_big_rows(product, dropped, out.rows));
}
