/* For tests/fuzz/seeds.c, whose coefficients have 32 bits. */
#include "lib/verify/verify.h"
#define ng_signature_encode(signature, format, nonce, s2, logn)                                              \
    ng_signature_encode(signature, format, nonce, (const int16_t *)(s2), logn)
