/* Output and failure for tests that also run without a C library. */
#ifndef TESTS_LEAKS_SAY_H
#define TESTS_LEAKS_SAY_H

#include "lib/base/bytes.h"

#if __STDC_HOSTED__
#include <stdio.h>
#include <stdlib.h>
#define say(text) ((void)fputs(text, stdout))
#define give_up() exit(1)
#else
#include "tests/cross/bare/runtime.h"
#define say(text) bare_write(text, __builtin_strlen(text))
#define give_up() bare_exit(1)
#endif

#define INSIST(condition) ((condition) ? (void)0 : (say(__FILE__ ": failed: " #condition "\n"), give_up()))

/* With a space in front. */
static inline void say_number(size_t number)
{
    char text[24] = {0}, *first = text + sizeof text - 1;
    do
        *--first = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    *--first = ' ';
    say(first);
}

#endif
