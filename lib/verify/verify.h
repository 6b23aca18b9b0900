/* The mathematics of verifying a Falcon signature, in integers. The signer uses it too. */
#ifndef NG_VERIFY_H
#define NG_VERIFY_H

#include <stdbool.h>

#include "lib/hash/shake.h"
#include "lib/ntrugen/ring/field.h"
#include "lib/ntrugen/schemes/scheme.h"
#include "ntrugen/sign.h"

#define NG_NONCE_SIZE 40

/* What an array of n 32-bit words takes from an arena. */
#define NG_POLYNOMIAL_BYTES(logn) NG_ALIGNED((size_t)4 << (logn))

/* The greatest |s1|^2 + |s2|^2 of a valid signature. */
extern const uint32_t NG_NORM_BOUND[NG_MAX_LOGN + 1];

/* NTRUGEN_ERR_ARGUMENT for NULL, and NTRUGEN_ERR_UNSUPPORTED unless the scheme is one of Falcon's. */
NG_INLINE ntrugen_status ng_require_falcon(const ntrugen_scheme *scheme)
{
    if (!scheme)
        return NTRUGEN_ERR_ARGUMENT;
    return scheme->family == NTRUGEN_FALCON ? NTRUGEN_OK : NTRUGEN_ERR_UNSUPPORTED;
}

NG_INLINE bool ng_message_is_valid(const ntrugen_message *message)
{
    return message && (message->data || message->size == 0);
}

typedef void ng_absorber(void *sponge, const void *data, size_t size);

/* Passes the message to absorb, piece by piece. Returns false if its reader fails. */
NTRUGEN_MUST_USE bool ng_message_absorb(const ntrugen_message *message, ng_absorber *absorb, void *sponge);

/* Starts a hash, and absorbs the nonce and the message. Returns false if the message's reader fails. */
NTRUGEN_MUST_USE bool ng_hash_message(ng_shake *shake, const uint8_t nonce[NG_NONCE_SIZE],
                                      const ntrugen_message *message, const ntrugen_backend *backend);

/* Finishes that hash, and squeezes the point c from it, with coefficients below 3q/2 in size. Its time
 * depends on the hash, which anyone with the message and the signature can compute. */
void ng_hash_to_point(int32_t *point, ng_shake *shake, unsigned logn);

/* A mask: whether (point - s2 h, s2) is short enough. h is a spectrum, and |s2| < 2^15. Constant-time.
 * Takes one polynomial of scratch. */
uint32_t ng_is_short(const ng_field *field, const uint32_t *h, const int32_t *point, const int32_t *s2,
                     ng_arena scratch);

#endif
