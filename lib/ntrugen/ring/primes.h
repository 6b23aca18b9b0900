/* The primes of the residue number system. */
#ifndef NG_PRIMES_H
#define NG_PRIMES_H

#include "lib/kernels/prime.h"

#define NG_RNS_PRIMES 32

/* The two largest primes below 2^31 that are 1 modulo 2048, which are those of Hawk's verifier. */
extern const ng_prime NG_WIDE_PRIMES[2];

/* The largest such primes below 2^28, largest first, so each is worth about one digit. The last is in no
 * basis, so it can check a result. */
extern const ng_prime NG_PRIMES[NG_RNS_PRIMES + 1];

/* For the product M of the first k primes, 1/(M/p) modulo each of them, from entry k (k - 1)/2. */
extern const uint32_t NG_COFACTOR_INVERSES[NG_RNS_PRIMES * (NG_RNS_PRIMES + 1) / 2];

#endif
