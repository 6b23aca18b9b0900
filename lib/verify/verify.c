#include "lib/verify/verify.h"

#include "lib/kernels/backend.h"

#define Q NG_FALCON_Q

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

void ng_hash_to_point(int32_t *point, ng_shake *shake, unsigned logn)
{
    size_t n = (size_t)1 << logn, count = 0;
    ng_shake_finish(shake);
    while (count < n) {
        /* Never more words than are missing, so the stores stay inside the point. */
        uint8_t words[NG_SHAKE_RATE];
        size_t size = 2 * (n - count) < sizeof words ? 2 * (n - count) : sizeof words;
        ng_shake_squeeze(shake, words, size);
        for (size_t i = 0; i < size; i += 2) {
            uint32_t word = (uint32_t)words[i] << 8 | words[i + 1];
            point[count] = (int32_t)word;
            count += word < 5 * Q;
        }
    }
    ng_kernels(shake->backend, n)->shrink(point, n, Q, (int32_t)(((INT64_C(1) << 32) + Q / 2) / Q));
}

/* s = point - s, centred modulo q. The difference is at most 2q in size, so two steps centre it. */
static void subtract_from(int32_t *s, const int32_t *point, size_t n)
{
    typedef int32_t integer4 __attribute__((vector_size(16), aligned(4)));
    for (size_t i = 0; i < n; i += 4) {
        integer4 x = *(const integer4 *)(point + i) - *(integer4 *)(s + i);
        x += ((Q / 2 + x) >> 31 & Q) - ((Q / 2 - x) >> 31 & Q);
        x += ((Q / 2 + x) >> 31 & Q) - ((Q / 2 - x) >> 31 & Q);
        *(integer4 *)(s + i) = x;
    }
}

uint32_t ng_is_short(const ng_field *field, const uint32_t *h, const int32_t *point, const int32_t *s2,
                     ng_arena scratch)
{
    size_t n = (size_t)1 << field->logn;
    uint32_t *product = NG_TAKE(&scratch, uint32_t, n);
    ng_spectrum_of(field, product, s2);
    ng_field_mul(field, product, product, h);
    int32_t *s1 = ng_coefficients(field, product);
    subtract_from(s1, point, n);

    const ntrugen_backend *kernels = ng_kernels(ng_backend(field->backend), n);
    uint64_t norm = kernels->measure(s1, n).squares + kernels->measure(s2, n).squares;
    return ~ct_less64(NG_NORM_BOUND[field->logn], norm);
}
