#include "lib/ntrugen/ring/values.h"

#include "lib/base/wipe.h"

#if NTRUGEN_WITH_FALCON

/* Either direction, from entries in [0, q) to the same. A spectrum is in Montgomery form, and values are not.
 */
static NG_NOINLINE void transform(uint16_t *out, const uint16_t *in, unsigned logn, bool to_values)
{
    size_t n = (size_t)1 << logn;
    uint8_t memory[NG_VALUES_STACK];
    ng_arena arena = ng_arena_over(memory, sizeof memory);
    ng_field field;
    ng_field_open(&field, &NG_PRIME_FALCON, logn, NULL, &arena);
    uint32_t *a = NG_TAKE(&arena, uint32_t, n);
    for (size_t i = 0; i < n; i++)
        a[i] = to_values ? in[i] : ng_mod_from(in[i], &field.prime);
    if (to_values)
        ng_spectrum_of(&field, a, (const int32_t *)a);
    else
        ng_coefficients(&field, a);
    for (size_t i = 0; i < n; i++)
        out[i] = (uint16_t)(to_values ? ng_mod_mul(a[i], 1, &field.prime) : ng_mod_lift(a[i], field.prime.p));
}

void ng_values_of(uint16_t *out, const uint16_t *in, unsigned logn)
{
    transform(out, in, logn, true);
}

void ng_values_to_coefficients(uint16_t *out, const uint16_t *in, unsigned logn)
{
    transform(out, in, logn, false);
}

#endif
