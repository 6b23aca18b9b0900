/* What floating point does in this build, on this thread.
 *
 * The sampler takes the floor of a centre that can be an integer, so one rounding can change a signature. Two
 * signatures of one point give the key away (ePrint 2024/1709). strict.h keeps builds from differing, as far
 * as source code can. For those that still do, the bits that the kernels compute enter into every nonce. */
#ifndef NG_SIGN_ARITHMETIC_H
#define NG_SIGN_ARITHMETIC_H

#include "lib/sign/kernels.h"

/* Fletcher's two sums, over the bits of every fourth number, as little-endian words. The second weighs each
 * by its place, so errors of a unit up and down do not cancel in both. No attacker chooses the numbers. */
typedef struct {
    uint64_t sums[4], weighted[4];
} ng_checksum;

/* count is a multiple of 4. Constant-time. */
void ng_checksum_of(ng_checksum *checksum, const double *numbers, size_t count);

/* Has the back end's kernel sample over a fixed, public tree, and sums its residuals and a batch of its
 * logarithms. The tree has the least degree that runs all of the kernel's code. It spoils the sampler. */
#define NG_PROBE_LOGN 5
#define NG_PROBE_BYTES                                                                                       \
    (NG_ALIGNED(ng_tree_size(NG_PROBE_LOGN) * sizeof(double)) + NG_KERNEL_BYTES(1 << NG_PROBE_LOGN))
void ng_probe_arithmetic(ng_checksum result[2], ng_sampler *sampler, const ntrugen_backend *backend,
                         ng_arena scratch);

/* Whether floating point rounds to nearest. In any other mode the sampler's distribution would be wrong. */
bool ng_rounds_to_nearest(void);

#endif
