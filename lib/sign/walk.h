/* Fast Fourier sampling: the walk over the Falcon tree.
 *
 * Each node takes a target t, writes the integers z that it draws, and gives back the residual t - z, which
 * is small and is all that its parent needs. For t(x) = t0(x^2) + x t1(x^2), a node
 *
 *   1. samples t1 in its right child, for a residual e, and sets v = w e;
 *   2. samples t0 + slope v in its left child, for a residual d;
 *   3. has the residuals d - slope v + v at w, and d - slope v - v at -w. */
#ifndef NG_SIGN_WALK_H
#define NG_SIGN_WALK_H

#include "lib/sign/fft.h"
#include "lib/sign/gaussian.h"

typedef struct {
    const ng_tree *tree;
    ng_sampler *sampler;
    size_t half; /* n/2 */
} walker;

/* A node's place in the tree, and in the result. */
typedef struct {
    const double *slopes; /* of its level */
    size_t index, nodes;  /* on its level */
    int16_t *z;           /* its coefficient i is z[i nodes/2] */
} place;

NG_INLINE place child(const walker *walk, place parent, size_t side)
{
    return (place){parent.slopes + walk->half, 2 * parent.index + side, 2 * parent.nodes,
                   parent.z + side * (parent.nodes / 2)};
}

NG_INLINE double slope_at(place at, size_t j)
{
    return at.slopes[j * at.nodes + at.index];
}

/* t0 and t1, from the values a at w and b at -w. */
NG_INLINE ng_complex4 even_part(ng_complex4 a, ng_complex4 b)
{
    return scale(add(a, b), spread(0.5));
}

NG_INLINE ng_complex4 odd_part(ng_complex4 a, ng_complex4 b, ng_complex4 root)
{
    return multiply_adjoint(subtract(a, b), scale(root, spread(0.5)));
}

/* A leaf. The value at i of a polynomial of size 2 holds its two coefficients. */
NG_INLINE ng_complex4 walk_2(const walker *walk, place at, ng_complex4 t)
{
    double weight = walk->tree->weights[at.index], offset = walk->tree->offsets[at.index];
    ng_sampler *sampler = walk->sampler;
    at.z[0] = draw(&t.re, weight, offset, sampler, sampler->queues);
    at.z[walk->half] = draw(&t.im, weight, offset, sampler, sampler->queues + 1);
    return t;
}

/* Sizes 4 and 8 stay in registers. A block holds w and -w both, so one formula gives every residual. */
NG_INLINE ng_complex4 walk_4(const walker *walk, place at, ng_complex4 t)
{
    ng_complex4 root = *ng_roots(2);
    ng_complex4 opposite = {{t.re[1], t.re[0], t.re[3], t.re[2]}, {t.im[1], t.im[0], t.im[3], t.im[2]}};
    ng_real4 slope = slope_at(at, 0) * (ng_real4){1, -1, 1, -1};
    ng_complex4 v = multiply(walk_2(walk, child(walk, at, 1), odd_part(t, opposite, root)), root);
    ng_complex4 shift = scale(v, slope);
    return add(walk_2(walk, child(walk, at, 0), add(even_part(t, opposite), shift)), subtract(v, shift));
}

NG_INLINE ng_complex4 walk_8(const walker *walk, place at, ng_complex4 t)
{
    ng_complex4 root = *ng_roots(3);
    ng_complex4 opposite = {{t.re[2], t.re[3], t.re[0], t.re[1]}, {t.im[2], t.im[3], t.im[0], t.im[1]}};
    ng_real4 slope = {slope_at(at, 0), slope_at(at, 1), -slope_at(at, 0), -slope_at(at, 1)};
    ng_complex4 v = multiply(walk_4(walk, child(walk, at, 1), odd_part(t, opposite, root)), root);
    ng_complex4 shift = scale(v, slope);
    return add(walk_4(walk, child(walk, at, 0), add(even_part(t, opposite), shift)), subtract(v, shift));
}

NG_INLINE ng_real4 slopes_at(place at, size_t block)
{
    size_t j = 4 * block;
    return (ng_real4){slope_at(at, j), slope_at(at, j + 1), slope_at(at, j + 2), slope_at(at, j + 3)};
}

/* Not inlined, so that its large frame is not repeated on each level of the recursion. */
static NG_NOINLINE void walk_block(const walker *walk, const place *node, ng_complex4 *t, unsigned logm)
{
    *t = logm == 3 ? walk_8(walk, *node, *t) : walk_4(walk, *node, *t);
}

/* Replaces a target of size 2^logm with its residual. */
static void walk_node(const walker *walk, const place *node, ng_complex4 *t, unsigned logm)
{
    if (logm <= 3) {
        walk_block(walk, node, t, logm);
        return;
    }
    size_t blocks = (size_t)1 << (logm - 4);
    const ng_complex4 *roots = ng_roots(logm);
    ng_complex4 *upper = t + blocks;
    place at = *node, left = child(walk, at, 0), right = child(walk, at, 1);

    for (size_t i = 0; i < blocks; i++) {
        ng_complex4 a = t[i], b = upper[i];
        upper[i] = odd_part(a, b, roots[i]);
        t[i] = even_part(a, b);
    }
    walk_node(walk, &right, upper, logm - 1);
    for (size_t i = 0; i < blocks; i++) {
        ng_complex4 v = multiply(upper[i], roots[i]);
        t[i] = add(t[i], scale(v, slopes_at(at, i)));
        upper[i] = v;
    }
    walk_node(walk, &left, t, logm - 1);
    for (size_t i = 0; i < blocks; i++) {
        ng_complex4 d = t[i], v = upper[i], shift = scale(v, slopes_at(at, i));
        t[i] = add(d, subtract(v, shift));
        upper[i] = subtract(d, add(v, shift));
    }
}

static void sample(int16_t *const z[2], const ng_tree *tree, const int16_t *point, ng_sampler *sampler,
                   ng_arena scratch)
{
    size_t n = (size_t)1 << tree->logn, blocks = NG_BLOCKS(n);
    ng_complex4 *t0 = NG_TAKE(&scratch, ng_complex4, 2 * blocks), *t1 = t0 + blocks;
    walker walk = {tree, sampler, n / 2};

    transform_one(t0, point, tree->logn, NG_TAKE(&scratch, ng_complex4, 4 * blocks));
    for (size_t i = 0; i < blocks; i++) {
        t1[i] = multiply(t0[i], tree->targets[1][i]);
        t0[i] = multiply(t0[i], tree->targets[0][i]);
    }
    walk_node(&walk, &(place){tree->slopes, 1, 2, z[1]}, t1, tree->logn);
    for (size_t i = 0; i < blocks; i++)
        t0[i] = add(t0[i], multiply(t1[i], tree->root[i]));
    walk_node(&walk, &(place){tree->slopes, 0, 2, z[0]}, t0, tree->logn);
}

#endif
