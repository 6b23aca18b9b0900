/* NIST's signature API for Falcon-padded-512. ../calls.h describes the calls. */
#ifndef NTRUGEN_NIST_FALCONPADDED512_API_H
#define NTRUGEN_NIST_FALCONPADDED512_API_H

#include "../calls.h"

#define NTRUGEN_FALCONPADDED512_CRYPTO_ALGNAME "Falcon-padded-512"
#define NTRUGEN_FALCONPADDED512_CRYPTO_SECRETKEYBYTES 1281
#define NTRUGEN_FALCONPADDED512_CRYPTO_PUBLICKEYBYTES 897
#define NTRUGEN_FALCONPADDED512_CRYPTO_BYTES 666

NTRUGEN_NIST_DECLARE(ntrugen_falconpadded512);

#ifndef NTRUGEN_NIST_LONG_NAMES
#ifdef NTRUGEN_NIST_NAME
#error "crypto_sign already names another variant. Define NTRUGEN_NIST_LONG_NAMES to use several in one file."
#endif
#define NTRUGEN_NIST_NAME(call) ntrugen_falconpadded512_##call
#define NTRUGEN_NIST_CONSTANT(constant) NTRUGEN_FALCONPADDED512_##constant
#endif

#endif
