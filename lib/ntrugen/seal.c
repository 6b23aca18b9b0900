/* An ntrugen_key only points into a work buffer, which the caller may have used again since. Its seal shows
 * that. It guards against a slip, and not against someone who can write to the caller's memory.
 *
 * The seal has two parts. The low bits are a checksum of the key's pointers, and never zero. If they do not
 * fit, the caller filled in the struct, or pointed it at arrays of its own, and it is taken as it is. The
 * high bits are a checksum of the public arrays. That of the secret ones stays in the buffer, in the key's
 * header, so that the struct holds nothing secret. */
#include "lib/ntrugen/seal.h"

#include "lib/base/bytes.h"
#include "lib/base/ct.h"
#include "lib/base/wipe.h"

/* The seal fills what would be the struct's padding: 56 bits, or 24 where pointers have 32. */
#define SEAL_BYTES sizeof(((ntrugen_key *)0)->seal)
#define SEAL_MASK ((UINT64_C(1) << 8 * SEAL_BYTES) - 1)
#define POINTER_MASK (SEAL_BYTES > 3 ? UINT64_C(0xFFFFFF) : UINT64_C(0xFFF))
#define HEADER_MAGIC 0x79656B4EU /* "Nkey" */

typedef struct {
    uint8_t *bytes; /* NULL if the key lacks this array */
    size_t size;    /* a multiple of 4 */
} array;

enum {
    PUBLIC_ARRAYS = 3, /* they come first */
    ARRAYS = 10
};

static void list_arrays(array list[ARRAYS], const ntrugen_key *key)
{
    size_t n = ntrugen_scheme_degree(key->scheme);
    list[0] = (array){(uint8_t *)key->h, n * sizeof *key->h};
    list[1] = (array){(uint8_t *)key->q00, n * sizeof *key->q00};
    list[2] = (array){(uint8_t *)key->q01, n * sizeof *key->q01};
    list[3] = (array){(uint8_t *)key->f, n};
    list[4] = (array){(uint8_t *)key->g, n};
    list[5] = (array){(uint8_t *)key->F, n};
    list[6] = (array){(uint8_t *)key->G, n};
    list[7] = (array){(uint8_t *)key->q11, n * sizeof *key->q11};
    list[8] = (array){(uint8_t *)key->w, n * sizeof *key->w};
    list[9] = (array){key->kgseed, key->kgseed_size};
}

/* Marsaglia's xorshift, which is one-to-one, twice. It spreads each bit over the word. */
static uint64_t stir(uint64_t x)
{
    for (int round = 0; round < 2; round++) {
        x ^= x << 13;
        x ^= x >> 7;
        x ^= x << 17;
    }
    return x;
}

/* Fletcher's: the sum of the words, and the sum of the partial sums, which depends on their order. */
static uint64_t checksum(const array *list, size_t count)
{
    uint64_t sum = 1;
    uint64_t sum_of_sums = 0;
    for (const array *a = list; a < list + count; a++) {
        size_t size = a->bytes ? a->size : 0;
        NG_UNROLL_4
        for (size_t i = 0; i < size / 8; i++) {
            sum += ng_load64(a->bytes + 8 * i);
            sum_of_sums += sum;
        }
        if (size % 8 != 0) {
            sum += ng_load32(a->bytes + size - 4);
            sum_of_sums += sum;
        }
    }
    return stir(stir(sum) + sum_of_sums);
}

static uint32_t folded(uint64_t x)
{
    return (uint32_t)(x ^ x >> 32);
}

static uint32_t secret_checksum(const array list[ARRAYS])
{
    return folded(checksum(list + PUBLIC_ARRAYS, ARRAYS - PUBLIC_ARRAYS));
}

static uint64_t pointer_part(const array list[ARRAYS])
{
    uint64_t x = 0;
    for (size_t i = 0; i < ARRAYS; i++)
        x = NG_ROTATE64(x, 5) + (uintptr_t)list[i].bytes;
    return (stir(x) & POINTER_MASK) | 1;
}

