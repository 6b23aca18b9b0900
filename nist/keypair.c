#include "lib/base/config.h"
#include "nist/variants.h"
#include "ntrugen/formats.h"

/* The API has no work buffer. Firmware, which may have no heap, takes its small one from the stack. Elsewhere
 * it would not fit a thread's. */
#if NTRUGEN_SMALL
#define TAKE_WORK __builtin_alloca
#define RELEASE_WORK(work) ((void)0)
#else
#include <stdlib.h>
#define TAKE_WORK malloc
#define RELEASE_WORK free
#endif

#define SEED_SIZE 48
/* Fewer than 2^-30 of indices are undecided, so a fourth in a row is a fault. */
#define MOST_INDICES 4

static int make_pair(const ng_nist_variant *variant, uint8_t *pk, uint8_t *sk)
{
    const ntrugen_scheme *scheme = ng_nist_scheme(variant);
    size_t work_size = ntrugen_work_size(scheme);
    void *work = TAKE_WORK(work_size);
    uint8_t seed[SEED_SIZE];
    ntrugen_key key = {0};
    ntrugen_status status = NTRUGEN_ERR_GENERATOR;
    if (work && randombytes(seed, sizeof seed) == 0) {
        ntrugen_options options = {.index = 0};
        do
            status = ntrugen_keygen(&key, scheme, seed, sizeof seed, &options, work, work_size);
        while (status == NTRUGEN_ERR_UNDECIDED && ++options.index < MOST_INDICES);
    }
    if (status == NTRUGEN_OK)
        status =
            ntrugen_encode_pair(sk, variant->private_size, pk, variant->public_size, &key, NTRUGEN_PRIVATE);
    ntrugen_key_wipe(&key);
    ntrugen_wipe(seed, sizeof seed);
    RELEASE_WORK(work);
    return status == NTRUGEN_OK ? 0 : -1;
}

#define DEFINE(name, NAME, logn, format)                                                                     \
    int name##_crypto_sign_keypair(uint8_t *pk, uint8_t *sk)                                                 \
    {                                                                                                        \
        return make_pair(NG_NIST_VARIANT(NAME, logn, format), pk, sk);                                       \
    }
NG_NIST_VARIANTS(DEFINE)
