#include "lib/sign/sponges.h"

#include "lib/base/bytes.h"
#include "lib/kernels/backend.h"

static uint8_t *byte_at(ng_sponges *sponges, size_t index, size_t position)
{
    return (uint8_t *)(sponges->states + position / 8 * NG_SPONGES + index) + position % 8;
}

void ng_sponges_init(ng_sponges *sponges, const uint8_t *prefixes, size_t size,
                     const ntrugen_backend *backend)
{
    ng_zero(sponges->states, sizeof sponges->states);
    sponges->position = size;
    sponges->backend = ng_backend(backend);
    for (size_t j = 0; j < NG_SPONGES; j++) {
        for (size_t i = 0; i < size; i++)
            *byte_at(sponges, j, i) = prefixes[j * size + i];
    }
}

void ng_sponges_absorb(ng_sponges *sponges, const void *data, size_t size)
{
    const uint8_t *bytes = data;
    size_t position = sponges->position;
    for (size_t i = 0; i < size;) {
        if (position == NG_SHAKE_RATE) {
            sponges->backend->keccak_x4(sponges->states);
            position = 0;
        }
        if (position % 8 != 0 || size - i < 8) {
            for (size_t j = 0; j < NG_SPONGES; j++)
                *byte_at(sponges, j, position) ^= bytes[i];
            position++;
            i++;
            continue;
        }
        for (; position < NG_SHAKE_RATE && size - i >= 8; position += 8, i += 8) {
            uint64_t word, *words = sponges->states + position / 8 * NG_SPONGES;
            ng_copy(&word, bytes + i, sizeof word);
            for (size_t j = 0; j < NG_SPONGES; j++)
                words[j] ^= word;
        }
    }
    sponges->position = position;
}

void ng_sponges_extract(ng_shake *shake, const ng_sponges *sponges, size_t index)
{
    ng_shake_init(shake, sponges->backend);
    for (size_t i = 0; i < NG_COUNT(shake->state); i++)
        shake->state[i] = sponges->states[i * NG_SPONGES + index];
    shake->position = sponges->position;
}
