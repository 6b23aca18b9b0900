/* What each family's wire format provides. Writing and reading are apart, so that firmware which only
 * makes keys links no reader. */
#ifndef NG_FORMATS_FAMILY_H
#define NG_FORMATS_FAMILY_H

#include "lib/base/config.h"
#include "lib/ntrugen/schemes/scheme.h"
#include "ntrugen/files.h"

#define NG_NO_HEADER (-1)

typedef struct {
    /* 0 if there is no such kind. */
    size_t (*size)(const ntrugen_scheme *scheme, ntrugen_kind kind);
    /* The first byte, or NG_NO_HEADER. */
    int (*header)(const ntrugen_scheme *scheme, ntrugen_kind kind);
    /* False if the key does not fit, which only one that the caller has changed can do. */
    bool (*write_public)(uint8_t *out, const ntrugen_key *key);
    void (*write_private)(uint8_t *out, const ntrugen_key *key, ntrugen_kind kind, const uint8_t *public_key);
} ng_wire_writer;

extern const ng_wire_writer ng_falcon_writer, ng_hawk_writer, ng_bat_writer;

const ng_wire_writer *ng_writer_of(const ntrugen_scheme *scheme);

/* Fills in and checks a key that ng_key_open has opened on work. The size and the header are right. */
typedef ntrugen_status ng_wire_reader(ntrugen_key *key, ntrugen_kind kind, const uint8_t *bytes,
                                      const ntrugen_file_options *options, void *work);

ng_wire_reader ng_falcon_read, ng_hawk_read, ng_bat_read;

#endif
