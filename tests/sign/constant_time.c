/* Signs with the key and the randomness marked secret, on the back end that the argument names. Build it with
 * NTRUGEN_CT_VALGRIND and run it under valgrind, or with NTRUGEN_CT_MSAN.
 *
 * A second argument, "leak", branches on a leaf of the tree. The checker must report that. */
#include "lib/sign/signer.h"
#include "tests/sign/fixture.h"

static int secret_generator(void *state, uint8_t *out, size_t size)
{
    int result = seeded_generator(state, out, size);
    NG_SECRET(out, size);
    return result;
}

static int read_nothing(void *context, const uint8_t **piece, size_t *size)
{
    *piece = context;
    *size = 0;
    return 0;
}

static void sign_secretly(unsigned logn, const ntrugen_backend *backend, bool leak)
{
    fixture *t = fixture_open(logn, 1, backend);
    /* The public key is public, whatever key generation made it from. */
    NG_DECLASSIFY(t->key.h, t->n * sizeof *t->key.h);
    NG_DECLASSIFY(t->public_key, t->public_size);
    NG_SECRET(t->key.f, t->n);
    NG_SECRET(t->key.g, t->n);
    NG_SECRET(t->key.F, t->n);
    NG_SECRET(t->key.G, t->n);
    NG_SECRET(t->private_key + 1, t->private_size - 1);
    t->options.generator = secret_generator;
    CHECK(fixture_expand(t) == NTRUGEN_OK);
    if (leak && t->signer->tree.weights[0] > 0.2)
        puts("the first leaf is narrow");

    /* Enough rounds for attempts to fail at the smallest degree. Verifying reads every bit of the result. */
    for (int round = 0; round < (logn == 2 ? 16 : 2); round++) {
        ntrugen_message message = {.data = "message", .size = 7}, piped = message;
        ntrugen_signature signature;
        piped.read = read_nothing;
        t->options.format = round % 2 ? NTRUGEN_SIGNATURE_PADDED : NTRUGEN_SIGNATURE_COMPRESSED;
        CHECK(fixture_sign(t, &signature, round == 1 ? &piped : &message) == NTRUGEN_OK);
        CHECK(fixture_verify(t, &signature, &message) == NTRUGEN_OK);
        CHECK(fixture_sign_encoded(t, &signature, &message) == NTRUGEN_OK);
        CHECK(fixture_verify(t, &signature, &message) == NTRUGEN_OK);
    }
    fixture_close(t);
}

int main(int argc, char **argv)
{
    CHECK(argc == 2 || (argc == 3 && strcmp(argv[2], "leak") == 0));
    /* valgrind hides AVX-512, so a back end that is missing must not pass for one that was checked. */
    const ntrugen_backend *backend = ntrugen_backend_find(argv[1]);
    CHECK(backend && strcmp(ntrugen_backend_name(backend), argv[1]) == 0);
    for (unsigned logn = 2; logn <= NG_MAX_LOGN; logn++)
        sign_secretly(logn, backend, argc == 3);
    return 0;
}
