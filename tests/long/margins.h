/* Collects what lib/ntrugen/solver/margins.h reports. */
#ifndef TESTS_LONG_MARGINS_H
#define TESTS_LONG_MARGINS_H

#include <stdbool.h>

/* Reading a key repeats decisions of its making. While this is off, they do not add to the undecided rate. */
void margins_count(bool on);

/* Prints them as members of a JSON object, each after a comma. */
void margins_print(void);

#endif
