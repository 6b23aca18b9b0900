/* Builds the Falcon tree, a level at a time.
 *
 * A node decomposes a self-adjoint polynomial, whose values are real. Where they are a at w and b at -w, the
 * node has L = w (a - b)/(a + b), and its children have the values (a + b)/2 and 2 a b/(a + b) at w^2.
 * Nothing cancels in the children, so the leaves are accurate to a few units in the last place. */
#ifndef NG_SIGN_LDL_H
#define NG_SIGN_LDL_H

#include "lib/sign/fft.h"

NG_INLINE void store_children(double *out, ng_real4 left, ng_real4 right)
{
    store4(out, (ng_real4){left[0], right[0], left[1], right[1]});
    store4(out + 4, (ng_real4){left[2], right[2], left[3], right[3]});
}

/* Writes the root, the targets and level 0's polynomials. Returns a mask: whether f G - g F is not q.
 * It is an integer polynomial, so it is q if every value is within 1 of q. */
static uint32_t build_root(const ng_tree *tree, double *diagonal, const ng_complex4 *basis)
{
    const double q = NG_FALCON_Q;
    ng_word4 wrong = {0};
    for (size_t i = 0; i < NG_BLOCKS((size_t)1 << tree->logn); i++) {
        ng_complex4 f = block_of(basis, tree->logn, i, 0), g = block_of(basis, tree->logn, i, 1);
        ng_complex4 F = block_of(basis, tree->logn, i, 2), G = block_of(basis, tree->logn, i, 3);
        ng_complex4 error = subtract(multiply(f, G), multiply(g, F));
        error.re -= q;
        wrong |= (ng_word4)(0.25 - multiply_adjoint(error, error).re);

        ng_real4 length = multiply_adjoint(f, f).re + multiply_adjoint(g, g).re, inverse = reciprocal(length);
        tree->targets[0][i] = scale(F, spread(-1 / q));
        tree->targets[1][i] = scale(f, spread(1 / q));
        tree->root[i] = scale(add(multiply_adjoint(G, g), multiply_adjoint(F, f)), inverse);
        /* The Gram matrix has the determinant q^2. */
        store_children(diagonal + 8 * i, length, q * q * inverse);
    }
    return any_negative(wrong);
}

/* With value j of node k at j s + k, the first half of a level holds every a and the second every b. */
static void build_level(double *slopes, double *children, const double *diagonal, size_t half)
{
    for (size_t i = 0; i < half; i += 4) {
        ng_real4 a = load4(diagonal + i), b = load4(diagonal + half + i), inverse = reciprocal(a + b);
        store4(slopes + i, (a - b) * inverse);
        store_children(children + 2 * i, 0.5 * (a + b), 2 * a * b * inverse);
    }
}

/* A Gram-Schmidt vector of squared length x gives a leaf of width sigma/sqrt x.
 * Returns a mask: whether any width is outside [sigma_min, sigma_max], with the slack. */
static uint32_t build_leaves(const ng_tree *tree, const double *lengths)
{
    ng_real4 sigma_min = spread(NG_SIGMA_MIN[tree->logn]);
    ng_real4 greatest_weight = 0.5 * NG_LENGTH_SLACK * reciprocal(sigma_min * sigma_min);
    ng_word4 outside = {0};
    for (size_t i = 0; i < (size_t)1 << tree->logn; i += 4) {
        ng_real4 ratio = load4(lengths + i) * (1 / (NG_MOST_LENGTH * NG_LENGTH_SLACK)),
                 weight = ratio * greatest_weight;
        outside |= (ng_word4)(1 - ratio) | (ng_word4)(weight - 0.5 / (NG_SIGMA_MAX * NG_SIGMA_MAX));
        store4(tree->weights + i, weight);
        store4(tree->offsets + i, -0.5 * logarithm(ratio));
    }
    return any_negative(outside);
}

static ntrugen_status expand(const ng_tree *tree, const int16_t *basis, ng_arena scratch)
{
    size_t n = (size_t)1 << tree->logn;
    ng_complex4 *values = NG_TAKE(&scratch, ng_complex4, 4 * NG_BLOCKS(n));
    double *diagonal = NG_TAKE(&scratch, double, 8 * NG_BLOCKS(n));
    double *children = NG_TAKE(&scratch, double, 8 * NG_BLOCKS(n));

    transform(values, basis, n, 1, tree->logn);
    /* Public, here and below: the status says whether the key is valid. */
    if (ct_reveal(build_root(tree, diagonal, values)))
        return NTRUGEN_ERR_EQUATION;
    for (size_t level = 0; level + 1 < tree->logn; level++) {
        double *parents = diagonal;
        build_level(tree->slopes + level * (n / 2), children, parents, n / 2);
        diagonal = children;
        children = parents;
    }
    return ct_reveal(build_leaves(tree, diagonal)) ? NTRUGEN_ERR_SIGNING_KEY : NTRUGEN_OK;
}

#endif
