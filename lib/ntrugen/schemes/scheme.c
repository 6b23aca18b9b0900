#include "lib/ntrugen/schemes/scheme.h"

#include "lib/base/bytes.h"

const ntrugen_scheme *ntrugen_scheme_at(size_t index)
{
    return index < NG_SCHEME_COUNT ? &NG_SCHEMES[index] : NULL;
}

const ntrugen_scheme *ntrugen_scheme_find(const char *name)
{
    for (size_t i = 0; name && i < NG_SCHEME_COUNT; i++) {
        if (ng_same_text(NG_SCHEMES[i].name, name))
            return &NG_SCHEMES[i];
    }
    return NULL;
}

const char *ntrugen_scheme_name(const ntrugen_scheme *scheme)
{
    return scheme->name;
}

ntrugen_family ntrugen_scheme_family(const ntrugen_scheme *scheme)
{
    return scheme->family;
}

size_t ntrugen_scheme_degree(const ntrugen_scheme *scheme)
{
    return (size_t)1 << scheme->logn;
}

uint32_t ntrugen_scheme_modulus(const ntrugen_scheme *scheme)
{
    return scheme->q;
}
