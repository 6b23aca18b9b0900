/* The portable back end's Keccak-f[1600] by name, so that a small build which only hashes, such as a boot
 * loader, does not link the whole table of kernels. */
#ifndef NG_PORTABLE_KECCAK_H
#define NG_PORTABLE_KECCAK_H

#include <stdint.h>

void ng_keccak_portable(uint64_t state[25]);

#endif
