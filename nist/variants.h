/* The four variants of NIST's API. Making keys, signing and verifying have a file each, so that a program
 * links only what it calls. */
#ifndef NG_NIST_VARIANTS_H
#define NG_NIST_VARIANTS_H

#define NTRUGEN_NIST_LONG_NAMES
#include "ntrugen/nist/falcon-1024/api.h"
#include "ntrugen/nist/falcon-512/api.h"
#include "ntrugen/nist/falcon-padded-1024/api.h"
#include "ntrugen/nist/falcon-padded-512/api.h"
#include "ntrugen/sign.h"

/* The prefix of its calls, that of its constants, its log2(n), and its format. */
#define NG_NIST_VARIANTS(X)                                                                                  \
    X(ntrugen_falcon512, NTRUGEN_FALCON512, 9, NTRUGEN_SIGNATURE_COMPRESSED)                                 \
    X(ntrugen_falcon1024, NTRUGEN_FALCON1024, 10, NTRUGEN_SIGNATURE_COMPRESSED)                              \
    X(ntrugen_falconpadded512, NTRUGEN_FALCONPADDED512, 9, NTRUGEN_SIGNATURE_PADDED)                         \
    X(ntrugen_falconpadded1024, NTRUGEN_FALCONPADDED1024, 10, NTRUGEN_SIGNATURE_PADDED)

typedef struct {
    unsigned logn;
    ntrugen_signature_format format;
    size_t private_size, public_size, signature_size;
} ng_nist_variant;

#define NG_NIST_VARIANT(NAME, logn, format)                                                                  \
    (&(const ng_nist_variant){logn, format, NAME##_CRYPTO_SECRETKEYBYTES, NAME##_CRYPTO_PUBLICKEYBYTES,      \
                              NAME##_CRYPTO_BYTES})

static inline const ntrugen_scheme *ng_nist_scheme(const ng_nist_variant *variant)
{
    return ntrugen_scheme_find(variant->logn == 9 ? "falcon-512" : "falcon-1024");
}

/* The program's. */
int randombytes(uint8_t *out, size_t size);

#endif
