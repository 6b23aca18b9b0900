/* The making or reading of one key: the steps that the families share.
 *
 * A step returns NTRUGEN_OK, or the test that the candidate provably failed, or an error. Its outcome is
 * public: a key passes every test, and a candidate that fails one is thrown away, with the next drawn
 * independently of it. */
#ifndef NG_JOB_H
#define NG_JOB_H

#include "lib/ntrugen/schemes/scheme.h"
#include "lib/ntrugen/schemes/stream.h"
#include "lib/ntrugen/solver/babai.h"

typedef struct {
    ntrugen_key *key;
    const ntrugen_scheme *scheme;
    size_t n;
    ntrugen_options options; /* with a back end that is not NULL */
    ng_real inverse_bound;   /* the scheme's, or a little more for a key from elsewhere */
    uint32_t squares[2];     /* |f|^2 and |g|^2, each at most 2^24, once they are measured */
    ng_ring ring;            /* open once the candidate has been screened */
    ng_arena ring_store;     /* at the end of the work buffer */
    uint8_t *scratch_end;
} ng_job;

/* Sets and measures the next f and g of a stream, and sets kgseed where there is one. */
typedef ntrugen_status ng_draw(ng_job *job, ng_stream *stream);

typedef struct {
    ng_draw *draw;
    /* Sets and measures f and g from kgseed. NULL for Falcon. */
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
/* For a key from another program, which may have tested the bound on 1/(f f* + g g*) in finite precision. */
void ng_job_tolerate_rounding(ng_job *job);
/* Wipes all but the key's arrays, and returns the status. The entry point still has to wipe the stack. */
ntrugen_status ng_job_close(ng_job *job, ntrugen_status status);

/* All the memory from a place in the key, or from its end, that is not in use. */
NG_INLINE ng_arena ng_job_scratch(const ng_job *job, void *from)
{
    return ng_arena_over(from, (size_t)(job->scratch_end - (uint8_t *)from));
}

/* f or g. */
NG_INLINE int8_t *ng_job_member(const ng_job *job, ng_member member)
{
    return member == NG_SMALL_F ? job->key->f : job->key->g;
}

/* Measures f or g, and keeps its squared length for ng_job_screen. */
ng_extent ng_job_measure(ng_job *job, ng_member member);
/* Both of them. */
void ng_job_measure_pair(ng_job *job);

/* The one place where the families make an outcome public. `failed` is a mask or a bit. */
NG_INLINE ntrugen_status ng_reject_if(uint32_t failed, ntrugen_status reason)
{
    return ct_reveal(failed) ? reason : NTRUGEN_OK;
}

/* Whether a status says that the candidate is no key. Any other error ends the search, since to pass over a
 * candidate that may be valid would give another key than the seed's. */
bool ng_is_rejection(ntrugen_status status);

/* Every test that needs only f and g, which have been measured. Opens the ring. */
ntrugen_status ng_job_screen(ng_job *job, ng_arena scratch);

/* Sets F and G to the canonical solution. Everything after g is its scratch. */
ntrugen_status ng_job_solve(ng_job *job);

/* The same, and then the rest of the key. */
ntrugen_status ng_job_complete(ng_job *job);

/* For a key that came with F: checks it, and sets G or, if it came with that too, checks that.
 * The ring's prime has been chosen. */
ntrugen_status ng_job_adopt(ng_job *job, bool has_G, ng_arena scratch);

/* Brings h from signed entries in (-q, q) to [0, q), and makes it public. */
void ng_job_publish_h(ng_job *job);

#endif
