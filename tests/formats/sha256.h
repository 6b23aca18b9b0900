/* SHA-256 (FIPS 180-4), which the known answers are given in. */
#ifndef TESTS_FORMATS_SHA256_H
#define TESTS_FORMATS_SHA256_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t state[8], constants[64];
    uint8_t block[64];
    uint64_t size;
} sha256;

void sha256_init(sha256 *hash);
void sha256_absorb(sha256 *hash, const uint8_t *data, size_t size);
/* In lower-case hex, with a NUL. */
void sha256_finish(sha256 *hash, char digest[65]);

#endif
