#include "lib/ntrugen/schemes/key.h"

#include "lib/base/arena.h"
#include "lib/base/bytes.h"

/* The toy degrees take what degree 256 does, since fixed costs dominate them. */
size_t ntrugen_work_size(const ntrugen_scheme *scheme)
{
    if (!scheme)
        return 0;
    return (size_t)NG_WORK_BYTES_PER_DEGREE << (scheme->logn < 8 ? 8 : scheme->logn);
}

static size_t bytes_before_f(const ntrugen_scheme *scheme)
{
    return NG_ALIGNED(sizeof(ng_key_header) + scheme->kgseed_size);
}

/* Before the first public array come the 4 n bytes of the basis, and in Hawk and BAT the 4 n of q11 or w. */
ng_key_header *ng_key_header_of(const ntrugen_key *key)
{
    size_t n = ntrugen_scheme_degree(key->scheme);
    uint8_t *public_array = key->h ? (uint8_t *)key->h : (uint8_t *)key->q00;
    uint8_t *f = public_array - (key->scheme->kgseed_size == 0 ? 4 : 8) * n;
    return (ng_key_header *)(f - bytes_before_f(key->scheme));
}

uint8_t *ng_key_end(const ntrugen_key *key)
{
    size_t n = ntrugen_scheme_degree(key->scheme);
    return key->h ? (uint8_t *)(key->h + n) : (uint8_t *)(key->q01 + n);
}

ntrugen_status ng_key_open(ntrugen_key *key, const ntrugen_scheme *scheme, void *work, size_t work_size)
{
    if (key)
        *key = (ntrugen_key){0};
    if (!key || !scheme || !work)
        return NTRUGEN_ERR_ARGUMENT;
    if (work_size < ntrugen_work_size(scheme))
        return NTRUGEN_ERR_WORK_SIZE;

    size_t n = ntrugen_scheme_degree(scheme);
    ng_arena arena = ng_arena_over(work, work_size);
    ng_key_header *header = ng_take(&arena, bytes_before_f(scheme));
    int8_t *f = (int8_t *)arena.next;
    *key = (ntrugen_key){.scheme = scheme, .f = f, .g = f + n, .F = f + 2 * n, .G = f + 3 * n};
    int32_t *rest = (int32_t *)(f + 4 * n);
    if (scheme->kgseed_size == 0) {
        key->h = (uint16_t *)rest;
    } else {
        key->kgseed = (uint8_t *)(header + 1);
        key->kgseed_size = scheme->kgseed_size;
    }
    if (scheme->family == NTRUGEN_HAWK) {
        key->q11 = rest;
        key->q00 = (int16_t *)(rest + n);
        key->q01 = key->q00 + n;
    }
    if (scheme->family == NTRUGEN_BAT) {
        key->w = rest;
        key->h = (uint16_t *)(rest + n);
    }
    ng_zero(header, (size_t)(ng_key_end(key) - (uint8_t *)header));
    return NTRUGEN_OK;
}
