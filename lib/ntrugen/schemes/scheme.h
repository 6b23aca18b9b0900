/* The parameters of each scheme. Its row of table.c comes from scripts/tables/parameters.py. */
#ifndef NG_SCHEME_H
#define NG_SCHEME_H

#include "lib/ntrugen/ring/limits.h"
#include "ntrugen/ntrugen.h"

#define NG_MAX_KGSEED 40
#define NG_FALCON_Q 12289
#define NG_BAT_Q_PRIME 64513

/* round(2^32/q) for a constant q, as the kernel `shrink` takes it. */
#define NG_RECIPROCAL(q) ((int32_t)(((UINT64_C(1) << 32) + (q) / 2) / (q)))

typedef struct {
    uint8_t fg_bits; /* |f| and |g| are below 2^(fg_bits - 1) */
    uint8_t table_size;
    const uint16_t *table; /* the lower half of the cumulative distribution */
} ng_falcon_params;

/* A Golomb-Rice code: the width of the fixed part, and log2 of the bound on a magnitude. */
typedef struct {
    uint8_t low_bits, limit_bits;
} ng_rice;

typedef struct {
    uint16_t public_size;
    ng_rice q00, q01;
    uint8_t q11_bits;
} ng_hawk_params;

typedef struct {
    uint8_t tag; /* of the long private key */
    uint8_t table_size;
    const uint64_t *table;
    uint64_t residue_bound;
    int32_t reciprocal; /* round(2^32/q) */
} ng_bat_params;

struct ntrugen_scheme {
    const char *name;
    ntrugen_family family;
    uint8_t logn;
    uint8_t kgseed_size; /* 0 for Falcon */
    uint8_t weight;      /* of f in the next two bounds: BAT's gamma^2, and otherwise 1 */
    uint32_t q;
    uint32_t least_length, most_length; /* of weight |f|^2 + |g|^2, both allowed */
    ng_real inverse_bound;              /* on the constant term of 1/(weight f f* + g g*) */
    const struct ng_schedule *schedule;
    union {
        ng_falcon_params falcon;
        ng_hawk_params hawk;
        ng_bat_params bat;
    };
};

extern const ntrugen_scheme NG_SCHEMES[];
extern const size_t NG_SCHEME_COUNT;

#endif
