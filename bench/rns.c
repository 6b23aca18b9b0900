/* The solver's conversions between integers and residues, beside the best figures of the FPGA design in
 * "Efficient Hardware RNS Decomposition for Post-Quantum Signature Scheme FALCON". A shape is a degree and
 * a number of 31-bit words, for which we take enough 28-bit primes. Everything that depends on a prime is
 * computed inside the timing. */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <string.h>

#include "bench/clock.h"
#include "bench/rns_primes.h"
#include "lib/ntrugen/ring/rns.h"

#define REPEATS 20000
#define MOST_WORDS 512

static const struct {
    unsigned logm;
    size_t words, primes;
    double paper_us[2];
} SHAPES[] = {{6, 4, 5, {3.7, 3.7}}, {4, 14, 16, {41.7, 42.3}}, {2, 53, 59, {669, 683}}};

static void to_rns(const ntrugen_backend *backend, uint32_t *residues, ng_poly a, const ng_basis *basis,
                   ng_arena scratch)
{
    for (size_t i = 0; i < basis->count; i++) {
        ng_arena arena = scratch;
        const ng_prime *prime = &basis->primes[i];
        ng_to_residues(backend, residues + (i << a.logm), a, ng_digit_weights(prime, a.rows, &arena), prime);
    }
}

/* The solver folds the scaling into its inverse NTT. Here it is a pass of its own. */
static void from_rns(const ntrugen_backend *backend, ng_poly a, const uint32_t *residues,
                     const ng_basis *basis, ng_arena scratch)
{
    size_t m = (size_t)1 << a.logm;
    const ntrugen_backend *kernels = ng_kernels(backend, 2 * m);
    ng_poly t = {NULL, a.logm, ng_basis_rows(basis)};
    uint32_t *terms = NG_TAKE(&scratch, uint32_t, m);
    t.digits = memset(NG_TAKE(&scratch, int32_t, ng_poly_size(t)), 0, ng_poly_size(t) * sizeof *t.digits);
    for (size_t i = 0; i < basis->count; i++) {
        ng_arena arena = scratch;
        const ng_prime *prime = &basis->primes[i];
        uint32_t scale = ng_fraction_scale(basis, i, ng_digit_weights(prime, t.rows, &arena), t.rows);
        int32_t weight = (int32_t)ng_mod_mul(scale, 1, prime);
        kernels->to_residues(terms, (const int32_t *)residues + i * m, m, 1, &weight, prime);
        kernels->add_fraction(t.digits, (const int32_t *)terms, m, t.rows, prime);
    }
    ng_times_modulus(backend, a, t, basis, scratch);
}

static int report(const ntrugen_backend *backend, size_t shape)
{
    static uint64_t memory[4096];
    static uint32_t residues[MOST_WORDS];
    static int32_t digits[2][MOST_WORDS];
    ng_arena scratch = ng_arena_over(memory, sizeof memory);
    ng_basis basis = {PRIMES, COFACTOR_INVERSES[shape], SHAPES[shape].primes, NULL};
    ng_poly a = {digits[0], SHAPES[shape].logm, basis.count};
    ng_poly back = {digits[1], a.logm, a.rows};
    /* Digits away from their limits have one representation, so the round trip must give them back. */
    for (size_t x = 0; x < ng_poly_size(a); x++) {
        size_t room = 31 * SHAPES[shape].words - (x >> a.logm) * NG_DIGIT_BITS;
        a.digits[x] = (int32_t)(0x9E3779B9U * (uint32_t)(x + 1)) >> (room < 27 ? 32 - room : 5);
    }

    double times[3] = {now_us()};
    for (int i = 0; i < REPEATS; i++)
        to_rns(backend, residues, a, &basis, scratch);
    times[1] = now_us();
    for (int i = 0; i < REPEATS; i++)
        from_rns(backend, back, residues, &basis, scratch);
    times[2] = now_us();
    if (memcmp(a.digits, back.digits, ng_poly_size(a) * sizeof *a.digits) != 0)
        return fputs("the round trip changed the integers\n", stderr) | 1;

    printf("| %s | %zu x %zu |", backend->name, (size_t)1 << a.logm, SHAPES[shape].words);
    for (size_t way = 0; way < 2; way++) {
        double us = (times[way + 1] - times[way]) / REPEATS;
        printf(" %.2f | %.1f | %.1fx |", us, SHAPES[shape].paper_us[way], SHAPES[shape].paper_us[way] / us);
    }
    return puts("") < 0;
}

int main(void)
{
    puts("| Back end | Shape | To RNS, µs | FPGA | Ratio | From RNS, µs | FPGA | Ratio |");
    puts("|---|---|--:|--:|--:|--:|--:|--:|");
    for (const ntrugen_backend *backend = ntrugen_backend_at(0); backend; backend = backend->narrower) {
        for (size_t shape = 0; shape < NG_COUNT(SHAPES); shape++) {
            if (report(backend, shape) != 0)
                return 1;
        }
    }
    return 0;
}
