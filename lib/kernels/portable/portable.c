/* The portable back end. */
#if defined(__arm__) && !defined(__clang__)
/* Scheduling before register allocation only makes these loops spill. */
#pragma GCC optimize("no-schedule-insns")
#endif

#include "lib/kernels/vec/scalar.h"

#include "lib/kernels/body/all.h"
#include "lib/kernels/portable/keccak.h"

void ng_keccak_portable(uint64_t state[25])
{
    keccak(state);
}

#if NG_X86
#define MODQ (&ng_modq_sse2)
#else
#define MODQ (NTRUGEN_SMALL ? NULL : &ng_modq_scalar)
#endif

const ntrugen_backend ng_backend_portable = {
    .name = "portable", .narrower = NULL, .modq = MODQ, .signer = NG_SIGNER(ng_sign_portable), KERNELS};
