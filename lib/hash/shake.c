#include "lib/hash/shake.h"

#include "lib/base/bytes.h"
#include "lib/kernels/backend.h"
#include "lib/kernels/portable/keccak.h"

void ng_shake_init(ng_shake *shake, const ntrugen_backend *backend)
{
    ng_zero(shake->state, sizeof shake->state);
    shake->position = 0;
    shake->permute = NTRUGEN_SMALL ? ng_keccak_portable : ng_backend(backend)->keccak;
}

/* How many of `size` bytes the state has room for, after a permutation if it had none. */
static size_t make_room(ng_shake *shake, size_t size)
{
    if (shake->position == NG_SHAKE_RATE) {
        shake->permute(shake->state);
        shake->position = 0;
    }
    size_t room = NG_SHAKE_RATE - shake->position;
    return size < room ? size : room;
}

void ng_shake_absorb(ng_shake *shake, const void *data, size_t size)
{
    const uint8_t *bytes = data;
    while (size > 0) {
        size_t piece = make_room(shake, size);
        uint8_t *state = (uint8_t *)shake->state + shake->position;
        size_t i = 0;
        for (; i + 8 <= piece; i += 8)
            ng_store64(state + i, ng_load64(state + i) ^ ng_load64(bytes + i));
        for (; i < piece; i++)
            state[i] ^= bytes[i];
        shake->position += piece;
        bytes += piece;
        size -= piece;
    }
}

void ng_shake_finish(ng_shake *shake)
{
    const uint8_t suffix = NG_SHAKE_SUFFIX;
    ng_shake_absorb(shake, &suffix, 1);
    ((uint8_t *)shake->state)[NG_SHAKE_RATE - 1] ^= 0x80;
    shake->position = NG_SHAKE_RATE;
}

void ng_shake_squeeze(ng_shake *shake, void *out, size_t size)
{
    uint8_t *bytes = out;
    while (size > 0) {
        size_t piece = make_room(shake, size);
        ng_copy(bytes, (uint8_t *)shake->state + shake->position, piece);
        shake->position += piece;
        bytes += piece;
        size -= piece;
    }
}

const uint8_t *ng_shake_block(ng_shake *shake)
{
    NG_CHECK(shake->position == NG_SHAKE_RATE);
    shake->permute(shake->state);
    return (const uint8_t *)shake->state;
}

void ng_shake256(void *out, size_t out_size, const void *data, size_t size, const ntrugen_backend *backend)
{
    ng_shake shake;
    ng_shake_init(&shake, backend);
    ng_shake_absorb(&shake, data, size);
    ng_shake_finish(&shake);
    ng_shake_squeeze(&shake, out, out_size);
    ntrugen_wipe(&shake, sizeof shake);
}
