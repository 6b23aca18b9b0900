/* Verifying a Falcon signature, in integers. With the public key h and the point c, a signature s2 is good if
 * (s1, s2) is short, where s1 = c - s2 h modulo q. The signer uses the same test. */
#ifndef NG_VERIFY_H
#define NG_VERIFY_H

#include "lib/base/arena.h"
#include "lib/ntrugen/schemes/scheme.h"
#include "lib/verify/point.h"

/* The greatest |s1|^2 + |s2|^2 of a valid signature. */
extern const uint32_t NG_NORM_BOUND[NG_MAX_LOGN + 1];

/* NTRUGEN_ERR_ARGUMENT for NULL, and NTRUGEN_ERR_UNSUPPORTED unless the scheme is one of Falcon's. */
NG_INLINE ntrugen_status ng_require_falcon(const ntrugen_scheme *scheme)
{
    if (!scheme)
        return NTRUGEN_ERR_ARGUMENT;
    return scheme->family == NTRUGEN_FALCON ? NTRUGEN_OK : NTRUGEN_ERR_UNSUPPORTED;
}

/* The test has two halves, so that the point can take the place of s2 in between. Both are constant-time.
 *
 * The first takes a centred s2 and the spectrum of h. It writes s2 h, which may replace either, and returns
 * |s2|^2. It spoils s2. */
uint64_t ng_multiply_s2(int16_t *product, int16_t *s2, const int16_t *h, const ng_modq *modq, unsigned logn);
/* The second returns a mask: whether the signature is short. It spoils the product. */
uint32_t ng_is_short(int16_t *product, uint64_t s2_squares, const int16_t *point, const ng_modq *modq,
                     unsigned logn);

/* Writes the n coefficients of a public key, at most q in magnitude, or returns false if it is malformed. */
typedef bool ng_public_reader(int16_t *h, const void *key, size_t key_size, const ng_modq *modq,
                              unsigned logn);

/* What one verdict takes. Everything in it is public. */
typedef struct {
    unsigned logn;
    const ntrugen_backend *backend; /* may be NULL */
    ng_public_reader *read_key;
    const void *key;
    size_t key_size;
    const uint8_t *signature;
    size_t signature_size;
} ng_claim;

/* Whether the key and the signature are there, and outside the work buffer. */
bool ng_claim_is_valid(const ng_claim *claim, const void *work, size_t work_size);

/* Decodes the key and the signature, and does the first half of the test. `spare` has n entries. */
NTRUGEN_MUST_USE ntrugen_status ng_claim_open(int16_t *product, uint64_t *s2_squares, int16_t *spare,
                                              const ng_claim *claim, const ng_modq *modq);

/* ntrugen_verify and ntrugen_verify_many, for a key in any form. They check the rest of the call. */
NTRUGEN_MUST_USE ntrugen_status ng_verify(const ng_claim *claim, const ntrugen_message *message, void *work,
                                          size_t work_size);
NTRUGEN_MUST_USE ntrugen_status ng_verify_many(ntrugen_status *verdicts, const ntrugen_scheme *scheme,
                                               const ntrugen_verify_item *items, size_t count,
                                               ng_public_reader *read_key, const ntrugen_backend *backend,
                                               void *work, size_t work_size);

#endif
