/* The signer's floating-point kernels, and the data they work on. They are written once, over vectors of four
 * lanes, and compiled for each instruction set; so all do the same operations and give the same bits.
 *
 * A real polynomial of size m is held as its m/2 values at w_j = exp(i pi (4j + 1)/m), in order of j and in
 * blocks of four. For m < 8 the values repeat to fill one block. As w_(j + m/4) = -w_j, and w_j^2 is root j
 * of size m/2, splitting a polynomial into its even and odd parts works lane by lane. */
#ifndef NG_SIGN_KERNELS_H
#define NG_SIGN_KERNELS_H

#include "lib/base/arena.h"
#include "lib/kernels/backend.h"
#include "lib/ntrugen/schemes/scheme.h"

typedef double ng_real4 __attribute__((vector_size(32), aligned(8)));
typedef uint64_t ng_word4 __attribute__((vector_size(32), aligned(8)));

typedef struct {
    ng_real4 re, im;
} ng_complex4;

/* The blocks in a polynomial of size n. */
#define NG_BLOCKS(n) (((size_t)(n) + 7) / 8)

#define NG_SIGMA_MAX 1.8205
/* (sigma/sigma_min)^2: no Gram-Schmidt vector of a proper key has a greater squared length. */
#define NG_MOST_LENGTH (1.17 * 1.17 * NG_FALCON_Q)
/* Other generators test that in fixed point, so a key may be over it by this factor, which is more than
 * reading one allows. The sampler lowers sigma_min to match, and so stays exact. The smoothing error is
 * proportional to exp(-2 pi^2 sigma_min^2), and grows by under 0.1%. */
#define NG_LENGTH_SLACK (1 + 0x1p-16)
extern const double NG_SIGMA_MIN[NG_MAX_LOGN + 1];

extern const ng_complex4 NG_SIGN_ROOTS[NG_MAX_DEGREE / 8 + 1];

/* The first m/4 roots of size m = 2^logm, and at least one block of them. */
NG_INLINE const ng_complex4 *ng_roots(unsigned logm)
{
    return logm == 2 ? NG_SIGN_ROOTS : NG_SIGN_ROOTS + 1 + ((size_t)1 << logm) / 16;
}

/* An expanded key. Below its root the Falcon tree has n leaves and log2(n) - 1 levels of nodes. Level 0 has
 * nodes 0 and 1, and the children of node k are 2k and 2k + 1 on the next level. */
typedef struct {
    unsigned logn;
    ng_complex4 *targets[2]; /* -F/q and f/q, which take a point to its coordinates in the basis */
    ng_complex4 *root;       /* L at the root */
    /* At any other node, value j of L is w_j times a real slope. Each level has n/2 slopes, and where it has
     * s nodes, node k's is at j s + k. */
    double *slopes;
    /* For a leaf of width t: 1/(2 t^2), and ln(t/sigma_min) with the slack. */
    double *weights, *offsets;
} ng_tree;

/* Level by level, in whole vectors. */
NG_INLINE size_t ng_slope_count(unsigned logn)
{
    return logn == 2 ? 4 : (size_t)(logn - 1) << (logn - 1);
}

/* The numbers in a tree, which lie together from targets[0] on. A block has 8. */
NG_INLINE size_t ng_tree_size(unsigned logn)
{
    size_t n = (size_t)1 << logn;
    return 3 * NG_BLOCKS(n) * 8 + ng_slope_count(logn) + 2 * n;
}

NG_INLINE ng_tree ng_tree_over(double *numbers, unsigned logn)
{
    size_t n = (size_t)1 << logn;
    ng_complex4 *blocks = (ng_complex4 *)numbers;
    ng_tree tree = {logn, {blocks, blocks + NG_BLOCKS(n)}, .root = blocks + 2 * NG_BLOCKS(n)};
    tree.slopes = (double *)(tree.root + NG_BLOCKS(n));
    tree.weights = tree.slopes + ng_slope_count(logn);
    tree.offsets = tree.weights + n;
    return tree;
}

/* Entry i is 2^72 P(y > i) for a half-Gaussian y of width sigma_max, as high 2^63 + low. */
#define NG_BASE_ENTRIES 18
#define NG_BASE_HIGH_ENTRIES 5
typedef struct {
    uint64_t high[NG_BASE_HIGH_ENTRIES], low[NG_BASE_ENTRIES];
} ng_base_table;

extern const ng_base_table NG_BASE_TABLE;

/* The sampler's trials are prepared in batches, before their centres are known. */
#define NG_BATCH 60

/* The 17 random bytes of each trial, as little-endian words. For trial i, the base sampler's 72 bits are
 * low[i] below byte i/4 % 8 of top[i/32 * 4 + i % 4]. The lowest bit of coin[i] is the sign, and the rest is
 * the uniform number that decides acceptance. */
typedef struct {
    uint64_t low[NG_BATCH], coin[NG_BATCH], top[8];
} ng_entropy;

typedef struct {
    double value[NG_BATCH], allowance[NG_BATCH]; /* see gaussian.h */
    size_t next;                                 /* NG_BATCH when empty */
} ng_trials;

typedef struct {
    ng_trials queues[2]; /* one for each of a leaf's two samples, so that neither waits for the other */
    ng_entropy entropy;
    uint8_t key[32];  /* of ChaCha20, for one attempt */
    uint32_t batches; /* made so far */
} ng_sampler;

/* Empties a sampler whose key is set. */
NG_INLINE void ng_sampler_start(ng_sampler *sampler)
{
    sampler->queues[0].next = sampler->queues[1].next = NG_BATCH;
    sampler->batches = 0;
}

/* What each kernel takes from its scratch. */
#define NG_KERNEL_BYTES(n) (NG_BLOCKS(n) * 6 * sizeof(ng_complex4))

typedef struct ng_sign_kernels {
    /* Fills in the tree's arrays from f, g, F and G, which lie one after the other. Constant-time but for the
     * status, which is NTRUGEN_ERR_EQUATION or NTRUGEN_ERR_SIGNING_KEY for a key that must not sign. */
    ntrugen_status (*expand)(const ng_tree *tree, const int16_t *basis, ng_arena scratch);
    /* Draws the coordinates z[0] and z[1] of a lattice vector near (point, 0), and leaves their residuals at
     * the start of the scratch. A coordinate is near one of -point F/q or point f/q. For a point that is a
     * hash, those have a deviation of 0.29 |F| < 1200 at most, so 16 bits are ample. If they were not, the
     * attempt would only fail. */
    void (*sample)(int16_t *const z[2], const ng_tree *tree, const int16_t *point, ng_sampler *sampler,
                   ng_arena scratch);
} ng_sign_kernels;

/* backend may be NULL. */
NG_INLINE const ng_sign_kernels *ng_sign_kernels_for(const ntrugen_backend *backend)
{
    return NTRUGEN_SMALL ? &ng_sign_portable : ng_backend(backend)->signer;
}

#endif
