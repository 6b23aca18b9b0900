#include "lib/base/bytes.h"
#include "lib/ntrugen/recovery/source.h"

#if NTRUGEN_WITH_RECOVERY

/* A candidate is valid once in 17 times at degree 1024, and more often at 512. The reference code keeps 9 in
 * 10 of the valid ones, and the others 4 in 10 or more. So each limit misses under 2^-100 of keys. */
static const ntrugen_source SOURCES[] = {
    {.name = "reference",
     .libraries = "Falcon's round-3 code, PQClean, noble, Bouncy Castle and Algorand",
     .expander = &NG_PLAIN_SHAKE256,
     .draw = ng_draw_reference,
     .most_candidates = 1536},
    {.name = "fn-dsa-0.3",
     .libraries = "the crate fn-dsa, version 0.3",
     .expander = &NG_PLAIN_SHAKE256,
     .draw = ng_draw_whole_polynomials,
     .most_candidates = 3072},
    {.name = "fn-dsa-0.4",
     .libraries = "the crate fn-dsa, version 0.4",
     .expander = &NG_PLAIN_SHAKE256,
     .draw = ng_draw_fn_dsa_0_4,
     .most_candidates = 3072},
    {.name = "pornin-shake256",
     .libraries = "pornin/ntrugen with SHAKE256",
     .expander = &NG_FOURFOLD_SHAKE256,
     .draw = ng_draw_whole_polynomials,
     .most_candidates = 3072},
    {.name = "pornin-chacha8",
     .libraries = "pornin/ntrugen with ChaCha8",
     .expander = &NG_PADDED_CHACHA8,
     .draw = ng_draw_whole_polynomials,
     .most_candidates = 3072},
};

const ntrugen_source *ntrugen_source_at(size_t index)
{
    return index < NG_COUNT(SOURCES) ? &SOURCES[index] : NULL;
}

#else

const ntrugen_source *ntrugen_source_at(size_t index)
{
    (void)index;
    return NULL;
}

#endif

const ntrugen_source *ntrugen_source_find(const char *name)
{
    const ntrugen_source *source;
    for (size_t i = 0; name && (source = ntrugen_source_at(i)) != NULL; i++) {
        if (ng_same_text(source->name, name))
            return source;
    }
    return NULL;
}

const char *ntrugen_source_name(const ntrugen_source *source)
{
    return source->name;
}

const char *ntrugen_source_libraries(const ntrugen_source *source)
{
    return source->libraries;
}
