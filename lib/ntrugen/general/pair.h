/* A caller's own pair, and the public bounds that every size comes from. */
#ifndef NG_PAIR_H
#define NG_PAIR_H

#include "lib/ntrugen/ring/big.h"
#include "ntrugen/solve.h"

/* The stack that the general steps take beyond that of key generation: a schedule, the operands of a product,
 * and the frames of a recursion over the 12 depths. */
#define NG_GENERAL_STACK 6144

/* q is below 2^40. */
#define NG_Q_ROWS 2

/* Logarithms in ng_bounds have this many binary places. */
#define NG_LOG_PLACES 8

/* All public. L is the bound on |f|^2 + |g|^2. */
typedef struct {
    const ntrugen_backend *backend; /* not NULL */
    unsigned logn;
    uint64_t q;
    uint64_t length;      /* L, raised to 4 if it was less, and cut to the most that the degree allows */
    uint32_t log_length;  /* at least log2 L, in fixed point */
    unsigned length_bits; /* L <= 2^length_bits */
    unsigned sum_bits;    /* the magnitudes in f and g add up to at most sqrt(2 n L) <= 2^sum_bits */
} ng_bounds;

typedef struct {
    ng_bounds bounds;
    ng_poly basis[2]; /* f and g, in one row each, g right after f */
} ng_pair;

/* False if the degree or q is beyond the limits. backend may be NULL. */
bool ng_bounds_of(ng_bounds *bounds, size_t degree, uint64_t q, uint64_t squared_length,
                  const ntrugen_backend *backend);

/* The bytes that any work on such a pair takes. */
size_t ng_general_work_size(const ng_bounds *bounds);

/* What an entry point does first: checks all of its arguments, and copies the pair into the work buffer, of
 * which *arena becomes the rest. On error it has written nothing. */
ntrugen_status ng_pair_open(ng_pair *pair, ng_arena *arena, const int32_t *f, const int32_t *g, size_t degree,
                            uint64_t q, uint64_t squared_length, const ntrugen_backend *backend, void *work,
                            size_t work_size);

/* What it does last: wipes the work buffer, from the pair to the end of that arena. Returns the status. */
ntrugen_status ng_pair_close(const ng_pair *pair, ng_arena arena, ntrugen_status status);

#endif
