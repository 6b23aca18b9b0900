/* Steps are found on the lowest limbs, as a transition matrix, which then multiplies two pairs of big
 * integers: the operands (f, g), which it also divides by 2^k, and their cofactors, which start as (0, 1).
 *
 * The entries for k steps can have k bits, but for random operands they have about k/2. A batch of one limb's
 * steps cannot gain from that. So steps go in jumps: many batches run on a copy of the low limbs, and their
 * product is applied once. While the operands are surely long, a jump takes nearly twice as many steps as an
 * entry has bits. After that it is a short one, of no more steps than bits.
 *
 * Every size follows from the schedule and the number of steps so far, and none from the operands. */
#include "lib/ntrugen/solver/divsteps.h"

#include "lib/base/bytes.h"
#include "lib/base/wipe.h"
#include "lib/ntrugen/solver/divstep_word.h"
#include "lib/ntrugen/solver/margins.h"

/* A whole number of batches with either width of limb. */
#define JUMP_STEPS 540
#define JUMP_BATCHES ((size_t)JUMP_STEPS / NG_LIMB_BITS)

/* After k steps of a jump, an entry gets the limbs for k/2 + ENTRY_MARGIN bits, and the top one may fill its
 * word. The kernel jump_product takes a top limb of only NG_LIMB_BITS bits. tests/proofs/divsteps.py computes
 * the mean square of the matrix over all sequences of parities. By Markov's inequality, fewer than 2^-38.8 of
 * jumps then have an entry that does not fit. */
#define ENTRY_MARGIN 27
#define ENTRY_LIMBS (((size_t)JUMP_STEPS / 2 + ENTRY_MARGIN + NG_LIMB_BITS - 1) / NG_LIMB_BITS)
_Static_assert(ENTRY_LIMBS + NG_JUMP_LANES - 1 <= NG_DIVSTEP_ROOM_AFTER,
               "a jump goes that far past an operand");

/* k steps leave no entry beyond 2^k, so a short jump always fits. */
#define SHORT_STEPS (ENTRY_LIMBS * (size_t)NG_LIMB_BITS)

/* An entry, and room for the limb that a batch adds before `shorten` folds it back. */
typedef ng_limb entry[ENTRY_LIMBS + 1];

typedef struct {
    entry ff, fg, gf, gg;
    /* The operands' low limbs, after one for the zero that a batch drops. */
    ng_limb low_f[1 + JUMP_BATCHES], low_g[1 + JUMP_BATCHES];
} jump;

/* Stores the low bits of a sum as a limb, and leaves the carry. */
NG_INLINE void put_limb(ng_limb *limb, ng_double_limb *sum)
{
    *limb = (ng_limb)((ng_ulimb)*sum & NG_LIMB_MASK);
    *sum >>= NG_LIMB_BITS;
}

NG_INLINE void add_products(ng_double_limb *sum, ng_limb j, ng_limb a, ng_limb k, ng_limb b)
{
    *sum += ng_limb_product(j, a);
    *sum += ng_limb_product(k, b);
}

/* Multiplies a pair by a batch's transition, in place, which adds a limb; and drops the lowest `dropped`
 * limbs, 0 or 1; an operand's is zero. With W = NG_LIMB_BITS, a row's magnitudes add up to at most 2^W, so a
 * sum with its carry is at most 2^W times the largest limb, and the new top limb is no larger than the old.
 */
NG_INLINE_IF_FAST void apply_batch(ng_limb_pair *x, const ng_transition *transition, size_t dropped)
{
    const ng_transition t = *transition;
    ng_limb *f = x->f;
    ng_limb *g = x->g;
    ng_double_limb f_sum = 0;
    ng_double_limb g_sum = 0;
    for (size_t left = x->size; left > 0; left--, f++, g++) {
        add_products(&f_sum, t.ff, *f, t.fg, *g);
        add_products(&g_sum, t.gf, *f, t.gg, *g);
        put_limb(f - dropped, &f_sum);
        put_limb(g - dropped, &g_sum);
    }
    *(f - dropped) = (ng_limb)f_sum;
    *(g - dropped) = (ng_limb)g_sum;
    x->size += 1 - dropped;
}

/* Multiplies a pair by a jump's matrix, column by column. Column i reads limbs i to i + ENTRY_LIMBS - 1 of
 * `in`, and writes limb i of `out`, which may be the same place or an earlier one. The last limb of `out`
 * takes the carry. Both sums start from 2^W `first`.
 *
 * A column has 2 ENTRY_LIMBS products. Two take an entry's top limb, which has at most S = 3 or 4 bits more
 * than W, and the others are below 2^(2 W). So a sum is below 2^(2 W + 6), and a double limb has 2 W + 7 or
 * 2 W + 9 bits beside its sign. */
