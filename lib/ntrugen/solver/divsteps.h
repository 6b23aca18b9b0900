/* The extended gcd of two big integers, in a fixed number of divsteps. divstep_word.h defines a step. */
#ifndef NG_DIVSTEPS_H
#define NG_DIVSTEPS_H

#include "lib/ntrugen/ring/limbs.h"

/* The public sizes for inverting R_g modulo R_f, in bits but for the steps. They are all below 2^22. With a
 * slope and least_bits of 0 they assume nothing of the operands. */
typedef struct {
    uint32_t most_bits, least_bits; /* of R_f */
    uint32_t extra_bits;            /* R_g is first divided by 2^extra_bits modulo R_f */
    uint32_t steps;
    /* After k divsteps, the operands have lost at least k slope/2^16 - slack bits. slope is below 2^15. */
    uint32_t slope, slack;
} ng_divstep_sizes;

/* Limbs that the caller leaves free before and after each operand. */
#define NG_DIVSTEP_ROOM_BEFORE 2
#define NG_DIVSTEP_ROOM_AFTER ((size_t)(NG_INT128 ? 4 : 10) + NG_JUMP_LANES)

/* The steps, rounded up to whole limbs, in limbs. */
NG_INLINE size_t ng_divstep_batches(const ng_divstep_sizes *sizes)
{
    return ng_limbs_for(sizes->steps);
}

/* The limbs that each cofactor needs as room. */
size_t ng_cofactor_room(const ng_divstep_sizes *sizes);

/* Runs K = NG_LIMB_BITS ng_divstep_batches steps on the operands, of which f is odd. If g has reached 0 by
 * then, operands->f is the gcd d or -d, and cofactors->f is a v with v g = 2^K operands->f modulo f, for the
 * first f and g. Both sizes are updated. Operands that break the sizes give wrong numbers and no other harm.
 *
 * `spare` holds the matrix of a jump, which is too large for firmware's stack. With under 400 bytes there may
 * be no jumps, which only costs time. */
void ng_divsteps(ng_limb_pair *operands, ng_limb_pair *cofactors, const ng_divstep_sizes *sizes,
                 const ntrugen_backend *backend, ng_arena spare);

#endif
