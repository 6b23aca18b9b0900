/* With K divsteps and E extra bits, let T = K + E. The divsteps give a v with v R_g = +-2^T modulo R_f. Then
 * +-q v/R_f modulo 2^T is the numerator, over 2^T, of the fraction that we want. docs/solver.md has the
 * reasoning. Both divisions here are from the low end, so nothing needs the length of R_f, which is secret.
 */
#include "lib/ntrugen/solver/invert.h"

#include "lib/base/bytes.h"

/* Replaces d by |d|, in two more limbs, and returns its sign, 1 or -1. The first product only carries the top
 * limb, which may have been a whole word, into range. */
static ng_limb make_positive(ng_limb *d, size_t size)
{
    ng_limbs_scale(d, size, 1);
    ng_limb sign = (d[size] >> NG_LIMB_SIGN) | 1;
    ng_limbs_scale(d, size + 1, sign);
    return sign;
}

/* Zero if d, which is positive, is odd and divides R, which fits `size` limbs. That is when dividing from the
 * low end, for as many limbs, leaves nothing. `x` has room for size + d_size limbs. */
static ng_ulimb remainder_of(ng_poly R, size_t size, const ng_limb *d, size_t d_size, ng_limb *x)
{
    ng_ulimb remainder = ~(ng_ulimb)d[0] & 1;
    ng_limbs_from_digits(x, size + d_size, R);
    ng_limbs_divide(x, size + d_size, size, d, d_size);
    for (size_t i = 0; i < d_size; i++)
        remainder |= (ng_ulimb)x[size + i];
    return remainder;
}

/* `size` limbs, with the room that the divsteps need around an operand. */
static ng_limb *take_operand(ng_arena *arena, size_t size)
{
    return NG_TAKE(arena, ng_limb, NG_DIVSTEP_ROOM_BEFORE + size + NG_DIVSTEP_ROOM_AFTER) +
           NG_DIVSTEP_ROOM_BEFORE;
}

ntrugen_status ng_first_fraction(ng_poly t, size_t t_words, ng_poly R_f, ng_poly R_g, int32_t q,
                                 const ng_divstep_sizes *sizes, const ntrugen_backend *backend,
                                 ng_arena scratch)
{
    /* In limbs: a resultant with its sign, E, and T. */
    size_t size = ng_limbs_for(R_f.rows * NG_DIGIT_BITS + 1);
    size_t extra = ng_limbs_for(sizes->extra_bits);
    size_t total = extra + ng_divstep_batches(sizes);
    if (total * NG_LIMB_BITS < t.rows * NG_DIGIT_BITS)
        return NTRUGEN_ERR_UNDECIDED;

    /* The place of the two cofactors later holds q v, or what remainder_of needs. */
    size_t room = ng_cofactor_room(sizes);
    ng_limb *v = NG_TAKE(&scratch, ng_limb, ng_larger(2 * room, ng_larger(total, 2 * size) + 2));
    ng_limb_pair cofactors = {v, v + room, 0};
    ng_limb_pair x = {take_operand(&scratch, size), take_operand(&scratch, extra + size) + extra, size};

    /* The operands are R_f, and R_g/2^E modulo R_f. */
    ng_limbs_from_digits(x.f, size, R_f);
    ng_limbs_from_digits(x.g - extra, extra + size, R_g);
    ng_limbs_divide(x.g - extra, extra + size, extra, x.f, size);
    ng_divsteps(&x, &cofactors, sizes, backend,
                (ng_arena){(uint8_t *)t.digits, (uint8_t *)(t.digits + t_words)});

    ng_limb sign = make_positive(x.f, x.size);
    ng_ulimb not_one = 0;
    for (size_t i = 0; i <= x.size; i++)
        not_one |= (ng_ulimb)x.f[i] ^ (i == 0);
    /* Public: a pair that goes this way is finished, with an error or by being thrown away. Divsteps that
     * stopped early or overflowed come here too, so a common factor has to be shown by division. */
    if (ct_reveal(ct_nonzero64(not_one))) {
        ng_ulimb remainders = remainder_of(R_f, size, x.f, x.size + 1, v);
        remainders |= remainder_of(R_g, size, x.f, x.size + 1, v);
        return ct_reveal(ct_nonzero64(remainders)) ? NTRUGEN_ERR_UNDECIDED : NTRUGEN_ERR_NOT_COPRIME;
    }

    /* The product's top limb carries its sign, so zeros extend it. */
    ng_limbs_scale(v, cofactors.size, sign * q);
    ng_zero(v + cofactors.size + 1, (total + 1 - cofactors.size) * sizeof *v);
    ng_limbs_from_digits(x.f, size, R_f);
    ng_limbs_divide(v, total, total, x.f, size);
    ng_limbs_to_fraction(t, v, total);
    return NTRUGEN_OK;
}
