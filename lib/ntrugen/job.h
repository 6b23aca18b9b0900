/* The making or reading of one key: the steps that the families share.
 *
 * A step returns NTRUGEN_OK, or the test that the candidate provably failed, or an error. Its outcome is
 * public: a key passes every test, and a candidate that fails one is thrown away, with the next drawn
 * independently of it. */
#ifndef NG_JOB_H
#define NG_JOB_H

#include "lib/ntrugen/solver/solver.h"
#include "lib/ntrugen/stream.h"

/* Candidates of hawk-256 that are hashed and not yet drawn: those from `next` to `end`. */
typedef struct {
    _Alignas(32) uint8_t bits[2][NG_SHORT_BYTES];
    uint8_t kgseeds[2][32];
    size_t next, end;
} ng_hashed;

typedef struct {
#if NG_X86
    ng_hashed hashed;
#endif
    ntrugen_key *key;
    const ntrugen_scheme *scheme;
    size_t n;
    ntrugen_options options; /* with a back end that is not NULL */
    ng_ring ring;            /* open once the candidate has been screened */
    ng_arena ring_store;     /* at the end of the work buffer */
    uint8_t *scratch_end;
} ng_job;

typedef struct {
    /* Sets f and g, and kgseed where there is one. */
    ntrugen_status (*draw)(ng_job *job, ng_stream *stream);
    /* Sets f and g from kgseed. NULL for Falcon. */
    ntrugen_status (*expand)(ng_job *job, ng_arena scratch);
    /* The family's own tests of f and g. May be NULL. */
    ntrugen_status (*screen)(ng_job *job, ng_arena scratch);
    /* From the basis to the rest of the key. */
    ntrugen_status (*finish)(ng_job *job);
    unsigned solution_bits; /* |F| and |G| are below 2^solution_bits */
    int32_t sign;           /* f G - g F = sign q */
} ng_family;

extern const ng_family NG_FALCON_FAMILY, NG_HAWK_FAMILY, NG_BAT_FAMILY;
const ng_family *ng_family_of(const ntrugen_scheme *scheme);

/* The key is open in `work`. options may be NULL. */
void ng_job_open(ng_job *job, ntrugen_key *key, const ntrugen_options *options, void *work);
/* Wipes all but the key's arrays, and returns the status. The entry point still has to wipe the stack. */
ntrugen_status ng_job_close(ng_job *job, ntrugen_status status);

/* All the memory from a place in the key, or from its end, that is not in use. */
NG_INLINE ng_arena ng_job_scratch(const ng_job *job, void *from)
{
    return ng_arena_over(from, (size_t)(job->scratch_end - (uint8_t *)from));
}

NG_INLINE ng_extent ng_job_measure(const ng_job *job, const int8_t *a)
{
    return ng_kernels(job->options.backend, job->n)->measure_small(a, job->n);
}

/* The one place where the families make an outcome public. `failed` is a mask or a bit. */
NG_INLINE ntrugen_status ng_reject_if(uint32_t failed, ntrugen_status reason)
{
    return ct_reveal(failed) ? reason : NTRUGEN_OK;
}

/* Every test that needs only f and g. Opens the ring. */
ntrugen_status ng_job_screen(ng_job *job, ng_arena scratch);

/* Sets F and G to the canonical solution. Everything after g is its scratch. */
ntrugen_status ng_job_solve(ng_job *job);

/* For a key that came with F: checks it, and sets G or, if it came with that too, checks that.
 * The ring's prime has been chosen. */
ntrugen_status ng_job_adopt(ng_job *job, bool has_G, ng_arena scratch);

/* Sets h from coefficients in (-q, q), and makes it public. */
void ng_job_publish_h(ng_job *job, const int32_t *h);

#endif
