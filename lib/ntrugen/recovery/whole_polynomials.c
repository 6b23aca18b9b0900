/* The candidates of pornin/ntrugen, and of the crate fn-dsa at version 0.3. They have our sampler, but draw a
 * whole polynomial again until its sum is odd. */
#include "lib/ntrugen/recovery/source.h"

#if NTRUGEN_WITH_RECOVERY

static ntrugen_status draw_until_odd(ng_job *job, ng_stream *stream, ng_member member)
{
    for (size_t tries = 0; tries < NG_MOST_REDRAWS; tries++) {
        ntrugen_status status = ng_falcon_sample(job, stream, ng_job_member(job, member), job->n,
                                                 ng_job_scratch(job, job->key->F));
        /* Public: an even polynomial is thrown away, and the next is drawn independently of it. */
        if (status != NTRUGEN_OK || ct_reveal(ng_job_measure(job, member).odd))
            return status;
    }
    return NTRUGEN_ERR_EXHAUSTED;
}

ntrugen_status ng_draw_whole_polynomials(ng_job *job, ng_stream *stream)
{
    ntrugen_status status = draw_until_odd(job, stream, NG_SMALL_F);
    return status == NTRUGEN_OK ? draw_until_odd(job, stream, NG_SMALL_G) : status;
}

#endif
