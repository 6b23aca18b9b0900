#include "formats/wire/raw.h"

#include "formats/wire/dialects.h"
#include "formats/wire/falcon.h"
#include "formats/wire/wire.h"

/* A walk through every kind of every scheme. */
typedef struct {
    size_t scheme;
    ntrugen_kind kind;
    ntrugen_status if_none;
} search;

static const search START = {0, NTRUGEN_PUBLIC, NTRUGEN_ERR_KEY_SIZE};

static ntrugen_status fits(ntrugen_key_info *info, ntrugen_span bytes)
{
    const ntrugen_scheme *scheme = info->scheme;
    ntrugen_kind kind = info->format.kind;
    size_t size = ntrugen_wire_size(scheme, kind);
    bool other_forms = ng_is_standard_falcon(scheme) && size != 0;
    bool hashed = other_forms && bytes.size > size &&
                  bytes.size == ng_raw_size(scheme, kind, NTRUGEN_DIALECT_FN_DSA_0_4);
    info->headerless = other_forms && bytes.size == size - 1;
    info->format.dialect = hashed ? NTRUGEN_DIALECT_FN_DSA_0_4 : NTRUGEN_DIALECT_DEFAULT;
    return info->headerless ? NTRUGEN_OK : ng_wire_fits(scheme, kind, bytes.data, hashed ? size : bytes.size);
}

/* Describes the next key that has this size and first byte, or returns false and leaves *info alone. */
static bool next_candidate(search *s, ntrugen_key_info *info, ntrugen_span bytes)
{
    ntrugen_key_info candidate = *info;
    for (; (candidate.scheme = ntrugen_scheme_at(s->scheme)) != NULL; s->scheme++, s->kind = NTRUGEN_PUBLIC) {
        while (s->kind <= NTRUGEN_COMPACT) {
            candidate.format.kind = s->kind++;
            ntrugen_status status = fits(&candidate, bytes);
            if (status == NTRUGEN_OK) {
                *info = candidate;
                return true;
            }
            if (status == NTRUGEN_ERR_KEY_HEADER)
                s->if_none = status;
        }
    }
    return false;
}

bool ng_raw_identify(ntrugen_key_info *info, ntrugen_span bytes)
{
    search s = START;
    return next_candidate(&s, info, bytes);
}

static ntrugen_status read_candidate(ntrugen_key *key, ntrugen_key_info *info, ntrugen_span bytes,
                                     const ntrugen_file_options *options, void *work, size_t work_size)
{
    ntrugen_key_wipe(key);
#if NTRUGEN_WITH_FALCON
    if (ng_is_standard_falcon(info->scheme))
        return ng_dialect_read(key, info, bytes, &options->decode, work, work_size);
#endif
    return ng_wire_read(key, info->scheme, info->format.kind, bytes.data, bytes.size, options, work,
                        work_size);
}

ntrugen_status ng_raw_read(ntrugen_key *key, ntrugen_key_info *info, ntrugen_span bytes,
                           const ntrugen_file_options *options, void *work, size_t work_size)
{
    search s = START;
    if (!next_candidate(&s, info, bytes))
        return s.if_none;
    ntrugen_key_info other = *info;
    ntrugen_status status = read_candidate(key, info, bytes, options, work, work_size);
    bool displaced = false; /* the work buffer no longer holds the key that *info describes */
    while (next_candidate(&s, &other, bytes)) {
        displaced = read_candidate(key, &other, bytes, options, work, work_size) != NTRUGEN_OK;
        if (displaced)
            continue;
        if (status == NTRUGEN_OK)
            return NTRUGEN_ERR_AMBIGUOUS;
        *info = other;
        status = NTRUGEN_OK;
    }
    return status == NTRUGEN_OK && displaced ? read_candidate(key, info, bytes, options, work, work_size)
                                             : status;
}
