/* Everything here goes by a scheme's name. Two schemes may share their mathematics and their degree. */
#include "cmd/keys/schemes.h"

#include <inttypes.h>
#include <string.h>

#include "cmd/io/process.h"
#include "cmd/io/report.h"

#define DEFAULT_FAMILY "falcon"
#define DEFAULT_DEGREE 512

standing scheme_standing(const ntrugen_scheme *scheme)
{
    static const struct {
        const char *name;
        standing standing;
    } table[] = {
        {"falcon-512", {"NIST level 1, round-3 encoding", false}},
        {"falcon-1024", {"NIST level 5, round-3 encoding", false}},
        {"hawk-256", {"withdrawn; key recovery reported in hours", true}},
        {"hawk-512", {"withdrawn; key recovery reported at 2^108", true}},
        {"hawk-1024", {"withdrawn; key recovery reported at 2^182", true}},
        {"bat-128-256", {"for research only; about 80 bits", true}},
        {"bat-257-512", {"a research proposal that claims level 1", false}},
        {"bat-769-1024", {"a research proposal that claims level 5", false}},
    };
    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (strcmp(table[i].name, ntrugen_scheme_name(scheme)) == 0)
            return table[i].standing;
    return (standing){"for tests and research only", true};
}

bool scheme_is_main(const ntrugen_scheme *scheme)
{
    return ntrugen_scheme_degree(scheme) >= 256;
}

/* If typed starts with the first size characters of name, what follows them. Otherwise NULL. */
static const char *after_spelling(const char *typed, const char *name, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if (name[i] == '-')
            typed += *typed == '-' || *typed == '_';
        else if (!starts_with_word(typed++, name + i, 1))
            return NULL;
    return typed;
}

/* A name's family is all of it before the first number, with the dash: "bat-" in "bat-257-512". */
static size_t family_size(const char *name)
{
    return strcspn(name, "0123456789");
}

static bool is_short_name(const char *typed, const ntrugen_scheme *scheme, uint64_t bare_degree)
{
    const char *name = ntrugen_scheme_name(scheme), *rest = after_spelling(typed, name, family_size(name));
    uint64_t degree = bare_degree;
    return rest != NULL && (*rest == '\0' || parse_number(&degree, rest)) &&
           degree == ntrugen_scheme_degree(scheme);
}

const ntrugen_scheme *scheme_by_name(const char *name, uint64_t bare_degree)
{
    const ntrugen_scheme *scheme, *found = NULL;
    size_t fitting = 0;
    for (size_t i = 0; (scheme = ntrugen_scheme_at(i)) != NULL; i++) {
        const char *full = ntrugen_scheme_name(scheme), *rest = after_spelling(name, full, strlen(full));
        if (rest != NULL && *rest == '\0')
            return scheme;
        if (is_short_name(name, scheme, bare_degree)) {
            found = scheme;
            fitting++;
        }
    }
    return fitting == 1 ? found : NULL;
}

static const char *family_of(const ntrugen_scheme *scheme)
{
    const char *name = ntrugen_scheme_name(scheme);
    size_t size = family_size(name) - 1;
    return memcpy(allocate(size + 1), name, size);
}

const ntrugen_scheme *scheme_from_options(const arguments *args, const ntrugen_scheme *usual)
{
    const char *name = args->value[OPT_SCHEME];
    bool has_degree = option_given(args, OPT_DEGREE);
    if (name == NULL)
        name = usual != NULL ? family_of(usual) : DEFAULT_FAMILY;
    /* To name the usual scheme's family does not ask for another degree. */
    if (usual != NULL && !has_degree && is_short_name(name, usual, ntrugen_scheme_degree(usual)))
        return usual;

    uint64_t degree = option_number(args, OPT_DEGREE, 4, 1024, DEFAULT_DEGREE);
    const ntrugen_scheme *scheme = scheme_by_name(name, degree);
    if (scheme == NULL && scheme_by_name(name, DEFAULT_DEGREE) != NULL)
        fail(EXIT_USAGE, "%s has no degree %" PRIu64 "; `ntrugen list` shows the schemes", name, degree);
    if (scheme == NULL)
        fail(EXIT_USAGE, "unknown scheme '%.24s'; `ntrugen list` shows them, such as falcon-512", name);
    if (has_degree && degree != ntrugen_scheme_degree(scheme))
        fail(EXIT_USAGE, "--degree %" PRIu64 " contradicts %s; give it a bare family: --scheme %s", degree,
             name, family_of(scheme));
    return scheme;
}

bool rng_by_name(ntrugen_rng *rng, const char *name)
{
    for (*rng = NTRUGEN_RNG_SHAKE256; ntrugen_rng_name(*rng) != NULL; ++*rng)
        if (is_word(name, ntrugen_rng_name(*rng)))
            return true;
    return false;
}

ntrugen_rng rng_from_options(const arguments *args, ntrugen_rng usual)
{
    ntrugen_rng rng;
    return option_given(args, OPT_RNG) && rng_by_name(&rng, args->value[OPT_RNG]) ? rng : usual;
}
