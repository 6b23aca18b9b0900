#include "cmd/keys/schemes.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "cmd/io/report.h"

#define BARE_FAMILY_DEGREE 512

static const char *const family_names[] = {
    [NTRUGEN_FALCON] = "falcon", [NTRUGEN_HAWK] = "hawk", [NTRUGEN_BAT] = "bat"};

standing scheme_standing(const ntrugen_scheme *scheme)
{
    /* By family, for degrees up to 256, for 512 and for 1024. */
    static const standing table[][3] = {
        [NTRUGEN_FALCON] = {{"for tests and research only", true},
                            {"NIST level 1, round-3 encoding", false},
                            {"NIST level 5, round-3 encoding", false}},
        [NTRUGEN_HAWK] = {{"withdrawn; key recovery reported in hours", true},
                          {"withdrawn; key recovery reported at 2^108", true},
                          {"withdrawn; key recovery reported at 2^182", true}},
        [NTRUGEN_BAT] = {{"for research only; about 80 bits", true},
                         {"a research proposal that claims level 1", false},
                         {"a research proposal that claims level 5", false}},
    };
    return table[ntrugen_scheme_family(scheme)][ntrugen_scheme_degree(scheme) / 512];
}

bool scheme_is_main(const ntrugen_scheme *scheme)
{
    return ntrugen_scheme_degree(scheme) >= 256;
}

static const char *after_separator(const char *text)
{
    return text + (*text == '-' || *text == '_');
}

static bool is_named(const ntrugen_scheme *scheme, const char *name, uint64_t bare_degree)
{
    const char *family = family_names[ntrugen_scheme_family(scheme)];
    size_t family_size = strlen(family);
    if (strncasecmp(name, family, family_size) != 0)
        return false;

    uint64_t degree = bare_degree;
    if (name[family_size] != '\0') {
        name = after_separator(name + family_size);
        /* BAT's full name has the modulus before the degree. */
        const char *modulus = ntrugen_scheme_name(scheme) + family_size + 1, *dash = strchr(modulus, '-');
        if (dash != NULL && strncmp(name, modulus, (size_t)(dash - modulus)) == 0)
            name = after_separator(name + (dash - modulus));
        if (!parse_number(&degree, name))
            return false;
    }
    return degree == ntrugen_scheme_degree(scheme);
}

const ntrugen_scheme *scheme_by_name(const char *name, uint64_t bare_degree)
{
    const ntrugen_scheme *scheme;
    for (size_t i = 0; (scheme = ntrugen_scheme_at(i)) != NULL; i++)
        if (is_named(scheme, name, bare_degree))
            break;
    return scheme;
}

const ntrugen_scheme *scheme_from_options(const arguments *args, const ntrugen_scheme *usual)
{
    const char *name = args->value[OPT_SCHEME];
    bool has_degree = args->value[OPT_DEGREE] != NULL;
    if (name == NULL && !has_degree && usual != NULL)
        return usual;
    if (name == NULL)
        name = family_names[usual != NULL ? ntrugen_scheme_family(usual) : NTRUGEN_FALCON];

    uint64_t degree = option_number(args, OPT_DEGREE, 4, 1024, BARE_FAMILY_DEGREE);
    const ntrugen_scheme *scheme = scheme_by_name(name, degree);
    if (scheme == NULL && scheme_by_name(name, BARE_FAMILY_DEGREE) != NULL)
        fail(EXIT_USAGE, "%s has no degree %" PRIu64 "; `ntrugen list` shows the schemes", name, degree);
    if (scheme == NULL)
        fail(EXIT_USAGE, "unknown scheme '%s'; `ntrugen list` shows them, such as falcon-512", name);
    if (has_degree && degree != ntrugen_scheme_degree(scheme))
        fail(EXIT_USAGE, "--degree %" PRIu64 " contradicts %s; give it a bare family: --scheme %s", degree,
             name, family_names[ntrugen_scheme_family(scheme)]);
    return scheme;
}

bool rng_by_name(ntrugen_rng *rng, const char *name)
{
    for (*rng = NTRUGEN_RNG_SHAKE256; ntrugen_rng_name(*rng) != NULL; ++*rng)
        if (strcasecmp(ntrugen_rng_name(*rng), name) == 0)
            return true;
    return false;
}

ntrugen_rng rng_from_options(const arguments *args, ntrugen_rng usual)
{
    ntrugen_rng rng = usual;
    if (args->value[OPT_RNG] != NULL && !rng_by_name(&rng, args->value[OPT_RNG]))
        fail(EXIT_USAGE, "--rng takes shake256|chacha8, not '%s'", args->value[OPT_RNG]);
    return rng;
}
