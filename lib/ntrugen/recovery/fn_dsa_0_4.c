/* The candidates of the crate fn-dsa, version 0.4. In a 16-bit word the low bit is the sign, and the
 * magnitude is the number of entries of a table that exceed v, the other 15 bits. */
#include "lib/ntrugen/recovery/source.h"
#include "lib/ntrugen/recovery/tables.h"

#if NTRUGEN_WITH_RECOVERY

/* That is what ng_falcon_rank gives for the word v + 1 if the sign is set, and for 65535 - v if not. */
static ntrugen_status sample_folded(const ng_job *job, ng_stream *stream, int8_t *out, size_t count,
                                    ng_arena scratch)
{
    uint8_t *restrict words = NG_TAKE(&scratch, uint8_t, 2 * job->n);
    ng_stream_read(stream, words, 2 * count);
    for (size_t i = 0; i < 2 * count; i += 2) {
        uint16_t word = (uint16_t)(words[i] | words[i + 1] << 8);
        uint16_t sign = word & 1;
        word = (uint16_t)((word >> 1 ^ (sign - 1)) + sign);
        words[i] = (uint8_t)word;
        words[i + 1] = (uint8_t)(word >> 8);
    }
    if (job->n == 512)
        ng_falcon_rank(job, out, words, count, NG_FN_DSA_TAILS_512, NG_COUNT(NG_FN_DSA_TAILS_512));
    else
        ng_falcon_rank(job, out, words, count, NG_FN_DSA_TAILS_1024, NG_COUNT(NG_FN_DSA_TAILS_1024));
    return NTRUGEN_OK;
}

/* No g is drawn for an f that has no inverse modulo q. */
ntrugen_status ng_draw_fn_dsa_0_4(ng_job *job, ng_stream *stream)
{
    ntrugen_status status = ng_falcon_draw_odd(job, stream, NG_SMALL_F, sample_folded);
    if (status == NTRUGEN_OK)
        status = ng_reject_if(~ng_falcon_f_is_unit(job, ng_job_scratch(job, job->key->F)),
                              NTRUGEN_ERR_NOT_INVERTIBLE);
    return status == NTRUGEN_OK ? ng_falcon_draw_odd(job, stream, NG_SMALL_G, sample_folded) : status;
}

#endif
