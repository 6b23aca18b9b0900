/* Every kernel, for the vector operations that were included first. lib/kernels/backend.h has their
 * contracts. */
#ifndef NG_BODY_ALL_H
#define NG_BODY_ALL_H

#include "lib/kernels/backend.h"

#include "lib/kernels/body/chacha.h"
#include "lib/kernels/body/fft.h"
#include "lib/kernels/body/integers.h"
#include "lib/kernels/body/keccak.h"
#include "lib/kernels/body/narrow_fft.h"
#include "lib/kernels/body/ntt.h"
#include "lib/kernels/body/pointwise.h"
#include "lib/kernels/body/rns.h"
#include "lib/kernels/body/samplers.h"
#if VEC_LOG_LANES > 0
#include "lib/kernels/body/band.h"
#include "lib/kernels/body/bundle.h"
#endif
#if LONG_LOG_LANES > 0
#include "lib/kernels/body/jump.h"
#endif

#ifdef NTRUGEN_CHECKED
#include "lib/kernels/body/contracts.h"
#define KERNEL(name) checked_##name
#else
#define KERNEL(name) name
#endif

#if VEC_LOG_LANES > 0
static const ng_bundle_kernels BUNDLE_KERNELS = {VEC_LANES,           KERNEL(bundle_spectrum),
                                                 KERNEL(bundle_mul),  KERNEL(bundle_norm),
                                                 KERNEL(bundle_lift), KERNEL(bundle_add_terms)};
#define LANE_KERNELS                                                                                         \
    .bundle = &BUNDLE_KERNELS, .tile = TILE, .least_split = LEAST_SPLIT, .band_add = KERNEL(band_add),       \
    .band_carry = KERNEL(band_carry), .add_sums = KERNEL(add_sums), .pair_sums = KERNEL(pair_sums)
#else
#define LANE_KERNELS .bundle = NULL
#endif

#if LONG_LOG_LANES > 0
#define JUMP_PRODUCT KERNEL(jump_product)
#else
#define JUMP_PRODUCT NULL
#endif

#define KERNELS                                                                                              \
    .lanes = VEC_LANES, LANE_KERNELS, .keccak = keccak, .keccak_x4 = keccak_x4,                              \
    .shake_x4_start = KERNEL(shake_x4_start), .chacha8 = CHACHA8,                                            \
    .falcon_sample = NTRUGEN_WITH_FALCON ? KERNEL(falcon_sample) : NULL,                                     \
    .hawk_sample = NTRUGEN_WITH_HAWK ? KERNEL(hawk_sample) : NULL,                                           \
    .bat_sample = NTRUGEN_WITH_BAT ? KERNEL(bat_sample) : NULL, .measure_small = KERNEL(measure_small),      \
    .measure = KERNEL(measure), .shrink = KERNEL(shrink), .twiddles = KERNEL(make_twiddles),                 \
    .ntt = KERNEL(ntt), .inverse_ntt = KERNEL(inverse_ntt), .from_small = KERNEL(from_small),                \
    .mul = KERNEL(mul), .mul_reversed = KERNEL(mul_reversed), .mix = KERNEL(mix), .norm = KERNEL(norm),      \
    .lift = KERNEL(lift), .keep_if = KERNEL(keep_if), .any_zero = KERNEL(any_zero),                          \
    .to_residues = KERNEL(to_residues), .add_fraction = KERNEL(add_fraction), .jump_product = JUMP_PRODUCT,  \
    .fft = KERNEL(fft), .inverse_fft = KERNEL(inverse_fft), .narrow_power = KERNEL(narrow_power),            \
    .narrow_inverse_sum = KERNEL(narrow_inverse_sum)

#endif