static void apply_jump(const ntrugen_backend *backend, ng_limb_pair out, const ng_limb *in_f,
                       const ng_limb *in_g, const jump *m, ng_limb first)
{
#if NG_X86 && NG_INT128
    _Static_assert(ENTRY_LIMBS == NG_ENTRY_LIMBS, "as the kernel has them");
    _Static_assert(NG_LIMB_BITS == NG_JUMP_LIMB_BITS, "as the kernel has them");
    if (backend->jump_product) {
        backend->jump_product((ng_limb *[]){out.f, out.g}, out.size - 1, (const ng_limb *[]){in_f, in_g},
                              (const ng_limb *[]){m->ff, m->fg, m->gf, m->gg}, first);
        return;
    }
#endif
    (void)backend;
    ng_double_limb f_sum = (ng_double_limb)first << NG_LIMB_BITS;
    ng_double_limb g_sum = f_sum;
    for (const ng_limb *last = out.f + out.size - 1; out.f < last; in_f++, in_g++) {
        NG_UNROLL
        for (size_t j = 0; j < ENTRY_LIMBS; j++) {
            ng_limb f = in_f[ENTRY_LIMBS - 1 - j];
            ng_limb g = in_g[ENTRY_LIMBS - 1 - j];
            add_products(&f_sum, m->ff[j], f, m->fg[j], g);
            add_products(&g_sum, m->gf[j], f, m->gg[j], g);
            NG_IN_ORDER();
        }
        put_limb(out.f++, &f_sum);
        put_limb(out.g++, &g_sum);
    }
    *out.f = (ng_limb)f_sum;
    *out.g = (ng_limb)g_sum;
}

/* Folds top limbs into the ones below until `size` are left, which is exact if the values fit. */
NG_INLINE_IF_FAST void shorten(ng_limb_pair *x, size_t size)
{
    for (; x->size > size; x->size--) {
        ng_limb *f = x->f + x->size - 2;
        ng_limb *g = x->g + x->size - 2;
        f[0] = (ng_limb)((ng_ulimb)f[0] + ((ng_ulimb)f[1] << NG_LIMB_BITS));
        g[0] = (ng_limb)((ng_ulimb)g[0] + ((ng_ulimb)g[1] << NG_LIMB_BITS));
    }
}

/* The same for operands or cofactors, whose top limbs are then within 2^W. If the sizes were broken, cutting
 * them to that keeps the next sums from overflowing. */
static void fit(ng_limb_pair *x, size_t size)
{
    const unsigned above = NG_LIMB_SIGN - NG_LIMB_BITS;
    shorten(x, size);
    x->f[x->size - 1] = (ng_limb)((ng_ulimb)x->f[x->size - 1] << above) >> above;
    x->g[x->size - 1] = (ng_limb)((ng_ulimb)x->g[x->size - 1] << above) >> above;
}

/* The transition of the next batch. Out of line, as its steps need every register. */
static NG_NOINLINE ng_transition next_batch(ng_limb *zeta, ng_limb f, ng_limb g)
{
    return ng_divstep_batch(zeta, (ng_ulimb)f, (ng_ulimb)g);
}

/* The matrix of the next so many batches: JUMP_BATCHES, or ENTRY_LIMBS for a short jump. Each of its two
 * columns is a pair that the batches multiply. `low` is the operands, or enough of their low limbs. */
NG_INLINE_IF_FAST void find_jump(jump *m, ng_limb *zeta, ng_limb_pair *low, size_t batches)
{
    const bool is_short = batches == ENTRY_LIMBS;
    ng_limb_pair columns[2] = {{m->ff, m->gf, 1}, {m->fg, m->gg, 1}};
    m->ff[0] = m->gg[0] = 1;
    m->fg[0] = m->gf[0] = 0;
    NG_UNROLL_IF_FAST
    for (size_t steps = NG_LIMB_BITS; steps <= batches * NG_LIMB_BITS; steps += NG_LIMB_BITS) {
        ng_transition t = next_batch(zeta, low->f[0], low->g[0]);
        apply_batch(low, &t, 1);
        low->size -= !is_short; /* the top limb of a copy would need limbs that were not copied */
        size_t limbs = ng_limbs_for(is_short ? steps : steps / 2 + ENTRY_MARGIN);
        NG_UNROLL_IF_FAST
        for (size_t i = 0; i < 2; i++) {
            apply_batch(&columns[i], &t, 0);
            if (!is_short)
                NG_MARGIN(jump(&columns[i], limbs));
            shorten(&columns[i], limbs);
        }
    }
}

/* The product's lowest JUMP_BATCHES limbs are zero, so only the last two of those columns are summed, for
 * their carry. The columns before would add less than 2^(W + 6) to a multiple of 2^(2 W). Starting from 2^(2
 * W - 1) therefore rounds to the exact carry. */
