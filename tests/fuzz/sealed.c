/* The encrypted container. The input is a header and a plaintext, which the harness encrypts, so that changes
 * get past the tag. */
#include "lib/cipher/aead.h"
#include "tests/fuzz/oracle.h"

#define NONCE_OFFSET 44

static test_file file;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size > NG_SEALED_MAX)
        return 0;
    test_splice(&file, 0, file.size, data, size);
    if (size >= NG_SEALED_HEADER_SIZE) {
        ng_aead_seal(file.bytes + NG_SEALED_HEADER_SIZE, data + NG_SEALED_HEADER_SIZE,
                     size - NG_SEALED_HEADER_SIZE, data, NG_SEALED_HEADER_SIZE, TEST_SEED,
                     data + NONCE_OFFSET);
        file.size += NG_AEAD_TAG_SIZE;
    }
    test_armour(&file, "NTRUGEN ENCRYPTED PRIVATE KEY");
    fuzz_file(file.bytes, file.size);
    return 0;
}
