/* Every degree, format and entry point: signatures verify, and every back end makes the same ones. */
#include "lib/verify/verify.h"
#include "tests/sign/fixture.h"

#define KEYS 4
#define MESSAGES 6

static void test_signature(ntrugen_signature *signature, fixture *t, const ntrugen_message *message)
{
    ntrugen_signature again;
    uint64_t random = t->random;
    CHECK(fixture_sign(t, signature, message) == NTRUGEN_OK);
    CHECK(all_zero(t->work, t->work_size));
    CHECK(fixture_verify(t, signature, message) == NTRUGEN_OK);

    t->random = random;
    CHECK(fixture_sign_encoded(t, &again, message) == NTRUGEN_OK);
    CHECK(all_zero(t->work, t->work_size));
    CHECK(same_signature(signature, &again));

    /* At the smallest degrees a signature fits another point by chance. */
    if (t->logn >= 5) {
        CHECK(fixture_verify(t, signature, &(ntrugen_message){.data = "other", .size = 5}) ==
              NTRUGEN_ERR_SIGNATURE);
        again.bytes[NG_NONCE_OFFSET] ^= 1;
        CHECK(fixture_verify(t, &again, message) == NTRUGEN_ERR_SIGNATURE);
    }
}

/* Returns a hash of all the signatures. */
static uint64_t test_backend(const ntrugen_backend *backend)
{
    static const uint8_t text[MESSAGES * 48] = {1, 2, 3};
    uint64_t hash = 0;
    for (unsigned logn = 2; logn <= NG_MAX_LOGN; logn++) {
        for (uint8_t seed = 0; seed < KEYS; seed++) {
            fixture *t = fixture_open(logn, seed, backend);
            if (seed % 2) {
                ntrugen_signer_wipe(t->signer);
                CHECK(all_zero(t->signer_memory, t->signer_size));
                CHECK(ntrugen_signer_from_encoded(&t->signer, t->scheme, t->private_key, t->private_size,
                                                  backend, t->signer_memory, t->signer_size, t->work,
                                                  t->work_size) == NTRUGEN_OK);
            }
            CHECK(all_zero(t->work, t->work_size));
            for (size_t i = 0; i < MESSAGES; i++) {
                ntrugen_signature signature;
                t->options.format = i % 2 ? NTRUGEN_SIGNATURE_PADDED : NTRUGEN_SIGNATURE_COMPRESSED;
                test_signature(&signature, t, &(ntrugen_message){.data = i ? text : NULL, .size = 48 * i});
                CHECK(i % 2 == 0 || logn < 9 || signature.size == (logn == 9 ? 666 : 1280));
                for (size_t j = 0; j < signature.size; j++)
                    hash = test_random(&(uint64_t){hash ^ signature.bytes[j]});
            }
            fixture_close(t);
        }
    }
    return hash;
}

int main(void)
{
    /* What this library makes on x86-64. Any other compiler or CPU must agree. */
    const uint64_t recorded = UINT64_C(0xC45A05F79CBF1592);
    for (size_t i = 0; ntrugen_backend_at(i); i++) {
        uint64_t hash = test_backend(ntrugen_backend_at(i));
        printf("%s: %016llX\n", ntrugen_backend_name(ntrugen_backend_at(i)), (unsigned long long)hash);
        CHECK(hash == recorded);
    }
    return 0;
}