static void jump_operands(const ntrugen_backend *backend, ng_limb_pair *x, const jump *m)
{
    const size_t summed = NG_DIVSTEP_ROOM_BEFORE;
    const size_t start = JUMP_BATCHES - summed - (ENTRY_LIMBS - 1);
    ng_zero(x->f + x->size, (ENTRY_LIMBS - 1) * sizeof *x->f);
    ng_zero(x->g + x->size, (ENTRY_LIMBS - 1) * sizeof *x->g);
    x->size = x->size + ENTRY_LIMBS - JUMP_BATCHES;
    apply_jump(backend, (ng_limb_pair){x->f - summed, x->g - summed, x->size + summed}, x->f + start,
               x->g + start, m, (ng_limb)1 << (NG_LIMB_BITS - 1));
}

/* Puts ENTRY_LIMBS - 1 zeros on each side of a number. */
static void pad(ng_limb *x, size_t size)
{
    const size_t zeros = ENTRY_LIMBS - 1;
    ng_move(x + zeros, x, size * sizeof *x);
    ng_zero(x, zeros * sizeof *x);
    ng_zero(x + zeros + size, zeros * sizeof *x);
}

static void jump_cofactors(const ntrugen_backend *backend, ng_limb_pair *x, const jump *m)
{
    pad(x->f, x->size);
    pad(x->g, x->size);
    x->size += ENTRY_LIMBS;
    apply_jump(backend, *x, x->f, x->g, m, 0);
}

/* The bits that the operands have surely lost after some steps, negative at first. */
static int32_t bits_lost(const ng_divstep_sizes *sizes, size_t steps)
{
    return (int32_t)(ng_umul32((uint32_t)steps, sizes->slope) >> 16) - (int32_t)sizes->slack;
}

static size_t operand_limbs(const ng_divstep_sizes *sizes, size_t steps)
{
    int32_t bits = (int32_t)sizes->most_bits - bits_lost(sizes, steps);
    return ng_limbs_for(bits > 1 ? (size_t)bits : 1);
}

/* A cofactor is an entry of the whole transition, so it has at most a bit for each step, less those that the
 * operands lost. Once g is zero they lose no more, and that can be as early as after least_bits. */
static size_t cofactor_limbs(const ng_divstep_sizes *sizes, size_t steps)
{
    int32_t lost = bits_lost(sizes, steps);
    size_t counted = lost < 0 ? 0 : (size_t)lost;
    return ng_limbs_for(steps + 1 - (counted < sizes->least_bits ? counted : sizes->least_bits));
}

/* Jumps end within this many steps, so that the parities are still as good as random. Operands take no fewer
 * than two steps on average to lose a bit, and stray from the average by less than the slack. */
static size_t jumping_steps(const ng_divstep_sizes *sizes)
{
    return sizes->least_bits > sizes->slack ? 2 * (size_t)(sizes->least_bits - sizes->slack) : 0;
}

size_t ng_cofactor_room(const ng_divstep_sizes *sizes)
{
    const size_t for_a_jump =
        2 * ENTRY_LIMBS + NG_JUMP_LANES - 1; /* its zeros, and what it reads beyond them */
    return cofactor_limbs(sizes, ng_divstep_batches(sizes) * NG_LIMB_BITS) + for_a_jump;
}

void ng_divsteps(ng_limb_pair *operands, ng_limb_pair *cofactors, const ng_divstep_sizes *sizes,
                 const ntrugen_backend *backend, ng_arena spare)
{
    const size_t all_steps = ng_divstep_batches(sizes) * NG_LIMB_BITS;
    jump *m = (size_t)(spare.end - spare.next) >= sizeof *m ? (jump *)spare.next : NULL;
    ng_limb zeta = -1;
    cofactors->f[0] = 0;
    cofactors->g[0] = 1;
    cofactors->size = 1;
    for (size_t steps = 0; steps < all_steps;) {
        if (m && steps + JUMP_STEPS <= jumping_steps(sizes) && operands->size > JUMP_BATCHES) {
            ng_limb_pair low = {m->low_f + 1, m->low_g + 1, JUMP_BATCHES};
            ng_copy(low.f, operands->f, JUMP_BATCHES * sizeof *low.f);
            ng_copy(low.g, operands->g, JUMP_BATCHES * sizeof *low.g);
            find_jump(m, &zeta, &low, JUMP_BATCHES);
            jump_operands(backend, operands, m);
            jump_cofactors(backend, cofactors, m);
            steps += JUMP_STEPS;
        } else if (m && steps + SHORT_STEPS <= all_steps && cofactors->size > 2 * ENTRY_LIMBS) {
            /* The batches work on the operands directly, which in key generation are short by now. */
            find_jump(m, &zeta, operands, ENTRY_LIMBS);
            jump_cofactors(backend, cofactors, m);
            steps += SHORT_STEPS;
        } else { /* A jump would not pay, or has no room. */
            ng_transition t = next_batch(&zeta, operands->f[0], operands->g[0]);
            apply_batch(operands, &t, 1);
            apply_batch(cofactors, &t, 0);
            steps += NG_LIMB_BITS;
        }
        fit(operands, operand_limbs(sizes, steps));
        fit(cofactors, cofactor_limbs(sizes, steps));
        NG_MARGIN(divsteps(operands, cofactors, all_steps - steps));
    }
}
