/* NIST's signature API for Falcon-padded-1024. ../calls.h describes the calls. */
#ifndef NTRUGEN_NIST_FALCONPADDED1024_API_H
#define NTRUGEN_NIST_FALCONPADDED1024_API_H

#include "../calls.h"

#define NTRUGEN_FALCONPADDED1024_CRYPTO_ALGNAME "Falcon-padded-1024"
#define NTRUGEN_FALCONPADDED1024_CRYPTO_SECRETKEYBYTES 2305
#define NTRUGEN_FALCONPADDED1024_CRYPTO_PUBLICKEYBYTES 1793
#define NTRUGEN_FALCONPADDED1024_CRYPTO_BYTES 1280

NTRUGEN_NIST_DECLARE(ntrugen_falconpadded1024);

#ifndef NTRUGEN_NIST_LONG_NAMES
#ifdef NTRUGEN_NIST_NAME
#error "crypto_sign already names another variant. Define NTRUGEN_NIST_LONG_NAMES to use several in one file."
#endif
#define NTRUGEN_NIST_NAME(call) ntrugen_falconpadded1024_##call
#define NTRUGEN_NIST_CONSTANT(constant) NTRUGEN_FALCONPADDED1024_##constant
#endif

#endif
