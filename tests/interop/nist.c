/* usage: nist keypair PUBLIC PRIVATE
 *        nist signature|sign|open KEY INPUT OUTPUT
 *        nist verify KEY MESSAGE SIGNATURE
 *
 * A program for NIST's API, which knows only "api.h". nist.bats builds it for each variant, and
 * rust/src/nist.rs does the same with pqcrypto-falcon. Exits with 1 if a call fails. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

#include "api.h"

typedef struct {
    uint8_t bytes[4096 + CRYPTO_BYTES];
    size_t size;
} file;

int randombytes(uint8_t *out, size_t size);

int randombytes(uint8_t *out, size_t size)
{
    return getentropy(out, size);
}

static void load(file *f, const char *path)
{
    FILE *stream = fopen(path, "rb");
    if (!stream)
        abort();
    f->size = fread(f->bytes, 1, sizeof f->bytes - CRYPTO_BYTES, stream);
    if (!feof(stream) || fclose(stream) != 0)
        abort();
}

static void save(const char *path, const uint8_t *bytes, size_t size)
{
    FILE *stream = fopen(path, "wb");
    if (!stream || fwrite(bytes, 1, size, stream) != size || fclose(stream) != 0)
        abort();
}

int main(int argc, char **argv)
{
    static file key, input, output;
    if (argc == 4) {
        uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES];
        if (crypto_sign_keypair(pk, sk) != 0)
            return 1;
        save(argv[2], pk, sizeof pk);
        save(argv[3], sk, sizeof sk);
        return puts(CRYPTO_ALGNAME) < 0;
    }
    if (argc != 5)
        abort();
    load(&key, argv[2]);
    load(&input, argv[3]);
    if (strcmp(argv[1], "verify") == 0) {
        load(&output, argv[4]);
        return crypto_sign_verify(output.bytes, output.size, input.bytes, input.size, key.bytes) != 0;
    }
    int (*call)(uint8_t *, size_t *, const uint8_t *, size_t, const uint8_t *) = crypto_sign_signature;
    if (strcmp(argv[1], "signature") != 0)
        call = strcmp(argv[1], "sign") == 0 ? crypto_sign : crypto_sign_open;
    if (call(output.bytes, &output.size, input.bytes, input.size, key.bytes) != 0)
        return 1;
    save(argv[4], output.bytes, output.size);
    return 0;
}
