/* Batches of divsteps against their definition, and whole runs against the relation that they promise. */
#include "lib/ntrugen/solver/divsteps.h"
#include "lib/ntrugen/solver/divstep_word.h"
#include "tests/lib/support.h"

#define MOST_LIMBS 300
#define MODULUS 1000003

/* One step at a time, modulo the word, which loses one top bit in each. */
static ng_transition defined_batch(int64_t *twice_delta, ng_ulimb f, ng_ulimb g)
{
    ng_transition t = {1, 0, 0, 1};
    for (int i = 0; i < NG_LIMB_BITS; i++) {
        if (g % 2 && *twice_delta > 0) {
            ng_ulimb old_f = f;
            f = g;
            g = 0 - old_f;
            t = (ng_transition){t.gf, t.gg, -t.ff, -t.fg};
            *twice_delta = -*twice_delta;
        }
        ng_limb odd = (ng_limb)(g % 2);
        t = (ng_transition){2 * t.ff, 2 * t.fg, t.gf + odd * t.ff, t.gg + odd * t.fg};
        g = (g + (g % 2) * f) / 2;
        *twice_delta += 2;
    }
    return t;
}

/* Mostly long runs of equal bits, which drive the fields to their ends. */
static ng_ulimb hard_word(uint64_t *state)
{
    uint64_t x = test_random(state);
    for (int64_t thinning = random_between(state, 0, 6); thinning > 0; thinning--)
        x &= test_random(state);
    return (ng_ulimb)(test_random(state) & 1 ? x : ~x);
}

static void batches(uint64_t *state)
{
    for (int round = 0; round < 100000; round++) {
        ng_ulimb f = hard_word(state) | 1;
        ng_ulimb g = hard_word(state);
        ng_limb zeta = (ng_limb)random_between(state, -70, 70) / (round % 2 ? 1 : 20);
        int64_t twice_delta = -2 * (int64_t)zeta - 1;
        ng_transition expected = defined_batch(&twice_delta, f, g);
        ng_transition got = ng_divstep_batch(&zeta, f, g);
        CHECK(memcmp(&got, &expected, sizeof got) == 0 && twice_delta == -2 * (int64_t)zeta - 1);
    }
}

static uint64_t residue_of(const ng_limb *x, size_t size)
{
    uint64_t base = power_mod(2, NG_LIMB_BITS, MODULUS);
    uint64_t sum = 0;
    while (size-- > 0)
        sum = (sum * base + reduced(x[size], MODULUS)) % MODULUS;
    return sum;
}

/* The cofactor of f, and the last operand f, modulo MODULUS. Without a back end there is no room for jumps.
 */
static void run(uint64_t out[2], const ng_limb *f, const ng_limb *g, size_t size, ng_divstep_sizes sizes,
                const ntrugen_backend *backend)
{
    static ng_limb memory[4][4 * MOST_LIMBS];
    static uint8_t spare[NG_ALIGNMENT + 400];
    ng_limb_pair operands = {memory[0] + NG_DIVSTEP_ROOM_BEFORE, memory[1] + NG_DIVSTEP_ROOM_BEFORE, size};
    ng_limb_pair cofactors = {memory[2], memory[3], 0};
    size_t room = ng_cofactor_room(&sizes);
    memset(memory, 0x55, sizeof memory);
    memcpy(operands.f, f, size * sizeof *f);
    memcpy(operands.g, g, size * sizeof *g);
    ng_divsteps(&operands, &cofactors, &sizes, backend,
                ng_arena_over(spare, backend ? sizeof spare : NG_ALIGNMENT));
    CHECK(memory[2][room] == memory[2][room + 1] && memory[2][room] == memory[3][NG_COUNT(memory[3]) - 1]);
    for (size_t i = 0; i < operands.size; i++)
        CHECK(operands.g[i] == 0);
    out[0] = residue_of(cofactors.f, cofactors.size);
    out[1] = residue_of(operands.f, operands.size);
}

