/* Every kernel, for the vector operations that were included first. lib/kernels/backend.h has their
 * contracts. */
#ifndef NG_BODY_ALL_H
#define NG_BODY_ALL_H

#include "lib/kernels/backend.h"

#include "lib/kernels/body/band.h"
#include "lib/kernels/body/chacha.h"
#include "lib/kernels/body/fft.h"
#include "lib/kernels/body/integers.h"
#include "lib/kernels/body/keccak.h"
#include "lib/kernels/body/narrow_fft.h"
#include "lib/kernels/body/ntt.h"
#include "lib/kernels/body/pointwise.h"
#include "lib/kernels/body/rns.h"
#include "lib/kernels/body/samplers.h"

#define KERNELS                                                                                              \
    .lanes = VEC_LANES, .keccak = keccak, .keccak_x4 = keccak_x4, .shake_x4_short = SHAKE_X4_SHORT,          \
    .short_keys = SHORT_KEYS, .shake_x4_start = shake_x4_start, .chacha8 = CHACHA8,                          \
    .falcon_sample = NTRUGEN_WITH_FALCON ? falcon_sample : NULL,                                             \
    .hawk_sample = NTRUGEN_WITH_HAWK ? hawk_sample : NULL,                                                   \
    .bat_sample = NTRUGEN_WITH_BAT ? bat_sample : NULL, .measure_small = measure_small, .measure = measure,  \
    .shrink = shrink, .twiddles = make_twiddles, .ntt = ntt, .inverse_ntt = inverse_ntt,                     \
    .from_small = from_small, .mul = mul, .mul_reversed = mul_reversed, .mix = mix, .norm = norm,            \
    .lift = lift, .keep_if = keep_if, .any_zero = any_zero, .to_residues = to_residues,                      \
    .add_fraction = add_fraction, .band_add = band_add, .band_carry = band_carry, .fft = fft,                \
    .inverse_fft = inverse_fft, .narrow_power = narrow_power, .narrow_inverse_sum = narrow_inverse_sum

#endif
