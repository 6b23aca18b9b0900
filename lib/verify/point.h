/* From a nonce and a message to the point c that a signature lies near. The time depends on the hash, which
 * anyone with the message and the signature can compute. */
#ifndef NG_VERIFY_POINT_H
#define NG_VERIFY_POINT_H

#include "lib/hash/shake.h"
#include "lib/kernels/modq.h"
#include "lib/verify/code.h"

/* The hash is taken in whole blocks, so the array for a point has this many entries. */
#define NG_POINT_ROOM(n) ((n) + NG_SHAKE_RATE / 2)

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

/* Adds a block of the hash to a point that has *count coefficients so far, fewer than n. Returns whether the
 * point is complete. Its coefficients are then at most 6145 in magnitude. */
bool ng_point_extend(int16_t *point, size_t *count, const uint8_t block[NG_SHAKE_RATE], const ng_modq *modq,
                     unsigned logn);

/* Finishes a hash, and squeezes the point from it. */
void ng_hash_to_point(int16_t *point, ng_shake *shake, const ng_modq *modq, unsigned logn);

#endif
