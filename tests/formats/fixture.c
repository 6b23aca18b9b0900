#include "tests/formats/fixture.h"

#include "formats/containers/base64.h"
#include "formats/containers/pem.h"
#include "lib/ntrugen/schemes/scheme.h"

const uint8_t TEST_SEED[32] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                               16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
const ntrugen_kdf TEST_KDF = {
    256, 3, {'s', 'i', 'x', 't', 'e', 'e', 'n', ' ', 'o', 'f', ' ', 's', 'a', 'l', 't', '.'}};

bool test_format_at(ntrugen_format *format, const ntrugen_scheme *scheme, size_t index)
{
    for (format->kind = 0; ntrugen_kind_name(format->kind) != NULL; format->kind++)
        for (format->container = 0; ntrugen_container_name(format->container) != NULL; format->container++)
            for (format->dialect = 0; ntrugen_dialect_name(format->dialect) != NULL; format->dialect++)
                if (ntrugen_encoded_size(scheme, *format) != 0 && index-- == 0)
                    return true;
    return false;
}

uint8_t *test_work(test_key *k)
{
    if (k->work == NULL)
        k->work = calloc(1, ntrugen_decode_work_size());
    CHECK(k->work != NULL);
    return k->work;
}

void test_keygen(test_key *k, const char *scheme, uint64_t index)
{
    ntrugen_options options = {.index = index};
    CHECK(ntrugen_keygen(&k->key, ntrugen_scheme_find(scheme), TEST_SEED, sizeof TEST_SEED, &options,
                         test_work(k), ntrugen_decode_work_size()) == NTRUGEN_OK);
}

void test_key_free(test_key *k)
{
    free(k->work);
    *k = (test_key){0};
}

static bool same_array(const void *a, const void *b, size_t size)
{
    return a == NULL || b == NULL ? a == b : memcmp(a, b, size) == 0;
}

bool test_same_key(const ntrugen_key *a, const ntrugen_key *b)
{
    size_t n = ntrugen_scheme_degree(a->scheme);
    if (a->scheme != b->scheme || !same_array(a->h, b->h, 2 * n) || !same_array(a->q00, b->q00, 2 * n) ||
        !same_array(a->q01, b->q01, 2 * n))
        return false;
    return b->f == NULL ||
           (same_array(a->f, b->f, n) && same_array(a->g, b->g, n) && same_array(a->F, b->F, n) &&
            same_array(a->G, b->G, n) && same_array(a->q11, b->q11, 4 * n) && same_array(a->w, b->w, 4 * n) &&
            same_array(a->kgseed, b->kgseed, b->scheme->kgseed_size));
}

void test_encode(test_file *file, const ntrugen_key *key, ntrugen_format format)
{
    size_t size = ntrugen_encoded_size(key->scheme, format);
    CHECK(size != 0 && size <= NTRUGEN_ENCODED_MAX);
    memset(file->bytes + size, 0, 8);
    CHECK(ntrugen_encode(file->bytes, size, &file->size, key, format) == NTRUGEN_OK);
    CHECK(file->size == size && memcmp(file->bytes + size, (uint8_t[8]){0}, 8) == 0);
}

void test_seal(test_file *file, const ntrugen_key *key, ntrugen_format format)
{
    CHECK(ntrugen_encode_sealed(file->bytes, NTRUGEN_ENCODED_MAX, &file->size, key, format, &TEST_KDF,
                                TEST_SEED) == NTRUGEN_OK);
    file->bytes[file->size] = 0;
}

ntrugen_status test_read(test_key *k, const void *data, size_t size, ntrugen_file_options options)
{
    ntrugen_status status = ntrugen_decode_file(&k->key, &k->file, data, size, &options, test_work(k),
                                                ntrugen_decode_work_size());
    k->info = k->file.key;
    CHECK((status == NTRUGEN_OK) == (k->key.scheme != NULL));
    CHECK(status == NTRUGEN_OK || (k->key.f == NULL && k->key.h == NULL && k->key.q00 == NULL));
    return status;
}

ntrugen_status test_decode(test_key *k, const test_file *file, ntrugen_dialect told)
{
    uint8_t *copy = malloc(file->size + (file->size == 0));
    CHECK(copy != NULL);
    memcpy(copy, file->bytes, file->size);
    ntrugen_status status = test_read(
        k, copy, file->size, (ntrugen_file_options){.decode.dialect = told, .cipher_key = TEST_SEED});
    free(copy);
    return status;
}

ntrugen_status test_verdict(const test_file *file)
{
    static test_key scratch;
    return test_decode(&scratch, file, NTRUGEN_DIALECT_DEFAULT);
}

void test_splice(test_file *file, size_t offset, size_t removed, const void *bytes, size_t size)
{
    CHECK(offset + removed <= file->size && file->size - removed + size < sizeof file->bytes);
    memmove(file->bytes + offset + size, file->bytes + offset + removed, file->size - offset - removed);
    memcpy(file->bytes + offset, bytes, size);
    file->size = file->size - removed + size;
    file->bytes[file->size] = 0;
}

void test_append(test_file *file, const void *bytes, size_t size)
{
    test_splice(file, file->size, 0, bytes, size);
}

void test_set_text(test_file *file, const char *text)
{
    test_splice(file, 0, file->size, text, strlen(text));
}

void test_replace(test_file *file, const char *from, const char *to)
{
    const char *text = (const char *)file->bytes;
    CHECK(strstr(text, from) != NULL);
    for (const char *at = text; (at = strstr(at, from)) != NULL; at += strlen(to))
        test_splice(file, (size_t)(at - text), strlen(from), to, strlen(to));
}

bool test_same_file(const test_file *a, const test_file *b)
{
    return a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0;
}

bool test_load(test_file *file, const char *path)
{
    FILE *stream = fopen(path, "rb");
    if (stream == NULL)
        return false;
    file->size = fread(file->bytes, 1, sizeof file->bytes - 1, stream);
    file->bytes[file->size] = 0;
    CHECK(feof(stream));
    CHECK(fclose(stream) == 0);
    return true;
}

size_t test_from_hex(uint8_t *out, size_t capacity, const char *hex)
{
    ntrugen_text_info info;
    CHECK(ntrugen_text_decode(out, capacity, &info, hex, strlen(hex)) == NTRUGEN_OK);
    CHECK(info.container == NTRUGEN_HEX);
    return info.size;
}

void test_unarmour(test_file *file)
{
    static uint8_t bytes[NG_SEALED_MAX];
    ng_pem_block block;
    size_t size;
    CHECK(ng_pem_next(&block, &(ntrugen_span){file->bytes, file->size}));
    CHECK(ng_pem_unwrap(bytes, sizeof bytes, &size, &block) == NTRUGEN_OK);
    test_splice(file, 0, file->size, bytes, size);
}

void test_armour(test_file *file, const char *label)
{
    static char lines[2 * NTRUGEN_ENCODED_MAX];
    CHECK(file->size <= NTRUGEN_ENCODED_MAX);
    *ng_base64_encode((uint8_t *)lines, file->bytes, file->size) = 0;
    file->size = (size_t)snprintf((char *)file->bytes, sizeof file->bytes,
                                  "-----BEGIN %s-----\n%s-----END %s-----\n", label, lines, label);
}
