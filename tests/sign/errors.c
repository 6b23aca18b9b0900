/* Wrong calls, keys that must not sign, and faults. */
#include <fenv.h>

#include "lib/sign/signer.h"
#include "tests/sign/fixture.h"

static const ntrugen_message MESSAGE = {.data = "message", .size = 7};

static int failing_generator(void *context, uint8_t *out, size_t size)
{
    seeded_generator(context, out, size);
    return -1;
}

static int rounding_generator(void *context, uint8_t *out, size_t size)
{
    CHECK(fesetround(FE_UPWARD) == 0);
    return seeded_generator(context, out, size);
}

/* Both ways to sign give this status, and leave nothing behind. */
static void refuses(fixture *t, const ntrugen_message *message, ntrugen_status status)
{
    ntrugen_signature signature = {.size = 1};
    CHECK(fixture_sign(t, &signature, message) == status && signature.size == 0);
    signature.size = 1;
    CHECK(fixture_sign_encoded(t, &signature, message) == status && signature.size == 0);
    CHECK(!t->work || all_zero(t->work, t->work_size));
}

static void test_signing_calls(const fixture *good)
{
    fixture t = *good;
    refuses(&t, NULL, NTRUGEN_ERR_ARGUMENT);
    refuses(&t, &(ntrugen_message){.size = 1}, NTRUGEN_ERR_ARGUMENT);
    refuses(&t, &(ntrugen_message){.data = t.work, .size = 1}, NTRUGEN_ERR_ARGUMENT);
    CHECK(fixture_sign(&t, NULL, &MESSAGE) == NTRUGEN_ERR_ARGUMENT);
    CHECK(ntrugen_sign(&(ntrugen_signature){0}, t.signer, &MESSAGE, NULL, t.work, t.work_size) ==
          NTRUGEN_ERR_ARGUMENT);
    t.options.generator = NULL;
    refuses(&t, &MESSAGE, NTRUGEN_ERR_ARGUMENT);
    t.options.generator = failing_generator;
    refuses(&t, &MESSAGE, NTRUGEN_ERR_GENERATOR);
    t = *good;
    t.options.format = (ntrugen_signature_format)2;
    refuses(&t, &MESSAGE, NTRUGEN_ERR_ARGUMENT);
    t = *good;
    t.work_size--;
    refuses(&t, &MESSAGE, NTRUGEN_ERR_WORK_SIZE);
    t.work = NULL;
    refuses(&t, &MESSAGE, NTRUGEN_ERR_ARGUMENT);

    t = *good;
    const int modes[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    for (size_t i = 0; i < NG_COUNT(modes); i++) {
        CHECK(fesetround(modes[i]) == 0);
        refuses(&t, &MESSAGE, NTRUGEN_ERR_ROUNDING);
    }
    CHECK(fesetround(FE_TONEAREST) == 0);
    t.options.generator = rounding_generator;
    refuses(&t, &MESSAGE, NTRUGEN_ERR_ROUNDING);
    CHECK(fesetround(FE_TONEAREST) == 0);
}

/* The key's buffer has been used for another key. */
static void test_stale_key(void)
{
    fixture *t = fixture_open(9, 1, NULL);
    ntrugen_signature signature;
    ntrugen_key other;
    CHECK(fixture_sign(t, &signature, &MESSAGE) == NTRUGEN_OK);
    CHECK(ntrugen_keygen(&other, t->scheme, signature.bytes, NTRUGEN_SEED_MIN, NULL, t->key_memory,
                         ntrugen_work_size(t->scheme)) == NTRUGEN_OK);
    CHECK(fixture_expand(t) == NTRUGEN_ERR_STALE_KEY && !t->signer && all_zero(t->work, t->work_size));
    CHECK(ntrugen_verify(&t->key, signature.bytes, signature.size, &MESSAGE, NULL, t->verify_work,
                         t->verify_work_size) == NTRUGEN_ERR_STALE_KEY);
    fixture_close(t);
}

static void test_expanding_calls(const fixture *good)
{
    fixture t = *good;
    t.signer_size--;
    CHECK(fixture_expand(&t) == NTRUGEN_ERR_OUTPUT_SIZE && !t.signer);
    refuses(&(fixture){.scheme = NULL}, &MESSAGE, NTRUGEN_ERR_ARGUMENT);
    t = *good;
    t.work = t.key_memory;
    CHECK(fixture_expand(&t) == NTRUGEN_ERR_ARGUMENT);
    t.work = t.signer_memory;
    CHECK(fixture_expand(&t) == NTRUGEN_ERR_ARGUMENT);
    t = *good;
    t.key.f = t.key.g = t.key.F = NULL;
    CHECK(fixture_expand(&t) == NTRUGEN_ERR_ARGUMENT);
    t = *good;
    t.private_size--;
    CHECK(fixture_sign_encoded(&t, &(ntrugen_signature){0}, &MESSAGE) == NTRUGEN_ERR_ENCODING);
    ntrugen_signer_wipe(NULL);
}

static void test_verifying_calls(fixture *good)
{
    ntrugen_signature signature;
    CHECK(fixture_sign(good, &signature, &MESSAGE) == NTRUGEN_OK);
    fixture t = *good;
    CHECK(fixture_verify(&t, &signature, &(ntrugen_message){.data = t.verify_work, .size = 1}) ==
          NTRUGEN_ERR_ARGUMENT);
    CHECK(fixture_verify(&t, &signature, NULL) == NTRUGEN_ERR_ARGUMENT);
    CHECK(fixture_verify(&t, &(ntrugen_signature){0}, &MESSAGE) == NTRUGEN_ERR_SIGNATURE_ENCODING);
    CHECK(ntrugen_verify(NULL, signature.bytes, signature.size, &MESSAGE, NULL, t.work, t.work_size) ==
          NTRUGEN_ERR_ARGUMENT);
    CHECK(ntrugen_verify(&t.key, signature.bytes, signature.size, &MESSAGE, NULL, t.key_memory,
                         ntrugen_work_size(t.scheme)) == NTRUGEN_ERR_ARGUMENT);
    CHECK(ntrugen_verify_encoded(falcon(t.logn + 1), t.public_key, t.public_size, signature.bytes,
                                 signature.size, &MESSAGE, NULL, t.work,
                                 t.work_size) == NTRUGEN_ERR_ENCODING);
    memset(t.work, 0, t.work_size);
    t.verify_work_size--;
    CHECK(fixture_verify(&t, &signature, &MESSAGE) == NTRUGEN_ERR_WORK_SIZE);
}

static void test_other_families(const fixture *good)
{
    for (size_t i = 0; ntrugen_scheme_at(i); i++) {
        fixture t = *good;
        t.scheme = t.key.scheme = ntrugen_scheme_at(i);
        if (ntrugen_scheme_family(t.scheme) == NTRUGEN_FALCON)
            continue;
        CHECK(ntrugen_signer_size(t.scheme) + ntrugen_sign_work_size(t.scheme) +
                  ntrugen_verify_work_size(t.scheme) ==
              0);
        CHECK(fixture_expand(&t) == NTRUGEN_ERR_UNSUPPORTED);
        CHECK(fixture_sign_encoded(&t, &(ntrugen_signature){0}, &MESSAGE) == NTRUGEN_ERR_UNSUPPORTED);
        CHECK(fixture_verify(&t, &(ntrugen_signature){0}, &MESSAGE) == NTRUGEN_ERR_UNSUPPORTED);
    }
}

/* A key of degree 4 whose polynomials are constants. */
static void test_constant_key(int8_t f, int8_t g, int8_t F, ntrugen_status status)
{
    fixture *t = fixture_open(2, 1, NULL);
    t->key.f = (int8_t[4]){f};
    t->key.g = (int8_t[4]){g};
    t->key.F = (int8_t[4]){F};
    CHECK(fixture_expand(t) == status && all_zero(t->work, t->work_size));
    CHECK(status == NTRUGEN_OK || (!t->signer && all_zero(t->signer_memory, t->signer_size)));
    fixture_close(t);
}

static void test_keys(fixture *t)
{
    /* f G - g F = q, and f^2 + g^2 must be from 8978 to 16822. */
    test_constant_key(88, 35, -67, NTRUGEN_ERR_SIGNING_KEY);   /* 8969 */
    test_constant_key(65, 69, -66, NTRUGEN_OK);                /* 8986 */
    test_constant_key(111, 67, -31, NTRUGEN_OK);               /* 16810 */
    test_constant_key(56, 117, -117, NTRUGEN_ERR_SIGNING_KEY); /* 16825 */
    test_constant_key(10, 101, -109, NTRUGEN_ERR_RANGE);       /* G is 128 */
    test_constant_key(0, 1, 1, NTRUGEN_ERR_STALE_KEY);

    memset(t->key.seal, 0, sizeof t->key.seal);
    t->key.F[5] ^= 1;
    CHECK(fixture_expand(t) == NTRUGEN_ERR_EQUATION);
    int8_t f[NG_MAX_DEGREE] = {0}, *own_f = t->key.f;
    f[0] = 108; /* x^(n/2) is a root of -1, and 108^2 + 25^2 = q */
    f[t->n / 2] = 25;
    t->key.f = f;
    CHECK(fixture_expand(t) == NTRUGEN_ERR_NOT_INVERTIBLE);
    t->key.f = own_f;
    /* This holds modulo q. */
    memset(t->key.F, 0, t->n);
    CHECK(fixture_expand(t) == NTRUGEN_ERR_EQUATION);
}

/* A signer whose memory has gone wrong releases nothing. */
static void test_faults(void)
{
    fixture *t = fixture_open(9, 1, NULL);
    int16_t *spectra[] = {t->signer->f, t->signer->minus_F, t->signer->h};
    ntrugen_signature signature;
    for (size_t i = 0; i < NG_COUNT(spectra); i++) {
        spectra[i][7] ^= 1;
        ntrugen_status status = fixture_sign(t, &signature, &MESSAGE);
        CHECK(status == NTRUGEN_ERR_SIGNATURE && signature.size == 0);
        spectra[i][7] ^= 1;
    }
    ntrugen_signer_wipe(t->signer);
    CHECK(fixture_sign(t, &signature, &MESSAGE) == NTRUGEN_ERR_ARGUMENT);
    fixture_close(t);
}

int main(void)
{
    fixture *t = fixture_open(9, 1, NULL);
    test_signing_calls(t);
    test_expanding_calls(t);
    test_verifying_calls(t);
    test_other_families(t);
    test_keys(t);
    fixture_close(t);
    test_stale_key();
    test_faults();
    return 0;
}