/* Jumps must give what single batches give. f is a multiple of MODULUS, so v g = 2^K gcd holds modulo that.
 */
static void whole_runs(uint64_t *state, size_t size)
{
    ng_limb f[MOST_LIMBS];
    ng_limb g[MOST_LIMBS];
    for (size_t i = 0; i < size; i++) {
        f[i] = (ng_limb)(test_random(state) & NG_LIMB_MASK) | (i == 0);
        g[i] = (ng_limb)(test_random(state) & NG_LIMB_MASK);
    }
    ng_limbs_scale(f, size - 1, MODULUS);
    uint32_t bits = (uint32_t)size * NG_LIMB_BITS;
    ng_divstep_sizes plain = {.most_bits = bits, .steps = bits * 12 / 5 + 30};
    ng_divstep_sizes jumping = {bits, bits - NG_LIMB_BITS, 0, plain.steps, 32427, 150};
    uint64_t expected[2];
    run(expected, f, g, size, plain, NULL);
    FOR_EACH_BACKEND (backend) {
        for (int with_long_jumps = 0; with_long_jumps < 2; with_long_jumps++) {
            uint64_t got[2];
            run(got, f, g, size, with_long_jumps ? jumping : plain, backend);
            CHECK(got[0] == expected[0] && got[1] == expected[1]);
        }
    }
    uint64_t power = power_mod(2, ng_divstep_batches(&plain) * NG_LIMB_BITS, MODULUS);
    CHECK(expected[0] * residue_of(g, size) % MODULUS == power * expected[1] % MODULUS);
}

/* The kernel on limbs and entries at the ends of their ranges, where its sums are largest. */
static void extreme_jump(const ntrugen_backend *backend, uint64_t *state, int round)
{
#if NG_INT128
    enum {
        SIZE = 21,
        ZEROS = NG_ENTRY_LIMBS - 1,
        ROOM = SIZE + 2 * ZEROS + NG_JUMP_LANES
    };
    const int64_t most = INT64_C(1) << NG_JUMP_LIMB_BITS;
    /* Its halves are centred to the most negative, and those of one less to the most positive. */
    const int64_t middle = most / 2 + (1 << (NG_JUMP_LIMB_BITS / 2 - 1));
    int64_t in[2][ROOM] = {{0}}, out[2][ROOM], matrix[4][NG_ENTRY_LIMBS];
    for (size_t i = 0; i < (size_t)2 * SIZE; i++)
        in[i % 2][ZEROS + i / 2] = random_or_extreme(state, round, i / 2 == SIZE - 1 ? -most : 0, most - 1);
    for (size_t i = 0; i < 4 * NG_ENTRY_LIMBS; i++)
        matrix[i % 4][i / 4] =
            i / 4 == ZEROS ? random_or_extreme(state, round, -most, most)
                           : middle - random_between(state, 0, 1) * (1 + (1 << (NG_JUMP_LIMB_BITS / 2)));
    backend->jump_product((int64_t *[]){out[0], out[1]}, SIZE + ZEROS, (const int64_t *[]){in[0], in[1]},
                          (const int64_t *[]){matrix[0], matrix[1], matrix[2], matrix[3]}, 0);
    for (size_t row = 0; row < 2; row++) {
        uint64_t sum = 0;
        for (size_t k = 0; k < 2; k++)
            sum += residue_of(matrix[2 * row + k], NG_ENTRY_LIMBS) * residue_of(in[k] + ZEROS, SIZE);
        CHECK(residue_of(out[row], SIZE + NG_ENTRY_LIMBS) == sum % MODULUS);
    }
#else
    (void)backend, (void)state, (void)round;
#endif
}

int main(void)
{
    uint64_t state = 5;
    batches(&state);
    FOR_EACH_BACKEND (backend) {
        for (int round = 0; backend->jump_product && round < 400; round++)
            extreme_jump(backend, &state, round % 4);
    }
    for (size_t size = 2; size <= 150; size++)
        whole_runs(&state, size);
    return 0;
}
