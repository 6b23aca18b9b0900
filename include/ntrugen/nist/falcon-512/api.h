/* NIST's signature API for Falcon-512. ../calls.h describes the calls. */
#ifndef NTRUGEN_NIST_FALCON512_API_H
#define NTRUGEN_NIST_FALCON512_API_H

#include "../calls.h"

#define NTRUGEN_FALCON512_CRYPTO_ALGNAME "Falcon-512"
#define NTRUGEN_FALCON512_CRYPTO_SECRETKEYBYTES 1281
#define NTRUGEN_FALCON512_CRYPTO_PUBLICKEYBYTES 897
#define NTRUGEN_FALCON512_CRYPTO_BYTES 752

NTRUGEN_NIST_DECLARE(ntrugen_falcon512);

#ifndef NTRUGEN_NIST_LONG_NAMES
#ifdef NTRUGEN_NIST_NAME
#error "crypto_sign already names another variant. Define NTRUGEN_NIST_LONG_NAMES to use several in one file."
#endif
#define NTRUGEN_NIST_NAME(call) ntrugen_falcon512_##call
#define NTRUGEN_NIST_CONSTANT(constant) NTRUGEN_FALCON512_##constant
#endif

#endif
