/* Raw keys, whose scheme and kind nothing states: wire keys, and Falcon's in a dialect or without a header.
 */
#ifndef NG_RAW_H
#define NG_RAW_H

#include "ntrugen/files.h"
#include "ntrugen/text.h"

/* Whether some key has this size and first byte. If so, fills in the scheme, the kind and headerless of the
 * first such key, and the dialect where the size tells. */
NTRUGEN_MUST_USE bool ng_raw_identify(ntrugen_key_info *info, ntrugen_span bytes);

/* Reads the bytes as each key that has their size and first byte, and gives the one that is valid.
 *
 * NTRUGEN_ERR_AMBIGUOUS: several are.
 * NTRUGEN_ERR_KEY_HEADER, NTRUGEN_ERR_KEY_SIZE: some key has this size but not this byte, or none has it.
 * Any other error is that of the first such key, which *info describes. On error the caller wipes the key. */
NTRUGEN_MUST_USE ntrugen_status ng_raw_read(ntrugen_key *key, ntrugen_key_info *info, ntrugen_span bytes,
                                            const ntrugen_file_options *options, void *work,
                                            size_t work_size);

#endif
