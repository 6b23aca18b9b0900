#include "lib/sign/signer.h"

#include "lib/base/wipe.h"
#include "lib/kernels/backend.h"

bool ng_rounds_to_nearest(void)
{
    volatile double big = 0x1p52;
    return big + 0.75 > big && big + 0.25 == big;
}

/* Level by level, in whole vectors. */
static size_t slope_count(unsigned logn)
{
    return logn == 2 ? 4 : (size_t)(logn - 1) << (logn - 1);
}

size_t ng_signer_bytes(unsigned logn)
{
    size_t n = (size_t)1 << logn;
    return NG_ALIGNED(sizeof(ntrugen_signer)) + 3 * NG_BLOCKS(n) * sizeof(ng_complex4) +
           NG_ALIGNED(slope_count(logn) * sizeof(double)) + 2 * NG_ALIGNED(n * sizeof(double)) +
           3 * NG_POLYNOMIAL_BYTES(logn);
}

size_t ng_signer_scratch_bytes(unsigned logn)
{
    /* The basis, and then the kernel, which needs more than the work modulo q. */
    return NG_FIELD_BYTES(logn) + 4 * NG_POLYNOMIAL_BYTES(logn) + NG_KERNEL_BYTES((size_t)1 << logn);
}

static ntrugen_signer *lay_out(const ntrugen_scheme *scheme, ng_arena memory)
{
    size_t n = (size_t)1 << scheme->logn;
    ntrugen_signer *signer = NG_TAKE(&memory, ntrugen_signer, 1);
    signer->scheme = scheme;
    signer->size = ng_signer_bytes(scheme->logn);
    signer->table = &NG_BASE_TABLE;
    signer->tree.logn = scheme->logn;
    signer->tree.targets[0] = NG_TAKE(&memory, ng_complex4, NG_BLOCKS(n));
    signer->tree.targets[1] = NG_TAKE(&memory, ng_complex4, NG_BLOCKS(n));
    signer->tree.root = NG_TAKE(&memory, ng_complex4, NG_BLOCKS(n));
    signer->tree.slopes = NG_TAKE(&memory, double, slope_count(scheme->logn));
    signer->tree.weights = NG_TAKE(&memory, double, n);
    signer->tree.offsets = NG_TAKE(&memory, double, n);
    signer->f = NG_TAKE(&memory, uint32_t, n);
    signer->F = NG_TAKE(&memory, uint32_t, n);
    signer->h = NG_TAKE(&memory, uint32_t, n);
    return signer;
}

/* Finds the spectra, and G = h F modulo q. Whether that is G itself is for the kernel to say. */
static ntrugen_status complete(ntrugen_signer *signer, int32_t *G, const int8_t *const key[3],
                               const ng_field *field, ng_arena scratch)
{
    uint32_t *spectrum = (uint32_t *)G;
    ng_spectrum_of_small(field, signer->f, key[0]);
    ng_spectrum_of_small(field, signer->h, key[1]);
    ng_spectrum_of_small(field, signer->F, key[2]);
    ng_field_mix(field, spectrum, 1, signer->f, 0, signer->f, 0);
    /* Public: the status says whether the key is valid. */
    if (!ct_reveal(ng_field_invert(field, spectrum, scratch)))
        return NTRUGEN_ERR_NOT_INVERTIBLE;
    ng_field_mul(field, signer->h, signer->h, spectrum);
    ng_field_mul(field, spectrum, signer->h, signer->F);
    ng_coefficients(field, spectrum);
    return NTRUGEN_OK;
}

static void hash_key(uint8_t digest[NG_DIGEST_SIZE], const int8_t *const key[3], size_t n,
                     const ntrugen_backend *backend)
{
    static const char label[] = "ntrugen signing key";
    ng_shake shake;
    ng_shake_init(&shake, backend);
    ng_shake_absorb(&shake, label, sizeof label);
    for (size_t i = 0; i < 3; i++)
        ng_shake_absorb(&shake, key[i], n);
    ng_shake_finish(&shake);
    ng_shake_squeeze(&shake, digest, NG_DIGEST_SIZE);
}

static int32_t *widen(const int8_t *restrict a, size_t n, ng_arena *arena)
{
    int32_t *restrict wide = NG_TAKE(arena, int32_t, n);
    for (size_t i = 0; i < n; i++)
        wide[i] = a[i];
    return wide;
}

ntrugen_status ng_signer_expand(ntrugen_signer **out, const ntrugen_scheme *scheme,
                                const int8_t *const key[3], const ntrugen_backend *backend, ng_arena memory,
                                ng_arena scratch)
{
    size_t n = (size_t)1 << scheme->logn;
    ntrugen_signer *signer = lay_out(scheme, memory);
    ng_field field;
    ng_field_open(&field, &NG_PRIME_FALCON, scheme->logn, backend, &scratch);
    int32_t *G = NG_TAKE(&scratch, int32_t, n);
    ntrugen_status status = complete(signer, G, key, &field, scratch);
    if (status != NTRUGEN_OK)
        return status;

    const int32_t *basis[4] = {[3] = G};
    for (size_t i = 0; i < 3; i++)
        basis[i] = widen(key[i], n, &scratch);
    status = ng_sign_kernels_for(backend)->expand(&signer->tree, basis, scratch);
    if (status != NTRUGEN_OK)
        return status;
    /* Public: as above. */
    if (ct_reveal(ct_less(INT8_MAX, ng_kernels(ng_backend(backend), n)->measure(G, n).bits)))
        return NTRUGEN_ERR_RANGE;

    hash_key(signer->digest, key, n, backend);
    *out = signer;
    return NTRUGEN_OK;
}

size_t ntrugen_signer_size(const ntrugen_scheme *scheme)
{
    return ng_require_falcon(scheme) == NTRUGEN_OK ? NG_ALIGNMENT + ng_signer_bytes(scheme->logn) : 0;
}

void ntrugen_signer_wipe(ntrugen_signer *signer)
{
    if (signer)
        ntrugen_wipe(signer, signer->size);
}
