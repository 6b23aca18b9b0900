/* BAT's sampler. */
#include "lib/ntrugen/schemes/bat.h"

#include "lib/base/bytes.h"
#include "lib/hash/blake2.h"

/* BAT's hashes start with a label: q, log2 n from bit 16, and for rr the letter r from bit 24. */
#define RR_LABEL (UINT32_C(0x72) << 24)

static uint32_t label_of(const ntrugen_scheme *scheme)
{
    return scheme->q | (uint32_t)scheme->logn << 16;
}

void ng_bat_rr(uint8_t rr[32], const ntrugen_key *key)
{
    uint32_t label = label_of(key->scheme) | RR_LABEL;
    if (key->scheme->logn == 10)
        ng_blake2b_block(rr, label, 0, key->kgseed);
    else
        ng_blake2s_block(rr, label, 0, key->kgseed);
}

/* Hashing is most of BAT's time, so an even f ends the candidate before g is drawn. */
static ntrugen_status expand(ng_job *job, ng_arena scratch)
{
    const ng_bat_params *params = &job->scheme->bat;
    size_t blocks = job->n / 4; /* a block of 32 bytes gives four coefficients */
    uint8_t *key = NG_TAKE(&scratch, uint8_t, 32);
    ntrugen_status status = NTRUGEN_OK;
    ng_blake2s_block(key, label_of(job->scheme), 0, job->key->kgseed);
    for (ng_member small = NG_SMALL_F; small <= NG_SMALL_G && status == NTRUGEN_OK; small++) {
        job->options.backend->bat_sample(ng_job_member(job, small), (uint32_t)(small * blocks), blocks, key,
                                         params->table, params->table_size);
        status = ng_reject_if(ng_job_measure(job, small).odd ^ 1, NTRUGEN_ERR_PARITY);
    }
    return status;
}

static ntrugen_status draw(ng_job *job, ng_stream *stream)
{
    ng_stream_read(stream, job->key->kgseed, job->key->kgseed_size);
    return expand(job, ng_job_scratch(job, job->key->F));
}

const ng_family NG_BAT_FAMILY = {
    .draw = draw, .expand = expand, .finish = ng_bat_finish, .solution_bits = 5, .sign = -1};
