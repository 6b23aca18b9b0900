#include "lib/sign/signer.h"

#include "lib/base/bytes.h"
#include "lib/base/ct.h"
#include "lib/sign/arithmetic.h"

size_t ng_signer_bytes(unsigned logn)
{
    return NG_ALIGNED(sizeof(ntrugen_signer)) + NG_ALIGNED(ng_tree_size(logn) * sizeof(double)) +
           3 * NG_POLYNOMIAL_BYTES(logn);
}

size_t ng_signer_scratch_bytes(unsigned logn)
{
    return NG_ALIGNED(4 * sizeof(int16_t) << logn) + NG_KERNEL_BYTES((size_t)1 << logn);
}

static ntrugen_signer *lay_out(const ntrugen_scheme *scheme, const ntrugen_backend *backend, ng_arena memory)
{
    size_t n = (size_t)1 << scheme->logn;
    ntrugen_signer *signer = NG_TAKE(&memory, ntrugen_signer, 1);
    signer->scheme = scheme;
    signer->size = ng_signer_bytes(scheme->logn);
    signer->tree = ng_tree_over(NG_TAKE(&memory, double, ng_tree_size(scheme->logn)), scheme->logn);
    signer->modq = ng_modq_for(backend, scheme->logn);
    signer->f = NG_TAKE(&memory, int16_t, n);
    signer->minus_F = NG_TAKE(&memory, int16_t, n);
    signer->h = NG_TAKE(&memory, int16_t, n);
    return signer;
}

static void spectrum_of(int16_t *restrict spectrum, const int16_t *restrict a, int sign,
                        const ntrugen_signer *signer)
{
    for (size_t i = 0, n = (size_t)1 << signer->tree.logn; i < n; i++)
        spectrum[i] = (int16_t)(sign * a[i]);
    signer->modq->ntt(spectrum, signer->tree.logn);
}

/* From f, g and F in the basis, finds the spectra, and puts G = h F modulo q after them. Whether that is G
 * itself is for the kernel to say. */
static ntrugen_status complete(ntrugen_signer *signer, int16_t *basis)
{
    const ng_modq *modq = signer->modq;
    size_t n = (size_t)1 << signer->tree.logn;
    int16_t *G = basis + 3 * n;
    spectrum_of(signer->f, basis, 1, signer);
    spectrum_of(G, basis + n, 1, signer);
    spectrum_of(signer->minus_F, basis + 2 * n, -1, signer);
    /* Public: the status says whether the key is valid. */
    if (!ct_reveal(modq->divide(signer->h, G, signer->f, n)))
        return NTRUGEN_ERR_NOT_INVERTIBLE;
    modq->mul(G, signer->h, signer->minus_F, n);
    modq->inverse_ntt(G, signer->tree.logn);
    for (size_t i = 0; i < n; i++)
        G[i] = (int16_t)-G[i];
    return NTRUGEN_OK;
}

/* A mask: whether any entry is beyond 127 in magnitude. */
static uint32_t leaves_a_byte(const int16_t *a, size_t n)
{
    int16_t margins = 0;
    for (size_t i = 0; i < n; i++)
        margins = (int16_t)(margins | (INT8_MAX - a[i]) | (INT8_MAX + a[i]));
    return ct_negative(margins);
}

/* With the tree, so that two builds which expand a key differently share no nonce. */
static void hash_key(ntrugen_signer *signer, const int8_t *key, const ntrugen_backend *backend)
{
    static const char label[] = "ntrugen signing key";
    ng_checksum tree;
    ng_checksum_of(&tree, (const double *)signer->tree.targets[0], ng_tree_size(signer->tree.logn));
    ng_shake shake;
    ng_shake_init(&shake, backend);
    ng_shake_absorb(&shake, label, sizeof label);
    ng_shake_absorb(&shake, key, (size_t)3 << signer->tree.logn);
    ng_shake_absorb(&shake, &tree, sizeof tree);
    ng_shake_finish(&shake);
    ng_shake_squeeze(&shake, signer->digest, sizeof signer->digest);
}

static void widen(int16_t *restrict wide, const int8_t *restrict a, size_t count)
{
    for (size_t i = 0; i < count; i++)
        wide[i] = a[i];
}

ntrugen_status ng_signer_expand(ntrugen_signer **out, const ntrugen_scheme *scheme, const int8_t *key,
                                const ntrugen_backend *backend, ng_arena memory, ng_arena scratch)
{
    size_t n = (size_t)1 << scheme->logn;
    ntrugen_signer *signer = lay_out(scheme, backend, memory);
    int16_t *basis = NG_TAKE(&scratch, int16_t, 4 * n);
    widen(basis, key, 3 * n);
    ntrugen_status status = complete(signer, basis);
    if (status == NTRUGEN_OK)
        status = ng_sign_kernels_for(backend)->expand(&signer->tree, basis, scratch);
    if (status != NTRUGEN_OK)
        return status;
    /* Public: the status says whether the key is valid. */
    if (ct_reveal(leaves_a_byte(basis + 3 * n, n)))
        return NTRUGEN_ERR_RANGE;

    hash_key(signer, key, backend);
    *out = signer;
    return NTRUGEN_OK;
}
