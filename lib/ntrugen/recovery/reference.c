/* The candidates of Falcon's round-3 reference code. A coefficient is the sum of 1024/n terms, each a
 * Gaussian of deviation 1.17 sqrt(q/2048) from two 64-bit words. */
#include "lib/base/bytes.h"
#include "lib/ntrugen/recovery/source.h"
#include "lib/ntrugen/recovery/tables.h"

#if NTRUGEN_WITH_RECOVERY

#define TERM_BYTES 16
#define TERMS_PER_READ 32

/* The top bit of the first word is the sign, and its other 63 say whether the term is zero. If it is not,
 * the low 63 bits of the second word give the magnitude, from 1 to 26. All of these numbers are below 2^63,
 * so the top bit of a difference says which is less. */
static int32_t term(const uint8_t bytes[TERM_BYTES])
{
    uint64_t first = ng_load64(bytes);
    uint64_t second = ng_load64(bytes + 8) & INT64_MAX;
    uint32_t magnitude = 1;
    NG_UNROLL_IF_FAST
    for (size_t k = 0; k < NG_COUNT(NG_REFERENCE_TAILS); k++)
        magnitude += (uint32_t)((second - NG_REFERENCE_TAILS[k]) >> 63);
    magnitude &= ~ct_less64(first & INT64_MAX, NG_REFERENCE_ZERO);
    uint32_t sign = ct_negative((int32_t)(first >> 32));
    return (int32_t)((magnitude ^ sign) - sign);
}

static ntrugen_status sample_reference(const ng_job *job, ng_stream *stream, int8_t *out, size_t count,
                                       ng_arena scratch)
{
    unsigned log_terms = NG_MAX_LOGN - job->scheme->logn;
    size_t terms = count << log_terms;
    size_t per_read = terms < TERMS_PER_READ ? terms : TERMS_PER_READ;
    uint8_t *bytes = NG_TAKE(&scratch, uint8_t, TERMS_PER_READ * TERM_BYTES);
    ng_zero(out, count);
    for (size_t done = 0; done < terms; done += per_read) {
        ng_stream_read(stream, bytes, per_read * TERM_BYTES);
        for (size_t i = 0; i < per_read; i++) {
            int8_t *sum = &out[(done + i) >> log_terms];
            *sum = (int8_t)(*sum + term(bytes + i * TERM_BYTES));
        }
    }
    return NTRUGEN_OK;
}

ntrugen_status ng_draw_reference(ng_job *job, ng_stream *stream)
{
    ntrugen_status status = ng_falcon_draw_odd(job, stream, NG_SMALL_F, sample_reference);
    return status == NTRUGEN_OK ? ng_falcon_draw_odd(job, stream, NG_SMALL_G, sample_reference) : status;
}

#endif
