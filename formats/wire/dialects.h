/* Bare keys: the wire formats, and the raw forms that other software gives falcon-512 and falcon-1024. */
#ifndef NG_RAW_H
#define NG_RAW_H

#include "formats/containers/text.h"
#include "ntrugen/formats.h"

/* 0 if the scheme has no raw key of this kind and dialect. */
size_t ng_raw_size(const ntrugen_scheme *scheme, ntrugen_kind kind, ntrugen_dialect dialect);

/* Writes a key in fn-dsa-0.4 or itzmeanjan, where ng_raw_size is not 0. */
void ng_dialect_write(uint8_t *out, const ntrugen_key *key, ntrugen_kind kind, ntrugen_dialect dialect);

/* Fills in the scheme, the kind and headerless from the size and the first byte, and the dialect where those
 * tell. Otherwise NTRUGEN_ERR_KEY_HEADER if some key has this size, and NTRUGEN_ERR_KEY_SIZE if none has. */
NTRUGEN_MUST_USE ntrugen_status ng_raw_identify(ntrugen_key_info *info, ng_span bytes);

/* Reads the key that ng_raw_identify found, and settles its dialect. On error the caller wipes the key. */
NTRUGEN_MUST_USE ntrugen_status ng_raw_read(ntrugen_key *key, ntrugen_key_info *info, ng_span bytes,
                                            const ntrugen_decode_options *options, void *work,
                                            size_t work_size);

#endif
