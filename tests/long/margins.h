/* Collects what lib/ntrugen/margins.h reports. */
#ifndef TESTS_LONG_MARGINS_H
#define TESTS_LONG_MARGINS_H

#include "ntrugen/ntrugen.h"

/* An observer for ntrugen_options. */
void margins_observe(void *context, ntrugen_stage stage);
/* Prints them as members of a JSON object, each after a comma. */
void margins_print(uint64_t keys);

#endif
