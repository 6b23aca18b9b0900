/* Keys and files for the tests of the formats, and for the fuzzers. */
#ifndef TESTS_FORMATS_FIXTURE_H
#define TESTS_FORMATS_FIXTURE_H

#include <string.h>

#include "formats/containers/sealed.h"
#include "lib/base/config.h"
#include "ntrugen/text.h"
#include "tests/check.h"

/* Room for a few keys in any format. The bytes are followed by a NUL. */
typedef struct {
    size_t size;
    uint8_t bytes[5 * NTRUGEN_ENCODED_MAX];
} test_file;

/* A key with its work buffer. Start it as zero, and end it with test_key_free. */
typedef struct {
    ntrugen_key key;
    ntrugen_key_info info; /* the same as file.key */
    ntrugen_file_info file;
    uint8_t *work;
} test_key;

/* The bytes 0 to 31, as a seed and as a cipher key. */
extern const uint8_t TEST_SEED[32];
extern const ntrugen_kdf TEST_KDF;

#define FORMAT(kind, container, dialect)                                                                     \
    ((ntrugen_format){NTRUGEN_##kind, NTRUGEN_##container, NTRUGEN_DIALECT_##dialect})

/* Every format that the scheme has, for index = 0, 1, ..., and then false. */
bool test_format_at(ntrugen_format *format, const ntrugen_scheme *scheme, size_t index);

/* Returns k->work, which has ntrugen_decode_work_size bytes. */
uint8_t *test_work(test_key *k);
void test_keygen(test_key *k, const char *scheme, uint64_t index);
void test_key_free(test_key *k);
/* Whether b is a, or a's public key if it has no more. */
bool test_same_key(const ntrugen_key *a, const ntrugen_key *b);

void test_encode(test_file *file, const ntrugen_key *key, ntrugen_format format);
/* With TEST_SEED as the cipher key. */
void test_seal(test_file *file, const ntrugen_key *key, ntrugen_format format);
/* After an error it checks that the key is zero. */
ntrugen_status test_read(test_key *k, const void *data, size_t size, ntrugen_file_options options);
/* Decodes a copy of exactly the file's size, with TEST_SEED as the cipher key. */
ntrugen_status test_decode(test_key *k, const test_file *file, ntrugen_dialect told);
/* The status alone. */
ntrugen_status test_verdict(const test_file *file);

/* Replaces `removed` bytes at an offset. */
void test_splice(test_file *file, size_t offset, size_t removed, const void *bytes, size_t size);
void test_append(test_file *file, const void *bytes, size_t size);
void test_set_text(test_file *file, const char *text);
/* Replaces every `from`, of which there must be one at least. */
void test_replace(test_file *file, const char *from, const char *to);
bool test_same_file(const test_file *a, const test_file *b);
/* False if the file cannot be opened. */
bool test_load(test_file *file, const char *path);
/* Returns the number of bytes. */
size_t test_from_hex(uint8_t *out, size_t capacity, const char *hex);

/* Between the one PEM block of a file and the bytes inside it. */
void test_unarmour(test_file *file);
void test_armour(test_file *file, const char *label);

#endif
