/* The raw forms that other software gives falcon-512 and falcon-1024. */
#ifndef NG_DIALECTS_H
#define NG_DIALECTS_H

#include "ntrugen/text.h"

/* 0 if the scheme has no raw key of this kind and dialect. */
size_t ng_raw_size(const ntrugen_scheme *scheme, ntrugen_kind kind, ntrugen_dialect dialect);

/* Writes a key in fn-dsa-0.4 or itzmeanjan, where ng_raw_size is not 0. */
void ng_dialect_write(uint8_t *out, const ntrugen_key *key, ntrugen_kind kind, ntrugen_dialect dialect);

/* Reads a raw key of one of those two schemes, which *info describes as far as its size tells, and settles
 * its dialect. On error the caller wipes the key. */
NTRUGEN_MUST_USE ntrugen_status ng_dialect_read(ntrugen_key *key, ntrugen_key_info *info, ntrugen_span bytes,
                                                const ntrugen_decode_options *options, void *work,
                                                size_t work_size);

#endif
