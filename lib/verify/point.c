#include "lib/verify/point.h"

bool ng_message_absorb(const ntrugen_message *message, ng_absorber *absorb, void *sponge)
{
    absorb(sponge, message->data, message->size);
    while (message->read) {
        const uint8_t *piece = NULL;
        size_t size = 0;
        if (message->read(message->context, &piece, &size) != 0)
            return false;
        if (size == 0)
            break;
        absorb(sponge, piece, size);
    }
    return true;
}

static void absorb_into_shake(void *shake, const void *data, size_t size)
{
    ng_shake_absorb(shake, data, size);
}

bool ng_hash_message(ng_shake *shake, const uint8_t nonce[NG_NONCE_SIZE], const ntrugen_message *message,
                     const ntrugen_backend *backend)
{
    ng_shake_init(shake, backend);
    ng_shake_absorb(shake, nonce, NG_NONCE_SIZE);
    return ng_message_absorb(message, absorb_into_shake, shake);
}

bool ng_point_extend(int16_t *point, size_t *count, const uint8_t block[NG_SHAKE_RATE], const ng_modq *modq,
                     unsigned logn)
{
    size_t n = (size_t)1 << logn;
    *count += modq->keep_words_var((uint16_t *)point + *count, block, NG_SHAKE_RATE / 2);
    if (*count >= n)
        modq->reduce_words(point, n);
    return *count >= n;
}

void ng_hash_to_point(int16_t *point, ng_shake *shake, const ng_modq *modq, unsigned logn)
{
    size_t count = 0;
    ng_shake_finish(shake);
    while (!ng_point_extend(point, &count, ng_shake_block(shake), modq, logn))
        continue;
}
