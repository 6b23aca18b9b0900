/* Schemes and generators as users name them, and what to tell users about each. */
#ifndef CMD_SCHEMES_H
#define CMD_SCHEMES_H

#include "cmd/cli/options.h"

typedef struct {
    const char *text;
    bool warn; /* keygen says so */
} standing;

standing scheme_standing(const ntrugen_scheme *scheme);
/* Degree 256 and up. */
bool scheme_is_main(const ntrugen_scheme *scheme);

/* In any case, with "-", "_" or nothing between the parts. A name may leave out BAT's modulus, and a bare
 * family such as "falcon" stands for bare_degree. NULL unless exactly one scheme fits. */
const ntrugen_scheme *scheme_by_name(const char *name, uint64_t bare_degree);
/* From --scheme and --degree. usual, or else the default, stands in for what they leave out. */
const ntrugen_scheme *scheme_from_options(const arguments *args, const ntrugen_scheme *usual);

bool rng_by_name(ntrugen_rng *rng, const char *name);
ntrugen_rng rng_from_options(const arguments *args, ntrugen_rng usual);

#endif
