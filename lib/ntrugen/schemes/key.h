/* Where a key lives in its work buffer: a header, kgseed, f, g, F, G, and then its family's arrays,
 * widest first. Until an array is filled in, its place is scratch. */
#ifndef NG_KEY_H
#define NG_KEY_H

#include "lib/base/config.h"
#include "lib/ntrugen/schemes/scheme.h"

/* What the two kinds of build do with the work buffer. Allocation depends only on the build, the back end,
 * the scheme, and whether a candidate has a common factor. The known answers have both kinds for each main
 * scheme, and run in exactly this size. A small build has room for the solver only if the stream lends it its
 * memory, and is computed again after a rejection. */
#if NTRUGEN_SMALL
#define NG_WORK_BYTES_PER_DEGREE 22
#define NG_STREAM_LENDS_MEMORY true
#else
#define NG_WORK_BYTES_PER_DEGREE 64
#define NG_STREAM_LENDS_MEMORY false
#endif

/* It starts the work buffer, whatever the scheme. seal.c says what it is for. */
typedef struct {
    uint32_t magic;
    uint32_t size;         /* in bytes, from the start of the header to the end of the key */
    uint32_t seal;         /* the key's, folded to this size */
    uint32_t secret_check; /* a checksum of the secret arrays */
} ng_key_header;

/* Points *key at zeroed arrays at the start of work. NTRUGEN_ERR_WORK_SIZE below ntrugen_work_size. */
NTRUGEN_MUST_USE ntrugen_status ng_key_open(ntrugen_key *key, const ntrugen_scheme *scheme, void *work,
                                            size_t work_size);

/* These two are for a key that ng_key_open laid out, with or without its secret arrays. */
ng_key_header *ng_key_header_of(const ntrugen_key *key);
/* The first byte after the key's arrays. */
uint8_t *ng_key_end(const ntrugen_key *key);

/* The same key without its secret arrays, and without a seal. */
NG_INLINE ntrugen_key ng_public_part(const ntrugen_key *key)
{
    return (ntrugen_key){.scheme = key->scheme, .h = key->h, .q00 = key->q00, .q01 = key->q01};
}

#endif
