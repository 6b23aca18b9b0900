/* What each family's wire format provides. Writing and reading are apart, so that firmware which only
 * makes keys links no reader. */
#ifndef NG_FORMATS_FAMILY_H
#define NG_FORMATS_FAMILY_H

#include "lib/base/config.h"
#include "lib/ntrugen/scheme.h"
#include "ntrugen/formats.h"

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
                                      const ntrugen_backend *backend, void *work);

ng_wire_reader ng_falcon_read, ng_hawk_read, ng_bat_read;

/* A valid Hawk or BAT key from elsewhere may differ from the one that its compact form expands to. Its reader
 * marks it by a kgseed_size that is one too large, so writers take the size from the scheme. The byte after
 * kgseed is part of the key too, and ntrugen_key_wipe still clears all of the seed. */
NG_INLINE void ng_deny_compact_form(ntrugen_key *key)
{
    key->kgseed_size = (size_t)key->scheme->kgseed_size + 1;
}

NG_INLINE bool ng_has_compact_form(const ntrugen_key *key)
{
    return key->kgseed_size == key->scheme->kgseed_size;
}

#endif