static uint64_t seal_for(const array list[ARRAYS])
{
    return pointer_part(list) | (checksum(list, PUBLIC_ARRAYS) & SEAL_MASK & ~POINTER_MASK);
}

/* The key's seal, or 0 if it has none. The first test makes a chance fit rarer still. */
static uint64_t seal_of(const ntrugen_key *key, const array list[ARRAYS])
{
    size_t n = ntrugen_scheme_degree(key->scheme);
    if (key->f && (uintptr_t)key->G != (uintptr_t)key->f + 3 * n)
        return 0;
    uint64_t seal = ng_load_within(key->seal, SEAL_BYTES);
    return (seal & POINTER_MASK) == pointer_part(list) ? seal : 0;
}

NG_NOINLINE ntrugen_status ng_key_hand_over(ntrugen_key *key, ntrugen_status status)
{
    if (status != NTRUGEN_OK) {
        ntrugen_key_wipe(key);
        return status;
    }
    array list[ARRAYS];
    list_arrays(list, key);
    ng_key_header *header = ng_key_header_of(key);
    uint64_t seal = seal_for(list);
    NG_DECLASSIFY(&seal, sizeof seal); /* It comes from addresses and the public key. */
    header->seal = folded(seal);
    header->magic = HEADER_MAGIC;
    header->size = (uint32_t)(ng_key_end(key) - (uint8_t *)header);
    header->secret_check = secret_checksum(list);
    ng_store_within(key->seal, SEAL_BYTES, seal);
    return status;
}

/* A mask. A wiped buffer shows even where a copy of the struct has lost its seal. */
static uint32_t f_is_zero(const ntrugen_key *key)
{
    uint32_t bits = 0;
    for (size_t i = 0, n = ntrugen_scheme_degree(key->scheme); i < n; i += 4)
        bits |= ng_load32(key->f + i);
    return ~ct_nonzero(bits);
}

NG_NOINLINE ntrugen_status ng_key_check(const ntrugen_key *key, bool secrets)
{
    array list[ARRAYS];
    list_arrays(list, key);
    uint64_t seal = seal_of(key, list);
    uint32_t stale = seal ? ct_nonzero64(seal ^ seal_for(list)) : 0;
    if (secrets && key->f && seal) {
        stale |= ct_nonzero(secret_checksum(list) ^ ng_key_header_of(key)->secret_check);
    } else if (secrets && key->f) {
        stale = f_is_zero(key);
    }
    /* Public: it is zero for every key that is still there. */
    return ct_reveal(stale) ? NTRUGEN_ERR_STALE_KEY : NTRUGEN_OK;
}

/* Wipes the buffer from the header to the end of the key. A later key starts at the same header. Its place
 * was zeroed when it was opened, so that part has nothing of this key, and is spared. */
static void wipe_sealed(const ntrugen_key *key, uint64_t seal)
{
    ng_key_header *header = ng_key_header_of(key);
    size_t size = (size_t)(ng_key_end(key) - (uint8_t *)header);
    uint32_t later = ~ct_nonzero(header->magic ^ HEADER_MAGIC) & ct_nonzero(header->seal ^ folded(seal));
    /* Public: it says only how the caller has used the buffer. */
    size_t spared = ct_reveal(later & header->size);
    if (spared < size)
        ntrugen_wipe((uint8_t *)header + spared, size - spared);
}

void ntrugen_key_wipe(ntrugen_key *key)
{
    if (!key || !key->scheme)
        return;
    array list[ARRAYS];
    list_arrays(list, key);
    uint64_t seal = seal_of(key, list);
    if (seal)
        wipe_sealed(key, seal);
    for (size_t i = 0; !seal && i < ARRAYS; i++) {
        if (list[i].bytes)
            ntrugen_wipe(list[i].bytes, list[i].size);
    }
    *key = (ntrugen_key){0};
}
