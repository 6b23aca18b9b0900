/* What the tests of signatures share: a seeded key with everything needed to sign by it. */
#ifndef TESTS_SIGN_FIXTURE_H
#define TESTS_SIGN_FIXTURE_H

#include <string.h>

#include "ntrugen/formats.h"
#include "ntrugen/sign.h"
#include "tests/check.h"

/* Each buffer has exactly the size that the library asks for, and an odd address. */
typedef struct {
    const ntrugen_scheme *scheme;
    unsigned logn;
    size_t n;
    ntrugen_key key;
    uint8_t private_key[NTRUGEN_WIRE_MAX], public_key[NTRUGEN_PUBLIC_MAX];
    size_t private_size, public_size;
    ntrugen_signer *signer;
    uint8_t *key_memory, *signer_memory, *work, *verify_work;
    size_t signer_size, work_size, verify_work_size;
    uint64_t random; /* the state of the options' generator */
    ntrugen_sign_options options;
} fixture;

const ntrugen_scheme *falcon(unsigned logn);
fixture *fixture_open(unsigned logn, uint8_t seed, const ntrugen_backend *backend);
void fixture_close(fixture *t);

/* An ntrugen_generator over the state of test_random. */
int seeded_generator(void *state, uint8_t *out, size_t size);

ntrugen_status fixture_expand(fixture *t);
ntrugen_status fixture_sign(fixture *t, ntrugen_signature *signature, const ntrugen_message *message);
ntrugen_status fixture_sign_encoded(fixture *t, ntrugen_signature *signature, const ntrugen_message *message);
/* Checks that all ways to verify agree. The message is in memory. */
ntrugen_status fixture_verify(fixture *t, const ntrugen_signature *signature, const ntrugen_message *message);

typedef struct {
    uint8_t bytes[8192];
    size_t size;
} blob;

/* By its name under tests/fixtures. */
FILE *open_fixture(const char *name);
blob read_fixture(const char *name);

bool same_signature(const ntrugen_signature *a, const ntrugen_signature *b);
bool all_zero(const uint8_t *bytes, size_t size);

#endif
