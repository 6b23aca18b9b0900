/* Key generation for Falcon, Hawk and BAT, and the NTRU solver behind it. See ntrugen(3).
 *
 * Nothing here allocates, keeps state or does I/O, so calls on different buffers may run in parallel. */
#ifndef NTRUGEN_NTRUGEN_H
#define NTRUGEN_NTRUGEN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "status.h"

#ifdef __cplusplus
extern "C" {
#endif

#define NTRUGEN_VERSION "0.1.0"
#define NTRUGEN_SEED_MIN 32
#define NTRUGEN_SEED_MAX 64

/* ---- Schemes ---- */

typedef struct ntrugen_scheme ntrugen_scheme;

typedef enum {
    NTRUGEN_FALCON,
    NTRUGEN_HAWK,
    NTRUGEN_BAT
} ntrugen_family;

/* By exact name, such as "falcon-512", "hawk-512" or "bat-257-512". NULL if this build has none. */
NTRUGEN_API const ntrugen_scheme *ntrugen_scheme_find(const char *name);
/* The schemes of this build, for index = 0, 1, ..., and then NULL. */
NTRUGEN_API const ntrugen_scheme *ntrugen_scheme_at(size_t index);

/* These need a scheme that is not NULL. */
NTRUGEN_API const char *ntrugen_scheme_name(const ntrugen_scheme *scheme);
NTRUGEN_API ntrugen_family ntrugen_scheme_family(const ntrugen_scheme *scheme);
NTRUGEN_API size_t ntrugen_scheme_degree(const ntrugen_scheme *scheme);
NTRUGEN_API uint32_t ntrugen_scheme_modulus(const ntrugen_scheme *scheme);

/* The bytes of work buffer that making or reading one key needs, the key's polynomials included.
 * The buffer needs no alignment. 0 if scheme is NULL. */
NTRUGEN_API size_t ntrugen_work_size(const ntrugen_scheme *scheme);

/* ---- Back ends. All give the same bytes, and NULL stands for the fastest one everywhere. ---- */

typedef struct ntrugen_backend ntrugen_backend;

/* The back ends that this CPU runs, fastest first, for index = 0, 1, ..., and then NULL. */
NTRUGEN_API const ntrugen_backend *ntrugen_backend_at(size_t index);
/* "portable", "avx2", "avx512" or "neon". NULL if this CPU or this build lacks it. */
NTRUGEN_API const ntrugen_backend *ntrugen_backend_find(const char *name);
NTRUGEN_API const char *ntrugen_backend_name(const ntrugen_backend *backend);

/* ---- Keys ---- */

/* A view of a key that lives in the work buffer it was made in. Each array has one entry for each degree,
 * constant term first; those that the scheme lacks are NULL. A public key has only h, or q00 and q01.
 * Falcon and Hawk have f G - g F = q, and BAT has g F - f G = q.
 *
 * Using the buffer for another call ends the key: a call that then takes it gives NTRUGEN_ERR_STALE_KEY. A
 * struct that you fill in, or point at arrays of your own, is taken as it is. */
typedef struct {
    const ntrugen_scheme *scheme;
    int8_t *f, *g, *F, *G;
    uint16_t *h;        /* Falcon and BAT: g/f modulo q */
    int16_t *q00, *q01; /* Hawk: f f* + g g* and F f* + G g* */
    int32_t *q11;       /* Hawk: F F* + G G* */
    int32_t *w;         /* BAT */
    uint8_t *kgseed;    /* Hawk and BAT: the kgseed_size bytes that f and g are sampled from */
    size_t kgseed_size;
    bool no_compact_form; /* it was read from elsewhere, and its compact form would expand to another key */
    uint8_t seal[sizeof(void *) - 1]; /* the library's. Zero it if you change the key's arrays in place */
} ntrugen_key;

typedef enum {
    NTRUGEN_RNG_SHAKE256,
    NTRUGEN_RNG_CHACHA8
} ntrugen_rng;

/* "shake256" or "chacha8"; NULL for any other value. */
NTRUGEN_API const char *ntrugen_rng_name(ntrugen_rng rng);

typedef enum {
    NTRUGEN_STAGE_SAMPLE,  /* one candidate: hashing, sampling, parity and length */
    NTRUGEN_STAGE_FILTER,  /* the orthogonal bound, and other tests that need no solution */
    NTRUGEN_STAGE_DESCEND, /* down to the resultants */
    NTRUGEN_STAGE_INVERT,  /* divsteps and the division */
    NTRUGEN_STAGE_ASCEND,  /* back up to the full degree */
    NTRUGEN_STAGE_REDUCE,  /* the Babai step and the exact check */
    NTRUGEN_STAGE_PUBLIC,  /* the public key, BAT's w, and wiping */
    NTRUGEN_STAGE_COUNT
} ntrugen_stage;

/* All zero, or a NULL pointer, gives the defaults. */
typedef struct {
    ntrugen_rng rng; /* enters into the key */
    uint64_t index;  /* enters into the key: one seed gives unrelated keys for 0, 1, 2, ... */
    const ntrugen_backend *backend;
    /* For profiling: if not NULL, it is called as each stage begins. */
    void (*observer)(void *context, ntrugen_stage stage);
    void *observer_context;
} ntrugen_options;

/* Makes the key that (seed, scheme, rng, index) names. The seed has 32 to 64 bytes.
 *
 * On success *key points into work, which holds the key and no other secret; call ntrugen_key_wipe when
 * done. On error *key is zero and work holds no secret. NTRUGEN_ERR_UNDECIDED comes for fewer than 2^-30
 * of seeds; where the seed is random, draw another. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_keygen(ntrugen_key *key, const ntrugen_scheme *scheme,
                                                           const uint8_t *seed, size_t seed_size,
                                                           const ntrugen_options *options, void *work,
                                                           size_t work_size);

/* Fills out with size random bytes and returns 0, or returns anything else to give up. */
typedef int ntrugen_generator(void *context, uint8_t *out, size_t size);

/* The same, drawing candidates from the caller's generator. options->rng and options->index must be 0. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_keygen_from(ntrugen_key *key,
                                                                const ntrugen_scheme *scheme,
                                                                ntrugen_generator *generator, void *context,
                                                                const ntrugen_options *options, void *work,
                                                                size_t work_size);

/* The bytes of work buffer for the next call. 0 unless the scheme is Falcon. */
NTRUGEN_API size_t ntrugen_pair_work_size(const ntrugen_scheme *scheme);

/* Makes the Falcon key that has the caller's own f and g, with the canonical F and G. They have one entry for
 * each degree, and may not lie in work. The result is as for ntrugen_keygen, and backend
 * may be NULL. It cannot tell whether the pair was drawn from the right distribution.
 *
 * NTRUGEN_ERR_UNSUPPORTED: the scheme is not Falcon.
 * NTRUGEN_ERR_LENGTH_BOUND, _ORTHOGONAL_BOUND, _RANGE (of f, g, F or G), _NOT_INVERTIBLE, _NOT_COPRIME: the
 *   first test that the pair fails.
 * NTRUGEN_ERR_UNDECIDED: the pair is too near the orthogonal bound to call, or ntrugen_solve gave that. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_key_from_pair(ntrugen_key *key,
                                                                  const ntrugen_scheme *scheme,
                                                                  const int8_t *f, const int8_t *g,
                                                                  const ntrugen_backend *backend, void *work,
                                                                  size_t work_size);

/* Zeroes the key's arrays and then *key. A key that is already zero is fine. If the work buffer has a later
 * key by now, that one is left whole. */
NTRUGEN_API void ntrugen_key_wipe(ntrugen_key *key);

/* Zeroes memory in a way that the compiler keeps. */
NTRUGEN_API void ntrugen_wipe(void *memory, size_t size);

/* ---- The solver alone, for coefficients in bytes. solve.h takes larger ones. ---- */

#define NTRUGEN_SOLVE_MAX_DEGREE 1024
#define NTRUGEN_SOLVE_MAX_SQUARED_LENGTH 131072
#define NTRUGEN_SOLVE_MAX_Q 1048576

/* 0 unless degree is a power of two from 2 to NTRUGEN_SOLVE_MAX_DEGREE. */
NTRUGEN_API size_t ntrugen_solve_work_size(size_t degree);

/* Finds the (F, G) with f G - g F = q modulo x^degree + 1 for which every coefficient of
 * (F f* + G g*)/(f f* + g g*) is in [-1/2, 1/2). Its time depends on the degree, q, the status and the
 * refinements that solve.h describes.
 *
 * NTRUGEN_ERR_LIMITS: the degree, q (from 1) or |f|^2 + |g|^2 is beyond the limits above, or an entry
 *   is -128.
 * NTRUGEN_ERR_NOT_COPRIME: the resultants of f and g have a common factor.
 * NTRUGEN_ERR_TOO_LARGE: a coefficient of F or G does not fit 32 bits.
 * On error F and G hold no part of a result. On return work holds no secret. */
NTRUGEN_API NTRUGEN_MUST_USE ntrugen_status ntrugen_solve(int32_t *F, int32_t *G, const int8_t *f,
                                                          const int8_t *g, size_t degree, uint32_t q,
                                                          const ntrugen_backend *backend, void *work,
                                                          size_t work_size);

#ifdef __cplusplus
}
#endif
#endif
