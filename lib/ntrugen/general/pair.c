#include "lib/ntrugen/general/pair.h"

#include "lib/base/bytes.h"
#include "lib/base/fixed.h"
#include "lib/base/wipe.h"

#define COEFFICIENT_BITS 20
_Static_assert(NTRUGEN_SOLVE64_MAX_COEFFICIENT == (1 << COEFFICIENT_BITS) - 1, "as the header says");
_Static_assert(NTRUGEN_SOLVE64_MAX_DEGREE == 1 << NG_BIG_MAX_LOGN, "as the header says");

/* An upper bound on log2 x, in fixed point. Squaring a mantissa in [1, 2] shows the next bit of its
 * logarithm. The mantissa has 14 places, so its square fits a word, and every rounding is upwards. */
static uint32_t log_above(uint64_t x)
{
    const unsigned places = 14;
    uint32_t log = ng_log2(x);
    uint32_t mantissa = (uint32_t)(ng_shift_left(x, 63 - log) >> (63 - places)) + 1;
    for (int bit = 0; bit < NG_LOG_PLACES; bit++) {
        mantissa = (mantissa * mantissa + (1U << places) - 1) >> places;
        uint32_t over = mantissa >= 2U << places;
        mantissa = (mantissa + over) >> over;
        log = 2 * log + over;
    }
    return log + 1;
}

bool ng_bounds_of(ng_bounds *bounds, size_t degree, uint64_t q, uint64_t squared_length,
                  const ntrugen_backend *backend)
{
    if (degree < 2 || degree > NTRUGEN_SOLVE64_MAX_DEGREE || (degree & (degree - 1)) != 0 || q == 0 ||
        q > NTRUGEN_SOLVE64_MAX_Q)
        return false;
    unsigned logn = ng_log2(degree);
    uint64_t most = (uint64_t)(2 * degree) << 2 * COEFFICIENT_BITS;
    uint64_t length = squared_length < 4 ? 4 : squared_length < most ? squared_length : most;
    unsigned length_bits = ng_log2(length - 1) + 1;
    *bounds = (ng_bounds){
        .backend = ng_backend(backend),
        .logn = logn,
        .q = q,
        .length = length,
        .log_length = log_above(length),
        .length_bits = length_bits,
        .sum_bits = (1 + logn + length_bits + 1) / 2,
    };
    return true;
}

/* No array has more rows at a higher degree: the tower's hold about log2(L)/56 rows of n digits each. The
 * most are in use during a product of ng_reduce with a W of six integer rows. That was measured at up to 120,
 * and it grows by under 10 from the least L to the greatest. tests/lib/solve64.c runs those cases in exactly
 * this much. The fixed part is for the padding of small arrays. */
size_t ng_general_work_size(const ng_bounds *bounds)
{
    const size_t fixed = 8192;
    size_t rows = 128 + bounds->length_bits / 2;
    return fixed + (rows * sizeof(int32_t) << bounds->logn);
}

/* A mask: whether a coefficient or the length is beyond its limit. Within the first, the squares add up to
 * under 2^53. */
static uint32_t exceeds_limits(const int32_t *const basis[2], size_t n, uint64_t squared_length)
{
    uint32_t bits = 0;
    uint64_t squares = 0;
    for (size_t which = 0; which < 2; which++) {
        for (size_t i = 0; i < n; i++) {
            uint32_t magnitude = ct_abs(basis[which][i]);
            bits |= magnitude;
            squares += ng_umul32(magnitude, magnitude);
        }
    }
    return ct_nonzero(bits >> COEFFICIENT_BITS) | ct_less64(squared_length, squares);
}

NG_NOINLINE ntrugen_status ng_pair_open(ng_pair *pair, ng_arena *arena, const int32_t *f, const int32_t *g,
                                        size_t degree, uint64_t q, uint64_t squared_length,
                                        const ntrugen_backend *backend, void *work, size_t work_size)
{
    ng_bounds *bounds = &pair->bounds;
    if (!ng_bounds_of(bounds, degree, q, squared_length, backend))
        return NTRUGEN_ERR_LIMITS;
    if (!f || !g || !work)
        return NTRUGEN_ERR_ARGUMENT;
    if (work_size < ng_general_work_size(bounds))
        return NTRUGEN_ERR_WORK_SIZE;
    const int32_t *const basis[2] = {f, g};
    /* Public: it is the status. */
    if (ct_reveal(exceeds_limits(basis, degree, squared_length < 4 ? squared_length : bounds->length)))
        return NTRUGEN_ERR_LIMITS;
    *arena = ng_arena_over(work, ng_general_work_size(bounds));
    ng_poly both = ng_big_take(arena, bounds->logn, 2);
    for (size_t which = 0; which < 2; which++) {
        pair->basis[which] = ng_big_rows(both, which, 1);
        ng_copy(pair->basis[which].digits, basis[which], degree * sizeof *f);
    }
    return NTRUGEN_OK;
}

ntrugen_status ng_pair_close(const ng_pair *pair, ng_arena arena, ntrugen_status status)
{
    uint8_t *start = (uint8_t *)pair->basis->digits;
    ntrugen_wipe(start, (size_t)(arena.end - start));
    return status;
}
