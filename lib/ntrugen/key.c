#include "lib/ntrugen/key.h"

#include "lib/base/arena.h"
#include "lib/base/bytes.h"

/* Allocation depends on the scheme alone, so one key of each shows that this is enough. The toy degrees
 * take what degree 256 does, since fixed costs dominate them. */
size_t ntrugen_work_size(const ntrugen_scheme *scheme)
{
    if (!scheme)
        return 0;
    return (size_t)(NTRUGEN_SMALL ? 22 : 64) << (scheme->logn < 8 ? 8 : scheme->logn);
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
    uint8_t *start = ng_take(&arena, scheme->kgseed_size);
    int8_t *f = (int8_t *)arena.next;
    *key = (ntrugen_key){.scheme = scheme, .f = f, .g = f + n, .F = f + 2 * n, .G = f + 3 * n};
    int32_t *rest = (int32_t *)(f + 4 * n);
    if (scheme->family == NTRUGEN_FALCON) {
        key->h = (uint16_t *)rest;
    } else {
        key->kgseed = start;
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
    ng_zero(start, (size_t)(ng_key_end(key) - start));
    return NTRUGEN_OK;
}

static void wipe_array(void *array, size_t size)
{
    if (array)
        ntrugen_wipe(array, size);
}

void ntrugen_key_wipe(ntrugen_key *key)
{
    if (!key || !key->scheme)
        return;
    size_t n = ntrugen_scheme_degree(key->scheme);
    wipe_array(key->kgseed, key->kgseed_size);
    wipe_array(key->f, n);
    wipe_array(key->g, n);
    wipe_array(key->F, n);
    wipe_array(key->G, n);
    wipe_array(key->h, n * sizeof *key->h);
    wipe_array(key->q00, n * sizeof *key->q00);
    wipe_array(key->q01, n * sizeof *key->q01);
    wipe_array(key->q11, n * sizeof *key->q11);
    wipe_array(key->w, n * sizeof *key->w);
    *key = (ntrugen_key){0};
}
