/* Collects what lib/ntrugen/margins.h reports. */
#ifndef TESTS_LONG_MARGINS_H
#define TESTS_LONG_MARGINS_H

#include <stdint.h>

/* Prints them as members of a JSON object, each after a comma. */
void margins_print(uint64_t keys);

#endif
