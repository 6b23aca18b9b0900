/* In a checking build, every back end refuses a count or a value that is just out of range, and takes one
 * that is just inside. */
#include <sys/wait.h>
#include <unistd.h>

#include "lib/ntrugen/ring/field.h"
#include "lib/ntrugen/ring/primes.h"
#include "tests/lib/support.h"

#define LOGN 6
#define N (1 << LOGN)

enum {
    TRANSFORM_INPUT,
    RESIDUE,
    COUNT,
    DIGIT,
    MODULUS,
    BUNDLED_RESIDUE,
    LIMB,
    CALLS
};

/* `past` is 0 or 1. */
static void call(const ntrugen_backend *backend, int which, uint32_t past)
{
    static uint32_t a[2 * N];
    static int64_t points[N];
    const int32_t weights[2] = {1, 1};
    ng_arena arena = test_arena();
    ng_field field;
    ng_field_open(&field, NG_PRIMES, LOGN, backend, &arena);
    uint32_t p = field.prime.p;
    if (which == TRANSFORM_INPUT) {
        a[N - 1] = (uint32_t)((uint64_t)p * NG_TRANSFORM_TENTHS / 10) - 1 + past;
        backend->ntt(a, LOGN, field.twiddles, &field.prime);
    } else if (which == RESIDUE) {
        a[N - 1] = 0 - (NG_RESIDUE_PRIMES * p - 1 + past);
        backend->mul(a, a, a, N, &field.prime);
    } else if (which == COUNT) {
        backend->norm(a, a, N + past, &field.prime);
    } else if (which == DIGIT) {
        a[2 * N - 1] = NG_DIGIT_MOST + past;
        backend->to_residues(a, (const int32_t *)a, N, 2, weights, &field.prime);
    } else if (which == BUNDLED_RESIDUE) {
        static const ng_prime_group group = {.p = {3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3}};
        a[0] = NG_RESIDUE_PRIMES * 3 - 1 + past;
        backend->bundle->mul(a, a, a + N, 1, &(ng_bundle){backend->bundle, &group, 0});
    } else if (which == LIMB) {
        const int64_t *zeros = points + N / 2;
        points[0] = (INT64_C(1) << NG_JUMP_LIMB_BITS) + past;
        backend->jump_product((int64_t *[]){points, points + N / 4}, 1, (const int64_t *[]){points, zeros},
                              (const int64_t *[]){zeros, zeros, zeros, zeros}, 0);
    } else {
        points[0] = points[N / 2] = (INT64_C(1) << 61) - 1 + past;
        backend->fft(points, LOGN);
    }
}

static bool returns(const ntrugen_backend *backend, int which, uint32_t past)
{
    int status = 0;
    pid_t child = fork();
    if (child == 0) {
        call(backend, which, past);
        _exit(0);
    }
    CHECK(child > 0 && waitpid(child, &status, 0) == child);
    return status == 0;
}

int main(void)
{
    FOR_EACH_BACKEND (backend) {
        for (int which = 0; which < CALLS; which++) {
            bool lacks =
                (which == BUNDLED_RESIDUE && !backend->bundle) || (which == LIMB && !backend->jump_product);
            CHECK(lacks || (returns(backend, which, 0) && !returns(backend, which, 1)));
        }
    }
    return 0;
}
