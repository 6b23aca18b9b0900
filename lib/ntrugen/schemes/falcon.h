/* The parts that Falcon's way of drawing f and g is made of. Other libraries' ways share them. */
#ifndef NG_FALCON_H
#define NG_FALCON_H

#include "lib/ntrugen/schemes/job.h"

/* Draws `count` coefficients, either 1 or n. It takes up to 2 n bytes of scratch, or 256 if that is more.
 * NTRUGEN_ERR_EXHAUSTED if the stream is stuck. */
typedef ntrugen_status ng_sampler(const ng_job *job, ng_stream *stream, int8_t *out, size_t count,
                                  ng_arena scratch);

/* Ours: each coefficient is the rank of a 16-bit word in the scheme's table, or a sum of such ranks. */
ng_sampler ng_falcon_sample;

/* The rank of each of `count` little-endian words, a power of two. `words` has room for NG_LEAST_WORDS. The
 * table is the lower half of a symmetric distribution, in any order. */
void ng_falcon_rank(const ng_job *job, int8_t *out, uint8_t *words, size_t count, const uint16_t *table,
                    size_t table_size);

/* Something that succeeds half of the time or more is tried this often. Only a stuck generator needs more. */
#define NG_MOST_REDRAWS 128

/* Draws and measures f or g. Its last coefficient is drawn again until the sum is odd. */
ntrugen_status ng_falcon_draw_odd(ng_job *job, ng_stream *stream, ng_member member, ng_sampler *sample);

/* A mask: whether f has an inverse modulo q. */
uint32_t ng_falcon_f_is_unit(const ng_job *job, ng_arena scratch);

#endif
