/* What makes Keccak-f[1600] SHAKE256 (FIPS 202). */
#ifndef NG_SPONGE_H
#define NG_SPONGE_H

#define NG_SHAKE_RATE 136    /* bytes: the state's 200, less twice the strength of 256 bits */
#define NG_SHAKE_SUFFIX 0x1F /* the domain bits, and the first bit of the padding */

#endif
