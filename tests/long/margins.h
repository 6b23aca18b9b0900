/* Collects what lib/ntrugen/margins.h reports. */
#ifndef TESTS_LONG_MARGINS_H
#define TESTS_LONG_MARGINS_H

/* Prints them as members of a JSON object, each after a comma. */
void margins_print(void);

#endif
