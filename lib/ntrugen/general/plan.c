#include "lib/ntrugen/general/plan.h"

#include "lib/base/fixed.h"
#include "lib/ntrugen/ring/primes.h"

/* The bits of a product of k = 2^log_count values of f and g, less `fewer` (0 or 1), at the roots that lie
 * over one root of that depth. The squared values at half of all the roots add up to at most S = n L/2, so by
 * the inequality of the means the product is at most (S/k)^(k/2). The last depth has each root's conjugate
 * too, which doubles S. Leaving a value out raises the others' mean, by under a bit in all. L is at least 4,
 * so the logarithm is positive; k is at most 2^13 and S/k at most 2^65, so the product fits. */
static size_t product_bits(const ng_bounds *bounds, unsigned depth, unsigned log_count, uint32_t fewer)
{
    unsigned log_roots = depth == bounds->logn ? bounds->logn : bounds->logn - 1;
    uint32_t log_mean = bounds->log_length + (log_roots << NG_LOG_PLACES) - (log_count << NG_LOG_PLACES);
    return ((((1U << log_count) - fewer) * log_mean) >> (NG_LOG_PLACES + 1)) + 1 + fewer;
}

/* A coefficient is a mean of values, so it is no larger. An error in t_d reaches F times all the values over
 * one root but one, and times the degree. With 5 more places, each of the 16 roundings, at most, that t meets
 * on its way moves F by 2^-6. */
ng_depth_bits ng_bits_at(const ng_bounds *bounds, unsigned depth)
{
    return (ng_depth_bits){
        .level = depth == 0 ? NG_DIGIT_BITS - 2 : product_bits(bounds, depth, depth, 0),
        .product = product_bits(bounds, depth, depth + 1, 0),
        .places = product_bits(bounds, depth, depth + 1, 1) + (bounds->logn - depth) + 5,
    };
}

/* A hop errs by up to 16 last places, which takes 5 more bits. ng_rows_for adds two of them. */
size_t ng_fraction_rows_at(const ng_bounds *bounds, unsigned depth)
{
    size_t places = 0;
    for (unsigned d = 0; d <= depth; d++)
        places = ng_larger(places, ng_bits_at(bounds, d).places);
    return ng_rows_for(places + 3);
}

/* Rounded up. */
static uint32_t square_root(uint32_t x)
{
    uint32_t root = 0;
    while (root * root < x)
        root++;
    return root;
}

/* The published bound for these divsteps, which is stated for 0 <= g <= f, is 2.304 a bit. Here g may be
 * negative, so this allows 2.4, as 615/256, and 30 more; too few would give an error. The fraction errs by
 * q/(R_f 2^extra) at most, and F gains under 2 R_f 2^most_bits on that; 20 bits more make it negligible. */
static ng_divstep_sizes sizes_for_all(const ng_bounds *bounds, uint32_t q_bits)
{
    uint32_t most = (uint32_t)ng_bits_at(bounds, bounds->logn).level + 1;
    return (ng_divstep_sizes){
        .most_bits = most, .extra_bits = most + q_bits + 20, .steps = (most * 615 >> 8) + 31};
}

/* The same figures as for the schemes, in forms that need no floating point.
 * - The mean of R_f is at most (L/2)^(n/2), so by Markov's inequality it has 40 bits more once in 2^40 pairs.
 * - The operands shrink by a bit in 2.021 steps, which is 2070/1024, with a slack of 7.5 deviations of
 *   0.13 sqrt(bits) and 24 bits more.
 * - The Chernoff bound on log2(R_g/R_f), for one pair in 2^43, is below 15 sqrt(n) + 43. The other 66 extra
 *   bits cover a large cofactor (40), a small value of g (20) and the rounding (6). */
static ng_divstep_sizes sizes_for_gaussians(const ng_bounds *bounds, uint32_t q_bits)
{
    uint32_t n = 1U << bounds->logn;
    uint32_t most = (n / 2 * (bounds->log_length - (1U << NG_LOG_PLACES)) >> NG_LOG_PLACES) + 2 + 40;
    uint32_t slack = square_root(most) + 24;
    return (ng_divstep_sizes){
        .most_bits = most,
        .extra_bits = 15 * square_root(n) + 43 + q_bits + 66,
        .steps = ((most + slack) * 2070 >> 10) + 1,
        .slope = (1U << (16 + 10)) / 2070,
        .slack = slack,
    };
}

/* The depth, from the top of the schedule, at which the NTT hands over to products of digits: at degree 32 or
 * so, unless the primes run out first. They never do at the first depth. */
static unsigned last_ntt_depth(const ng_bounds *bounds)
{
    static const uint8_t BY_LOGN[NG_MAX_LOGN + 1] = {0, 1, 2, 3, 3, 3, 3, 4, 4, 5, 5};
    unsigned tall = ng_tall_depths(bounds);
    unsigned depth = BY_LOGN[bounds->logn - tall];
    while (ng_fraction_rows_at(bounds, tall + depth) > NG_RNS_PRIMES)
        depth--;
    return depth;
}

void ng_make_plan(ng_plan *plan, const ng_bounds *bounds, ng_coverage coverage)
{
    unsigned tall = ng_tall_depths(bounds);
    unsigned logn = bounds->logn - tall;
    unsigned last = last_ntt_depth(bounds);
    /* Converting to and from the primes is quadratic in their number, so a long hop is made in two. */
    unsigned middle = logn >= 9 && last >= 4 ? last - 2 : last;
    *plan = (ng_plan){.schedule = {.wide = true, .depths = plan->depths}};
    ng_schedule *schedule = &plan->schedule;
    for (unsigned d = 0; d <= logn; d++) {
        if (d != 0 && d != middle && d < last)
            continue;
        ng_depth_bits bits = ng_bits_at(bounds, tall + d);
        ng_depth_sizes *sizes = &plan->depths[d];
        schedule->stops |= (uint16_t)(1U << d);
        sizes->rows = (uint16_t)ng_rows_for(bits.level);
        sizes->fraction_rows = (uint16_t)ng_fraction_rows_at(bounds, tall + d);
        if (d >= last && d < logn)
            sizes->product_rows = (uint16_t)ng_rows_for(bits.product);
        if (d == middle || d == last) {
            sizes->down_primes = (uint8_t)sizes->rows;
            sizes->up_primes = (uint8_t)sizes->fraction_rows;
        }
    }
    schedule->kept = schedule->stops;

    /* Below degree 128, the model of Gaussian pairs would save next to nothing. */
    uint32_t q_bits = ng_log2(bounds->q) + 1;
    ng_divstep_sizes *divsteps = &schedule->divsteps;
    *divsteps = coverage == NG_ALL_PAIRS || logn < 7 ? sizes_for_all(bounds, q_bits)
                                                     : sizes_for_gaussians(bounds, q_bits);
    /* The first fraction is found for a q of 1 and then multiplied, so it needs the rows of q as well. The
     * steps and the extra bits together are its places. */
    plan->depths[logn].fraction_rows += NG_Q_ROWS;
    size_t places = (size_t)plan->depths[logn].fraction_rows * NG_DIGIT_BITS;
    divsteps->extra_bits =
        (uint32_t)(ng_larger(divsteps->extra_bits + divsteps->steps, places) - divsteps->steps);
}
