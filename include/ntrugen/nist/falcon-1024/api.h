/* NIST's signature API for Falcon-1024. ../calls.h describes the calls. */
#ifndef NTRUGEN_NIST_FALCON1024_API_H
#define NTRUGEN_NIST_FALCON1024_API_H

#include "../calls.h"

#define NTRUGEN_FALCON1024_CRYPTO_ALGNAME "Falcon-1024"
#define NTRUGEN_FALCON1024_CRYPTO_SECRETKEYBYTES 2305
#define NTRUGEN_FALCON1024_CRYPTO_PUBLICKEYBYTES 1793
#define NTRUGEN_FALCON1024_CRYPTO_BYTES 1462

NTRUGEN_NIST_DECLARE(ntrugen_falcon1024);

#ifndef NTRUGEN_NIST_LONG_NAMES
#ifdef NTRUGEN_NIST_NAME
#error "crypto_sign already names another variant. Define NTRUGEN_NIST_LONG_NAMES to use several in one file."
#endif
#define NTRUGEN_NIST_NAME(call) ntrugen_falcon1024_##call
#define NTRUGEN_NIST_CONSTANT(constant) NTRUGEN_FALCON1024_##constant
#endif

#endif
