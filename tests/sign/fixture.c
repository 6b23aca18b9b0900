#include "tests/sign/fixture.h"

const ntrugen_scheme *falcon(unsigned logn)
{
    char name[32];
    (void)snprintf(name, sizeof name, "falcon-%u", 1U << logn);
    const ntrugen_scheme *scheme = ntrugen_scheme_find(name);
    CHECK(scheme);
    return scheme;
}

int seeded_generator(void *state, uint8_t *out, size_t size)
{
    for (size_t i = 0; i < size; i++)
        out[i] = (uint8_t)test_random(state);
    return 0;
}

static uint8_t *odd_buffer(size_t size)
{
    uint8_t *memory = calloc(size + 1, 1);
    CHECK(memory);
    return memory + 1;
}

fixture *fixture_open(unsigned logn, uint8_t seed, const ntrugen_backend *backend)
{
    fixture *t = calloc(1, sizeof *t);
    CHECK(t);
    t->scheme = falcon(logn);
    t->logn = logn;
    t->n = (size_t)1 << logn;
    t->random = seed;
    t->options = (ntrugen_sign_options){seeded_generator, &t->random, .backend = backend};

    t->key_memory = odd_buffer(ntrugen_work_size(t->scheme));
    t->signer_memory = odd_buffer(t->signer_size = ntrugen_signer_size(t->scheme));
    t->work = odd_buffer(t->work_size = ntrugen_sign_work_size(t->scheme));
    t->verify_work = odd_buffer(t->verify_work_size = ntrugen_verify_work_size(t->scheme));

    const uint8_t key_seed[NTRUGEN_SEED_MIN] = {seed};
    CHECK(ntrugen_keygen(&t->key, t->scheme, key_seed, sizeof key_seed, NULL, t->key_memory,
                         ntrugen_work_size(t->scheme)) == NTRUGEN_OK);
    t->private_size = ntrugen_wire_size(t->scheme, NTRUGEN_PRIVATE);
    t->public_size = ntrugen_wire_size(t->scheme, NTRUGEN_PUBLIC);
    CHECK(ntrugen_encode_pair(t->private_key, t->private_size, t->public_key, t->public_size, &t->key,
                              NTRUGEN_PRIVATE) == NTRUGEN_OK);
    CHECK(fixture_expand(t) == NTRUGEN_OK);
    return t;
}

void fixture_close(fixture *t)
{
    free(t->key_memory - 1);
    free(t->signer_memory - 1);
    free(t->work - 1);
    free(t->verify_work - 1);
    free(t);
}

ntrugen_status fixture_expand(fixture *t)
{
    return ntrugen_signer_from_key(&t->signer, &t->key, t->options.backend, t->signer_memory, t->signer_size,
                                   t->work, t->work_size);
}

ntrugen_status fixture_sign(fixture *t, ntrugen_signature *signature, const ntrugen_message *message)
{
    return ntrugen_sign(signature, t->signer, message, &t->options, t->work, t->work_size);
}

ntrugen_status fixture_sign_encoded(fixture *t, ntrugen_signature *signature, const ntrugen_message *message)
{
    return ntrugen_sign_encoded(signature, t->scheme, t->private_key, t->private_size, message, &t->options,
                                t->work, t->work_size);
}

ntrugen_status fixture_verify(fixture *t, const ntrugen_signature *signature, const ntrugen_message *message)
{
    ntrugen_status status = ntrugen_verify(&t->key, signature->bytes, signature->size, message,
                                           t->options.backend, t->verify_work, t->verify_work_size);
    CHECK(status == ntrugen_verify_encoded(t->scheme, t->public_key, t->public_size, signature->bytes,
                                           signature->size, message, t->options.backend, t->verify_work,
                                           t->verify_work_size));
    if (t->scheme == falcon(t->logn)) {
        CHECK((t->logn >= 9 ? status : NTRUGEN_ERR_UNSUPPORTED) ==
              ntrugen_verify_falcon(t->n, t->public_key, t->public_size, signature->bytes, signature->size,
                                    message, t->verify_work, t->verify_work_size));
    }
    return status;
}

FILE *open_fixture(const char *name)
{
    char path[4096];
    (void)snprintf(path, sizeof path, "%s/%s", FIXTURES, name);
    FILE *file = fopen(path, "rb");
    CHECK(file);
    return file;
}

blob read_fixture(const char *name)
{
    blob b = {.size = 0};
    FILE *file = open_fixture(name);
    b.size = fread(b.bytes, 1, sizeof b.bytes, file);
    CHECK(feof(file) && fclose(file) == 0);
    return b;
}

bool same_signature(const ntrugen_signature *a, const ntrugen_signature *b)
{
    return a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0;
}

bool all_zero(const uint8_t *bytes, size_t size)
{
    return size == 0 || (bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0);
}
