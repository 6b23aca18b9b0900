/* What the tests of keys share. */
#ifndef TESTS_KEYS_SUPPORT_H
#define TESTS_KEYS_SUPPORT_H

#include <string.h>

#include "ntrugen/formats.h"
#include "tests/check.h"

#define WORK_SIZE (1 << 21) /* enough for any call */
#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

typedef struct {
    size_t size;
    uint8_t bytes[NTRUGEN_WIRE_MAX];
} wire_key;

static inline void make_key(ntrugen_key *key, const char *scheme, uint64_t index, uint8_t work[WORK_SIZE])
{
    const uint8_t seed[32] = {7};
    ntrugen_options options = {.index = index};
    CHECK(ntrugen_keygen(key, ntrugen_scheme_find(scheme), seed, sizeof seed, &options, work, WORK_SIZE) ==
          NTRUGEN_OK);
}

static inline ntrugen_status write_wire(wire_key *out, const ntrugen_key *key, ntrugen_kind kind)
{
    return ntrugen_encode(out->bytes, sizeof out->bytes, &out->size, key, (ntrugen_format){.kind = kind});
}

static inline ntrugen_status read_wire(ntrugen_key *key, const char *scheme, ntrugen_kind kind,
                                       const wire_key *in, uint8_t work[WORK_SIZE])
{
    return ntrugen_decode_wire(key, ntrugen_scheme_find(scheme), kind, in->bytes, in->size, NULL, work,
                               WORK_SIZE);
}

static inline bool same_wire(const wire_key *a, const wire_key *b)
{
    return a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0;
}

static inline bool all_zero(const uint8_t *bytes, size_t size)
{
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0;
}

/* From lower-case hex. Returns the number of bytes. */
static inline size_t from_hex(uint8_t *out, const char *hex)
{
    size_t size = strlen(hex) / 2;
    for (size_t i = 0; i < size; i++)
        out[i] = (uint8_t)strtoul((char[3]){hex[2 * i], hex[2 * i + 1]}, NULL, 16);
    return size;
}

#endif
